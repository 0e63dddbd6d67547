import type { Language } from '../../engine/language.js';
import { wordKey } from '../../engine/spelling.js';
import { TEXT_PLAN_WORDS } from '../art/words.js';
import {
  cellName,
  KIND_WORDS,
  parseCell,
  parseSize,
  SIDE_WORDS,
  type Stretch,
  sizeText,
  wallTexts,
} from '../formats/notation.js';
import { findInSet } from '../formats/set.js';
import { tileOf } from '../formats/tile.js';
import type { Bounds } from '../rules/family.js';
import { liesWithin, SIDES, type Side, type Size } from '../rules/grid.js';
import { KINDS, type Kind } from '../rules/kinds.js';
import { CZECH_ITEMS, isKnownItem, KIND_NOUNS } from '../rules/names.words.js';
import { type AvailablePieces, EMPTY_SET } from '../rules/own-box.js';
import { furnitureMatters, type Plot, PRINTED_HALL_ID, plotSuits, type Variant } from '../rules/plan.js';
import { layRoom, type Shape, type Tile, type Walls } from '../rules/tile.js';
import { offeredKinds, type TileQuestion, tileQuestions } from './model.js';

// What is typed at a prompt, where every key counts. Each function gives undefined for what it cannot read.

/** In the order of `SIDES`. "S" is south in English and north in Czech. */
const SIDE_LETTERS: Readonly<Record<Language, string>> = { en: 'nesw', cs: 'svjz' };

function quickSide(typed: string, lang: Language): Side | undefined {
  return typed.length === 1 ? SIDES[SIDE_LETTERS[lang].indexOf(typed.toLowerCase())] : SIDE_WORDS.find(typed);
}

/** "4x3", "4 3" or "43". */
function quickSize(typed: string): Size | undefined {
  const size = parseSize(typed.trim().replace(/^(\d+)\s+(\d+)$|^(\d)(\d)$/, '$1$3x$2$4'));
  return size.ok ? size.value : undefined;
}

/** Matches a list of entries, separated by spaces or commas. */
function entriesOf(typed: string, entry: RegExp): RegExpExecArray[] | undefined {
  return /^[\s,;]*$/.test(typed.replace(entry, '')) ? [...typed.matchAll(entry)] : undefined;
}

/** "n2-3 e", or the same with whole words. */
export function quickWalls(typed: string, lang: Language): Stretch[] | undefined {
  const stretches = entriesOf(typed, /(\p{L}+) ?(?:(\d+)(?:-(\d+))?)?/gu)?.map(([, name = '', first, last = first]) => {
    const side = Number(first) > Number(last) ? undefined : quickSide(name, lang);
    return side && (first === undefined ? { side } : { side, units: [Number(first), Number(last)] as const });
  });
  return stretches?.every((stretch) => stretch !== undefined) ? stretches : undefined;
}

/** What `quickWalls` reads back. */
function quickWallsText(walls: Walls, size: Size, lang: Language): string {
  const texts = wallTexts(walls, size).map((text) => text.split(' '));
  return texts.map(([side, units = '']) => SIDE_LETTERS[lang].charAt(SIDES.indexOf(side as Side)) + units).join(' ');
}

/** "tv, plant 2" or "2 plant". */
export function quickItems(typed: string): Map<string, number> | undefined {
  const items = new Map<string, number>();
  for (const part of typed.split(/[,;]/).filter((entry) => entry.trim() !== '')) {
    const [, before, name, after] = /^\s*(?:(\d{1,3})\s*[x×]?\s+)?(\D+?)\s*(\d{1,3})?\s*$/.exec(part) ?? [];
    if (name === undefined || wordKey(name) === '') return undefined;
    items.set(name, Number(before ?? after ?? 1));
  }
  return items;
}

function printedHall(typedSize: string, typedCell: string): Plot['hall'] {
  const [size, at] = [quickSize(typedSize), parseCell(typedCell)];
  const tile = tileOf({ kind: 'hall', size }, 'printed-hall');
  return tile.ok && at.ok ? layRoom({ id: PRINTED_HALL_ID, tile: tile.value }, at.value, 0) : undefined;
}

function spelledPlot(typed: string, lang: Language): Plot | undefined {
  const [typedSize = '', typedRoad = '', hallSize, hallCell = '', ...rest] = typed.trim().split(/[\s,]+/);
  const [size, road] = [quickSize(typedSize), quickSide(typedRoad, lang)];
  if (size === undefined || road === undefined || rest.length > 0) return undefined;
  if (hallSize === undefined) return { ...size, road };
  const hall = printedHall(hallSize, hallCell);
  return hall && liesWithin(hall, size) ? { ...size, road, hall } : undefined;
}

/** A code, its number alone, or "10x8 south"; in the first game "10x8 south 2x2 E7", with the printed hall. */
export function quickPlot(
  typed: string,
  { plots }: AvailablePieces,
  variant: Variant,
  lang: Language,
): Plot | undefined {
  const coded = [typed, `PLOT-${typed}`]
    .map((code) => findInSet({ ...EMPTY_SET, plots }, 'plots', code))
    .find((found) => found.ok);
  const plot = coded?.value ?? spelledPlot(typed, lang);
  return plot && plotSuits(variant, plot) ? plot : undefined;
}

/** What `quickPlot` reads back as a plot like this one. */
export function quickPlotText(plot: Plot, lang: Language): string {
  const { road, hall } = plot;
  const words = [sizeText(plot), SIDE_LETTERS[lang].charAt(SIDES.indexOf(road))];
  return [...words, ...(hall ? [sizeText(hall), cellName(hall)] : [])].join(' ');
}

/** How many of something a wish asks for: "2" for at least two, "0" for none, or "1-3". */
export function quickBounds(typed: string): Bounds | undefined {
  const [, least, most] = /^\s*(\d{1,3})\s*(?:\+|[-–]\s*(\d{1,3}))?\s*$/.exec(typed) ?? [];
  if (least === undefined || Number(least) > Number(most)) return undefined;
  return { atLeast: Number(least), atMost: most === undefined ? (Number(least) === 0 ? 0 : null) : Number(most) };
}

// A tile of a real box as one short answer to each question, and back.

/** The kinds that the typed text may mean, the likeliest first. */
export function matchingKinds(typed: string, variant: Variant, lang: Language): Kind[] {
  const key = wordKey(typed);
  const names = (kind: Kind): string[] => [KIND_NOUNS[lang][kind].one, TEXT_PLAN_WORDS[lang].kinds[kind]].map(wordKey);
  const tests = [
    (kind: Kind): boolean => KIND_WORDS.find(typed) === kind,
    (kind: Kind): boolean => names(kind).some((name) => name.startsWith(key)),
    (kind: Kind): boolean => names(kind).some((name) => name.includes(key)),
  ];
  return [...new Set(tests.flatMap((test) => offeredKinds(variant).filter(test)))];
}

/** The question that follows these answers, of which the first is the kind's id; undefined after the last. */
export function nextQuestion(answers: readonly string[], variant: Variant): TileQuestion | undefined {
  return tileQuestions(answers[0], variant)[answers.length];
}

/** The tile as far as it has been described; undefined while an answer cannot be read. */
export function answeredTile(given: readonly string[], variant: Variant, lang: Language): Tile | undefined {
  const answers: Partial<Record<TileQuestion, string>> = Object.fromEntries(
    tileQuestions(given[0], variant).map((question, index) => [question, given[index]]),
  );
  const kind = KINDS.find((known) => known === answers.kind);
  const size = quickSize(answers.size ?? '');
  const windows = quickWalls(answers.windows ?? '', lang);
  const furniture = quickWalls(answers.furniture ?? '', lang);
  const gate = quickWalls(answers.gate ?? '', lang);
  const items = quickItems(answers.items ?? '');
  if (!kind || !windows || !furniture || !gate || !items) return undefined;
  if (answers.gate !== undefined && gate.length !== 1) return undefined;
  const tile = tileOf(
    { kind, size, windows, furniture, items, gate: kind === 'garage' ? gate : undefined },
    'spelled-out',
  );
  return tile.ok ? tile.value : undefined;
}

/** The answers that describe a tile as it lies. */
export function answersFor(
  { kind, items }: Tile,
  shape: Shape,
  lang: Language,
): Readonly<Record<TileQuestion, string>> {
  const nameOf = (item: string): string => (lang === 'cs' && isKnownItem(item) ? CZECH_ITEMS[item].one : item);
  return {
    kind,
    size: sizeText(shape),
    windows: quickWallsText(shape.windows, shape, lang),
    furniture: quickWallsText(shape.furniture, shape, lang),
    gate: quickWallsText(shape.gate, shape, lang),
    items: Object.entries(items)
      .map(([item, count]) => (count === 1 ? nameOf(item) : `${nameOf(item)} ${count}`))
      .join(', '),
  };
}

/** The corrected tile keeps its code and name, and the furniture that was not asked about if that still fits. */
export function correctedTile(tile: Tile, old: Tile, shape: Shape, variant: Variant): Tile {
  const keepsFurniture = !furnitureMatters(variant) && tile.width === shape.width && tile.depth === shape.depth;
  return { ...tile, furniture: (keepsFurniture ? shape : tile).furniture, code: old.code, name: old.name };
}
