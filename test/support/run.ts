import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');

export const binOf = (game) => join(ROOT, 'bin', `${game}.js`);

/** A folder that lasts as long as the test. Files are text, bytes, or values to write as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'referee-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** English, no colour, and a data folder of its own, whatever the machine's settings. Extra certificates only slow a start. */
export function cleanEnv(overrides = {}) {
  const { FORCE_COLOR, NO_COLOR, LC_ALL, LC_MESSAGES, TMUX, NODE_EXTRA_CA_CERTS, ...rest } = process.env;
  return { ...rest, LANG: 'C.UTF-8', REFEREE_HOME: overrides.REFEREE_HOME ?? folderWith(), ...overrides };
}

/** Runs `los` or `home` without a terminal. */
export function run(game, args, { cwd = ROOT, input = '', env = {} } = {}) {
  const options = { cwd, input, env: cleanEnv(env), encoding: 'utf8', maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [binOf(game), ...args], options);
  return {
    status,
    stdout,
    stderr,
    /** The objects that `--json` printed. */
    get json() {
      return stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  };
}
