import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Language } from '../../engine/language.js';
import { type DecodedText, decodeText, UTF_8 } from '../../shared/json/encoding.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import { BadInput } from '../cli/exit.js';
import { dataPath } from './data-folder.js';
import { encodeJson } from './encode.js';
import { isRegularFile, readTextFile } from './read.js';
import { removeStaleSideFiles, saveFile, sideFile, startTimeOf, targetOf } from './write.js';

export interface Unsaved {
  readonly text: string;
  readonly cause: string;
  /** The spare file that holds the text instead, if that could be written. */
  readonly copy: string | undefined;
}

/**
 * A game or a plan that we keep saving. It is written in its own encoding and never over another program's changes.
 * If it cannot be written, the text goes to a spare file at once, so that it survives even a kill.
 */
export class GuardedFile {
  unsaved: Unsaved | undefined;
  /** What the file held when we last read or wrote it. */
  private known: string | undefined;
  private spare: string | undefined;

  constructor(
    readonly path: string,
    /** Undefined for a file that does not exist yet. */
    private readonly source: DecodedText | undefined,
    private readonly chooseSpare: () => string,
    private readonly lang: Language,
  ) {
    this.known = source?.text;
  }

  /** Gives the cause of a failure, or undefined. */
  save(text: string): string | undefined {
    const words = SAVE_WORDS[this.lang];
    const cause = this.isOurs() ? this.write(text) : words.changedElsewhere;
    if (cause === undefined) {
      if (this.unsaved?.copy) rmSync(this.unsaved.copy, { force: true });
      this.unsaved = undefined;
      return undefined;
    }
    this.spare ??= this.chooseSpare();
    const isCopied = saveFile(this.spare, text).ok;
    this.unsaved = { text, cause, copy: isCopied ? this.spare : undefined };
    return isCopied ? words.keptInstead(cause) : cause;
  }

  private isOurs(): boolean {
    if (!isRegularFile(this.path)) return true;
    const now = readTextFile(this.path);
    return now.ok && now.value.text === this.known;
  }

  private write(text: string): string | undefined {
    const bytes = encodeJson(text, this.source?.encoding ?? UTF_8);
    const saved = saveFile(this.path, bytes);
    if (!saved.ok) return saved.problems.join();
    // An old encoding may have turned some characters into escapes.
    const written = decodeText(bytes);
    this.known = written.ok ? written.value.text : text;
    return undefined;
  }
}

/**
 * Locks a file against our other processes until the returned function is called or the process ends. Each process
 * writes a lock of its own and only then looks for others, so two can never both succeed, and no lock is ever stolen.
 */
export function lockFile(path: string, lang: Language): () => void {
  let lock: string | undefined;
  let others: string[] = [];
  const release = (): void => {
    process.off('exit', release);
    try {
      if (lock !== undefined) rmSync(lock);
    } catch {
      // The next process to open the file removes it.
    }
  };
  try {
    const target = targetOf(path);
    mkdirSync(dirname(target), { recursive: true });
    lock = sideFile(target, 'lock');
    writeFileSync(lock, startTimeOf(process.pid));
    others = removeStaleSideFiles(target, target.startsWith(targetOf(dataPath('saves'))) ? 'folder' : 'file');
  } catch {
    // If no lock can be written, saving will fail too, and report it.
  }
  process.on('exit', release);
  if (others[0] === undefined) return release;
  release();
  throw new BadInput(SAVE_WORDS[lang].openElsewhere(path, others[0]));
}
