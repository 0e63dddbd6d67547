import { itemAt } from '../../../engine/lists.js';
import type { FileSummary } from './label.js';
import { gameFingerprint, houseFingerprint } from './likeness.js';
import { type FileSource, nameOf } from './shelf.js';

interface Fingerprints {
  readonly game: string;
  readonly house: string;
}

/** A separate plan that is yet to be given its table. Its file is read again only if its label leaves a doubt. */
export class SeparatePlan {
  /** The files that were set aside as copies of this one. */
  readonly copies: string[] = [];
  private known: Fingerprints | null | undefined;

  constructor(
    readonly label: FileSummary,
    /** Its place among the files of the batch. */
    readonly index: number,
    readonly shelf: FileSource,
  ) {}

  get name(): string {
    return nameOf(this.label.file);
  }

  get player(): string {
    return itemAt(this.label.players, 0);
  }

  /** Null if it cannot be read. */
  get fingerprints(): Fingerprints | null {
    if (this.known !== undefined) return this.known;
    const opened = this.shelf.open(this.shelf.fetch(this.label.file));
    this.known = opened.ok
      ? {
          game: gameFingerprint(opened.value),
          house: houseFingerprint(itemAt(opened.value.houses, 0).plan),
        }
      : null;
    return this.known;
  }

  /** The same for the same house in the same game, whoever built it. */
  get houseKey(): string {
    return this.fingerprints ? this.fingerprints.game + this.fingerprints.house : this.name;
  }
}
