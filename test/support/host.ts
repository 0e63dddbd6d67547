import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { spawnHost } from './host-process.js';
import { binOf, cleanEnv, folderWith, ROOT } from './run.js';

/** `play --phones` until the test ends. After `kill` and `resume` the same object stands for the new process. */
export async function startHost(game, args = [], { bin = binOf(game), cwd = ROOT, env = {} } = {}) {
  const dataFolder = env.REFEREE_HOME ?? folderWith();
  const savePath = join(folderWith(), 'game.json');
  const start = async (flags) => {
    const options = { cwd, env: cleanEnv({ ...env, REFEREE_HOME: dataFolder }) };
    const running = await spawnHost(bin, [...flags, '--port', '0'], options);
    onTestFinished(() => running.kill());
    return Object.assign(host, running);
  };
  const host = {
    dataFolder,
    savePath,
    saved: () => JSON.parse(readFileSync(savePath, 'utf8')),
    resume: (flags = []) => start(['--resume', savePath, ...flags]),
  };
  return start([...args, '--save', savePath]);
}
