import { spawn } from 'node:child_process';

/** Runs a command that hosts a game on loopback, with no terminal, and waits for its two addresses. */
export async function spawnHost(bin, args, options, command = 'play') {
  const child = spawn(process.execPath, [bin, command, ...args, '--phones', '--host', '127.0.0.1'], {
    ...options,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const exited = new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
  const [joinUrl, tableUrl] = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => output.stdout.split('\n').length > 2 && resolve(output.stdout.split('\n')));
    exited.then(({ status, stderr }) => reject(new Error(`The host ended with ${status}:\n${stderr}`)));
  });
  return {
    joinUrl,
    tableUrl,
    /** What it has printed so far. */
    output,
    /** Resolves to its `status`, `stdout` and `stderr`. */
    exited,
    kill(signal = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
  };
}
