import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { decodedNames, pathKindOf, REPLACEMENT_CHARACTER, walk } from './paths.js';

// A pattern is followed a step at a time, so that a folder called "Club (2026)" is taken for itself, and `**` walks
// each real folder once.

/** Splits at the separators that are not inside braces. On Windows a backslash is one, and elsewhere it escapes. */
export function stepsOf(pattern: string, platform: NodeJS.Platform): string[] {
  return (platform === 'win32' ? pattern.replaceAll('\\', '/') : pattern).split(/\/(?![^{]*\})/);
}

function namesMatching(step: string, folder: string, platform: NodeJS.Platform): string[] {
  const caseSensitiveMatch = platform !== 'win32' && platform !== 'darwin';
  const options = { cwd: folder, onlyFiles: false, expandDirectories: false, caseSensitiveMatch };
  // Brackets are most often part of a name, as in "week (1)*", and only failing that a group or a class.
  const variants = new Set([/(?<!\\)[()[\]]|^!/g, /(?<!\\)[()]/g].map((special) => step.replace(special, '\\$&')));
  for (const variant of /\[[^\]]*\]/.test(step) ? [step, ...variants] : [...variants, step]) {
    const names = globSync(variant, options).map((name) => name.replace(/\/$/, ''));
    if (names.length > 0)
      return names.flatMap((name) => (name.includes(REPLACEMENT_CHARACTER) ? decodedNames(folder, name) : name));
  }
  return [];
}

function pathsAfter(step: string, folder: string, platform: NodeJS.Platform): string[] {
  if (step === '**') return walk(folder).folders;
  const literal = posix.join(folder, step);
  if (pathKindOf(literal) !== 'missing') return [literal];
  return namesMatching(step, folder, platform).map((name) => posix.join(folder, name));
}

/** The files and folders that a glob stands for. Windows and macOS ignore letter case. */
export function pathsMatching(pattern: string, platform: NodeJS.Platform = process.platform): string[] {
  const steps = stepsOf(pattern, platform);
  const fixed = steps.findIndex((step) => /[*?[{\\]/.test(step));
  // The part before the first wildcard may hold a root, a drive or a server's share.
  const start = fixed > 0 ? `${steps.slice(0, fixed).join('/')}/` : '.';
  const paths = steps
    .slice(Math.max(0, fixed))
    .reduce(
      (found, step) =>
        found.filter((path) => pathKindOf(path) === 'folder').flatMap((folder) => pathsAfter(step, folder, platform)),
      [start],
    );
  return [...new Set(paths.map((path) => path.replace(/^\.\//, '')))];
}
