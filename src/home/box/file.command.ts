import type { Language } from '../../engine/language.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { tell, warnAbout } from '../../platform/cli/output.js';
import { dataPath, isTaken } from '../../platform/files/data-folder.js';
import { encodeJson } from '../../platform/files/encode.js';
import { readTextFile } from '../../platform/files/read.js';
import { saveFile } from '../../platform/files/write.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import { UTF_8 } from '../../shared/json/encoding.js';
import { type JsonFile, jsonFileOf } from '../../shared/json/file.js';
import { jsonFileText, withItems } from '../../shared/json/write.js';
import { errorDiagnostics } from '../check/diagnostics.js';
import { readSet, setJson } from '../formats/set.js';
import type { HomeGame } from '../play/rulebook/rulebook.js';
import type { View } from '../play/rulebook/view.js';
import { areAlike, type BoxEntry, EMPTY_SET, hasCode, PARTS, typedIn, withEntry } from '../rules/own-box.js';
import { furnitureMatters, type GameSet, type Plan, piecesOf } from '../rules/plan.js';
import { OWN_BOX_WORDS } from './command.words.js';

// The file in which the pieces of the user's real box are kept: an ordinary set.

export function ownBoxPath(): string {
  return dataPath('my-box.json');
}

interface OwnBoxFile {
  readonly box: GameSet;
  readonly source?: JsonFile['source'];
}

export function readOwnBox(lang: Language): Result<OwnBoxFile, Diagnostic> {
  if (!isTaken(ownBoxPath())) return ok({ box: EMPTY_SET });
  const file = jsonFileOf(ownBoxPath(), readTextFile(ownBoxPath()));
  const set = file.json.ok ? readSet(file.json.value) : file.json;
  if (!set.ok) return fail(...errorDiagnostics(file, set.problems, lang));
  const { tiles, clients, plots } = set.value;
  const box = { tiles: tiles.map((tile) => ({ ...tile, origin: 'spelled-out' as const })), clients, plots };
  return ok({ box, source: file.source });
}

let hasWarned = false;

/** Empty while its file cannot be read, which is said once. */
export function ownBox(lang: Language): GameSet {
  const read = readOwnBox(lang);
  if (read.ok) return read.value.box;
  if (!hasWarned) {
    warnAbout(ownBoxPath(), read.problems, lang);
    tell(OWN_BOX_WORDS[lang].unreadable, lang);
  }
  hasWarned = true;
  return EMPTY_SET;
}

/** A set file's text with other entries. Only the lists that differ are touched, and comments follow their entries. */
export function textWithSet(text: string, before: GameSet, after: GameSet): string {
  const json = setJson(after);
  return PARTS.filter((part) => before[part] !== after[part]).reduce((edited, part) => {
    const codes = before[part].map(({ code }) => code);
    const values = json[part] as readonly { readonly code: string }[];
    return withItems(
      edited,
      [part],
      values.map((value) => ({ value, was: codes.indexOf(value.code) })),
    );
  }, text);
}

/**
 * Gives the codes that are new or corrected, or a sentence on why not. The file is read anew, because another window may
 * have added to it.
 */
export function changeOwnBox(change: (box: GameSet) => GameSet, lang: Language): Result<string[], string> {
  const words = OWN_BOX_WORDS[lang];
  const read = readOwnBox(lang);
  if (!read.ok) return fail(words.unreadable);
  const { box, source } = read.value;
  const after = change(box);
  if (after === box) return ok([]);
  // A set has only so many entries, and a file with more could never be read again.
  if (!readSet(JSON.parse(JSON.stringify(setJson(after)))).ok) return fail(words.notKept(ownBoxPath(), words.full));
  const text = source ? textWithSet(source.text, box, after) : jsonFileText(setJson(after));
  const saved = saveFile(ownBoxPath(), encodeJson(text, source?.encoding ?? UTF_8));
  if (!saved.ok) return fail(words.notKept(ownBoxPath(), saved.problems.join()));
  const before = new Set<BoxEntry>(PARTS.flatMap((part) => box[part] as readonly BoxEntry[]));
  return ok(
    PARTS.flatMap((part) => after[part].flatMap((entry: BoxEntry) => (before.has(entry) ? [] : String(entry.code)))),
  );
}

/** Keeps what is typed into houses while a screen is open, and says so once it has closed. */
export class BoxSaver {
  private readonly codes = new Set<string>();
  private readonly remarks = new Set<string>();
  private readonly offered: GameSet;

  constructor(private readonly lang: Language) {
    this.offered = ownBox(lang);
  }

  /** `before` is the house as it was opened, if it had been finished: its pieces are not kept again. */
  keep(house: Plan, before?: Plan): void {
    const [typed, old] = [typedIn([house]), typedIn(before ? [before] : [])];
    // An own tile that was only picked must not undo a correction made since.
    const known = [...old.tiles, ...this.offered.tiles];
    const tiles = typed.tiles.filter(
      (tile) => !known.some((other) => other.code === tile.code && areAlike('tiles', tile, other)),
    );
    const plots = typed.plots.filter((plot) => !old.plots.includes(plot));
    const kept = changeOwnBox((box) => {
      const withTiles = tiles.reduce((all, tile) => withEntry(all, 'tiles', tile), box);
      return plots.reduce((all, plot) => withEntry(all, 'plots', plot), withTiles);
    }, this.lang);
    if (!kept.ok && tiles.length + plots.length > 0) this.remarks.add(kept.problems.join());
    if (!kept.ok) return;
    for (const code of kept.value) this.codes.add(code);
    const lacksFurniture =
      !furnitureMatters(house.variant) &&
      tiles.some(({ code }) => !this.offered.tiles.some((own) => hasCode(own, code))) &&
      kept.value.length > 0;
    if (lacksFurniture) this.remarks.add(OWN_BOX_WORDS[this.lang].withoutFurniture);
  }

  report(): void {
    if (this.codes.size > 0) tell(OWN_BOX_WORDS[this.lang].kept([...this.codes]), this.lang, 'dim');
    for (const remark of this.remarks) tell(remark, this.lang);
  }
}

/** Keeps the pieces of each paper house as it is finished, until the returned function is called. */
export function keepTypedPieces(game: HomeGame, lang: Language): () => void {
  const start = game.viewFor('table');
  if (!start.isBox) return () => undefined;
  const saver = new BoxSaver(lang);
  const houseAt = (seat: number): Plan => game.viewFor(seat).own?.house as Plan;
  const finishedHouses = ({ phase, seats }: View): (Plan | undefined)[] =>
    seats.map(({ status }, seat) =>
      status === 'idle' || (phase === 'mending' && status === 'called') ? houseAt(seat) : undefined,
    );
  let last = finishedHouses(start);
  // Before the building a seat is idle too, on a plot that may have been typed.
  const opened = last.map((house) => (house && piecesOf(house).length > 0 ? house : undefined));
  const unsubscribe = game.subscribe(() => {
    const houses = finishedHouses(game.viewFor('table'));
    for (const [seat, house] of houses.entries()) if (house && !last[seat]) saver.keep(house, opened[seat]);
    last = houses;
  });
  return () => {
    unsubscribe();
    saver.report();
  };
}
