import type { Language } from '../../engine/language.js';
import { KINDS } from '../rules/kinds.js';
import type { Shape, Tile } from '../rules/tile.js';
import { CZECH_ITEMS } from './czech-nouns.js';
import { isKnownItem } from './items.js';
import { sizeText } from './notation.js';
import { quickItems, quickSize, quickWalls, quickWallsText } from './quick-notation.js';
import { tileOf } from './tile-format.js';

// A tile of a real box as one short answer to each question, and back.

export const TILE_QUESTIONS = ['kind', 'size', 'windows', 'furniture', 'gate', 'items'] as const;
export type TileQuestion = (typeof TILE_QUESTIONS)[number];

/** The kind is its id. */
export type TileAnswers = { readonly [Question in TileQuestion]?: string | undefined };

/** The tile as far as it has been described; undefined while an answer cannot be read. */
export function answeredTile(answers: TileAnswers, lang: Language): Tile | undefined {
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
