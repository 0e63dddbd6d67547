import type { Language } from '../../engine/language.js';
import { tidyName, wordKey } from '../../engine/spelling.js';
import { TEXT_PLAN_WORDS } from '../art/words.js';
import { cellName, KIND_WORDS, sizeText, wallTexts } from '../formats/notation.js';
import { printedPlot } from '../formats/set.js';
import { quickItems, quickSize, quickWalls, SIDE_LETTERS } from '../formats/short-forms.js';
import { spelledPlot, tileOf } from '../formats/tile.js';
import type { Bounds } from '../rules/family.js';
import { SIDES, type Side, type Size } from '../rules/grid.js';
import { KINDS, type Kind } from '../rules/kinds.js';
import { CZECH_ITEMS, isKnownItem, KIND_NOUNS } from '../rules/names.words.js';
import type { AvailablePieces } from '../rules/own-box.js';
import { furnitureMatters, type Plot, plotSuits, type Variant } from '../rules/plan.js';
import type { Shape, Tile, Walls } from '../rules/tile.js';
import { offeredKinds, type TileQuestion, tileQuestions } from './model.js';

// What is typed at a prompt, where every key counts. Each function gives undefined for what it cannot read.

/** What `quickWalls` reads back. */
function quickWallsText(walls: Walls, size: Size, lang: Language): string {
  const texts = wallTexts(walls, size).map((text) => text.split(' '));
  return texts.map(([side, units = '']) => SIDE_LETTERS[lang].charAt(SIDES.indexOf(side as Side)) + units).join(' ');
}

/** A code, its number alone, a name, or "10x8 south"; in the first game "10x8 south 2x2 E7", with the printed hall. */
export function quickPlot(
  typed: string,
  { plots }: AvailablePieces,
  variant: Variant,
  lang: Language,
): Plot | undefined {
  const plot = printedPlot(plots, typed) ?? spelledPlot(typed, lang);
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
  const code = tidyName(answers.code ?? '') || undefined;
  if (!kind || !windows || !furniture || !gate || !items) return undefined;
  if (answers.gate !== undefined && gate.length !== 1) return undefined;
  const tile = tileOf(
    { code, kind, size, windows, furniture, items, gate: kind === 'garage' ? gate : undefined },
    'spelled-out',
  );
  return tile.ok ? tile.value : undefined;
}

/** The answers that describe a tile as it lies. */
export function answersFor(
  { kind, items, code = '' }: Tile,
  shape: Shape,
  lang: Language,
): Readonly<Record<TileQuestion, string>> {
  const nameOf = (item: string): string => (lang === 'cs' && isKnownItem(item) ? CZECH_ITEMS[item].one : item);
  return {
    code,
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

/** The corrected tile keeps its name, and the furniture that was not asked about if that still fits. */
export function correctedTile(tile: Tile, old: Tile, shape: Shape, variant: Variant): Tile {
  const keepsFurniture = !furnitureMatters(variant) && tile.width === shape.width && tile.depth === shape.depth;
  return { ...tile, furniture: (keepsFurniture ? shape : tile).furniture, name: old.name };
}
