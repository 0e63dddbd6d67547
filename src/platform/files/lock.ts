import { closeSync, constants, existsSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Language } from '../../engine/language.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import { BadInput } from '../cli/exit.js';
import { dataPath } from './data-folder.js';
import { HELD_OPEN, removeStaleSideFiles, sideFile, startTimeOf } from './side-files.js';
import { targetOf } from './write.js';

/** libuv's UV_FS_O_EXLOCK, which Node passes on but does not name: nobody else can open the file. */
const WINDOWS_EXCLUSIVE = 0x1000_0000;

/**
 * Keeps our other processes from a file until it is released or the process ends. Each process writes a lock of its own
 * and only then looks for others, so two can never both succeed, and no lock is ever stolen.
 */
export class FileLock {
  private file: string | undefined;
  private descriptor: number | undefined;
  private isReleased = false;

  /** Throws if another window has the file. */
  constructor(
    readonly path: string,
    lang: Language,
  ) {
    const other = this.take();
    if (other !== undefined) throw new BadInput(SAVE_WORDS[lang].openElsewhere(path, other));
    process.on('exit', this.release);
  }

  /** Takes the lock again if it was deleted, as with its folder. False if another window has taken it meanwhile. */
  renew(): boolean {
    return this.isReleased || (this.file !== undefined && existsSync(this.file)) || this.take() === undefined;
  }

  readonly release = (): void => {
    this.isReleased = true;
    process.off('exit', this.release);
    this.remove();
  };

  /** Gives another process's lock if there is one, and then leaves none of ours. */
  private take(): string | undefined {
    this.remove();
    try {
      const target = targetOf(this.path);
      mkdirSync(dirname(target), { recursive: true });
      this.file = sideFile(target, 'lock');
      if (process.platform === 'win32') {
        this.descriptor = openSync(this.file, constants.O_WRONLY | constants.O_CREAT | WINDOWS_EXCLUSIVE);
        writeFileSync(this.descriptor, HELD_OPEN);
      } else writeFileSync(this.file, startTimeOf(process.pid));
      const [other] = removeStaleSideFiles(target, target.startsWith(targetOf(dataPath('saves'))) ? 'folder' : 'file');
      if (other !== undefined) this.remove();
      return other;
    } catch {
      // If no lock can be written, saving will fail too, and report it.
      return undefined;
    }
  }

  private remove(): void {
    const { file, descriptor } = this;
    this.file = this.descriptor = undefined;
    try {
      if (descriptor !== undefined) closeSync(descriptor);
      if (file !== undefined) rmSync(file);
    } catch {
      // The next process to open the file removes it.
    }
  }
}
