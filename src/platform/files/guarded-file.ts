import { rmSync } from 'node:fs';
import type { Language } from '../../engine/language.js';
import { type DecodedText, decodeText, UTF_8 } from '../../shared/json/encoding.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import { encodeJson } from './encode.js';
import type { FileLock } from './lock.js';
import { isRegularFile, readTextFile } from './read.js';
import { saveFile } from './write.js';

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
    private readonly lock: FileLock,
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
    const cause = !this.lock.renew()
      ? words.lockedElsewhere
      : this.isOurs()
        ? this.write(text)
        : words.changedElsewhere;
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
    if (!isRegularFile(this.lock.path)) return true;
    const now = readTextFile(this.lock.path);
    return now.ok && now.value.text === this.known;
  }

  private write(text: string): string | undefined {
    const bytes = encodeJson(text, this.source?.encoding ?? UTF_8);
    const saved = saveFile(this.lock.path, bytes);
    if (!saved.ok) return saved.problems.join();
    // An old encoding may have turned some characters into escapes.
    const written = decodeText(bytes);
    this.known = written.ok ? written.value.text : text;
    return undefined;
  }
}
