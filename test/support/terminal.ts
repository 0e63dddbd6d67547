import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { lacks } from './programs.js';
import { binOf, cleanEnv, folderWith, ROOT } from './run.js';

const PATIENCE = { timeout: 45_000, interval: 25 };

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

export const LACKS_TERMINAL = lacks('tmux');

/** Runs a command line in a real pseudo-terminal, which stays open after it ends, until the test does. */
export function openTerminal(argv, { cwd = ROOT, env = {}, width = 80, height = 24 } = {}) {
  const folder = folderWith();
  const [pidFile, statusFile] = [join(folder, 'pid'), join(folder, 'status')];
  const options = { env: cleanEnv(env), encoding: 'utf8', cwd };
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux'), ...args], options);
  const script = `trap : INT; sh -c 'echo $$ > "$0"; exec "$@"' ${[pidFile, ...argv].map(quoted).join(' ')}
    echo $? > ${quoted(statusFile)}; exec sleep 600`;
  tmux('new-session', '-d', '-x', String(width), '-y', String(height), 'sh', '-c', script);
  let isOpen = true;
  const close = () => {
    if (isOpen) tmux('kill-server');
    isOpen = false;
  };
  onTestFinished(close);

  const screen = () => tmux('capture-pane', '-p');
  return {
    screen,
    scrollback: () => tmux('capture-pane', '-p', '-S', '-'),
    /** One of tmux's formats, such as `alternate_on` or `cursor_flag`. */
    ask: (format) => tmux('display-message', '-p', `#{${format}}`).trim(),
    type: (text) => void tmux('send-keys', '-l', '--', text.replace(/;$/, '\\;')),
    /** Keys by tmux's names: Enter, Up, Escape, BSpace, C-c. */
    press: (...keys) => void tmux('send-keys', ...keys),
    resize: (columns, rows) => void tmux('resize-window', '-x', String(columns), '-y', String(rows)),
    kill: (signal = 'SIGKILL') => process.kill(Number(readFileSync(pidFile, 'utf8')), signal),
    close,
    /** Resolves to the screen once it shows the text or matches the pattern. */
    waitFor: (wanted) =>
      vi.waitFor(() => {
        const shown = screen();
        if (typeof wanted === 'string' ? shown.includes(wanted) : wanted.test(shown)) return shown;
        throw new Error(`The screen never showed ${wanted}:\n${shown}`);
      }, PATIENCE),
    exitCode: () =>
      vi.waitFor(() => {
        const status = existsSync(statusFile) ? readFileSync(statusFile, 'utf8') : '';
        if (status === '') throw new Error(`The command never ended:\n${screen()}`);
        return Number(status);
      }, PATIENCE),
  };
}

export const inTerminal = (game, args, options) => openTerminal([process.execPath, binOf(game), ...args], options);
