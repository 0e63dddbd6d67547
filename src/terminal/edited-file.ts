import { lstatSync } from 'node:fs';
import { basename } from 'node:path';
import { type DecodedText, encodeJson } from '../common/formats/encoding.js';
import { localTime, wallTime } from './calendar.js';
import { dataPath } from './data-folder.js';
import { readTextFile } from './read-file.js';
import { saveFile } from './write-file.js';

/** Whether anything at all has this name. What cannot be looked at counts as taken. */
export function isTaken(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}

/** `stem.json`, or else `stem-2.json` and so on. */
export function freeName(stem: string): string {
  for (let number = 1; ; number++) {
    const name = `${stem}${number === 1 ? '' : `-${number}`}.json`;
    if (!isTaken(name) || number > 10_000) return name;
  }
}

/** A JSON file that is open in an editor of ours. It is saved in its own encoding, and never over another's changes. */
export class EditedFile {
  /** The text that could not be saved, and why not. */
  unsaved: { readonly text: string; readonly cause: string } | undefined;
  private known: string;

  constructor(
    private readonly path: string,
    private readonly source: DecodedText,
    private readonly changedElsewhere: string,
  ) {
    this.known = source.text;
  }

  /** Gives the cause of a failure, or undefined. */
  save(text: string): string | undefined {
    const cause = this.isOurs() ? this.write(text) : this.changedElsewhere;
    this.unsaved = cause === undefined ? undefined : { text, cause };
    return cause;
  }

  /** Puts what could not be saved in the data folder, and gives its path there if that worked. */
  rescue(text: string): string | undefined {
    const stem = `${localTime(wallTime()).replace(/\D/g, '-')}-${basename(this.path, '.json')}`;
    const path = freeName(dataPath('rescued', stem));
    return saveFile(path, text).ok ? path : undefined;
  }

  private isOurs(): boolean {
    const now = readTextFile(this.path);
    return now.ok ? now.value.text === this.known : now.problems[0]?.code === 'file-not-found';
  }

  private write(text: string): string | undefined {
    const saved = saveFile(this.path, encodeJson(text, this.source.encoding));
    if (!saved.ok) return saved.problems.join();
    // An old encoding may have turned some characters into escapes.
    const written = readTextFile(this.path);
    this.known = written.ok ? written.value.text : text;
    return undefined;
  }
}
