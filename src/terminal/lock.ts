import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { SAVE_WORDS } from '../common/words/saves.js';
import type { Language } from '../engine/language.js';
import { dataPath } from './data-folder.js';
import { BadInput } from './exit.js';
import { removeStaleSideFiles, sideFile, startTimeOf, targetOf } from './side-files.js';

/**
 * Keeps our other windows off a file until the returned function is called or the process ends. Each process lays a
 * lock of its own and only then looks for others, so two can never both get through, and no lock is ever taken over.
 */
export function lockFile(path: string, lang: Language): () => void {
  let lock: string | undefined;
  let others: string[] = [];
  const release = (): void => {
    process.off('exit', release);
    try {
      if (lock !== undefined) rmSync(lock);
    } catch {
      // The next to open the file sweeps it away.
    }
  };
  try {
    const target = targetOf(path);
    mkdirSync(dirname(target), { recursive: true });
    lock = sideFile(target, 'lock');
    writeFileSync(lock, startTimeOf(process.pid));
    others = removeStaleSideFiles(target, target.startsWith(targetOf(dataPath('saves'))) ? 'folder' : 'file');
  } catch {
    // Where no lock can be written no save can be, and saving says so.
  }
  process.on('exit', release);
  if (others[0] === undefined) return release;
  release();
  throw new BadInput(SAVE_WORDS[lang].openElsewhere(path, others[0]));
}
