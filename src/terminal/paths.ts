import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** Where a path written in a file points. It may have been written on Windows. */
export function pathBeside(file: string, written: string): string {
  return isAbsolute(written) ? written : join(dirname(file), written.replaceAll('\\', '/'));
}

/** How to write in `file` the path to `target`. */
export function pathFrom(file: string, target: string): string {
  return relative(dirname(resolve(file)), resolve(target)).replaceAll(sep, '/');
}

export function pathIn(folder: string, name: string): string {
  return join(folder, name);
}
