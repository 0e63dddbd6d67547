import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../../engine/language.js';
import { range } from '../../../engine/lists.js';
import { CELL } from '../../art/svg.js';
import { TEXT_PLAN_WORDS } from '../../art/words.js';
import { KNOWN_ITEMS } from '../../formats/items.js';
import { runsWestToEast, SIDES, type Side, type Size, stretchOf, wallLength } from '../../rules/grid.js';
import type { Kind } from '../../rules/kinds.js';
import type { Plan } from '../../rules/plan.js';
import { BARE_WALLS, itemCount, type Tile, type Walls } from '../../rules/tile.js';
import { BUILDER_WORDS } from '../../words/builder.js';
import { SIDE_NAMES } from '../../words/names.js';
import { ITEM_NOUN } from '../../words/nouns.js';
import { TileArt } from '../art.js';
import { Choices, SizeFields, Stepper } from './fields.js';

const MARKS = ['windows', 'furniture', 'gate'] as const;
type Mark = (typeof MARKS)[number];

/** A unit of wall is as large as a finger needs. */
const UNIT_PIXELS = 46;
const MOST_OF_AN_ITEM = 9;

function withWalls(tile: Tile, change: (mark: Mark, side: Side) => number): Tile {
  const wallsOf = (mark: Mark): Walls => Object.fromEntries(SIDES.map((side) => [side, change(mark, side)])) as Walls;
  return { ...tile, windows: wallsOf('windows'), furniture: wallsOf('furniture'), gate: wallsOf('gate') };
}

function resized(tile: Tile, size: Size): Tile {
  return withWalls({ ...tile, ...size }, (mark, side) => tile[mark][side] & stretchOf(0, wallLength(size, side)));
}

/** A gate is one stretch, so it grows to take in a unit, and moves whole to another wall. */
function gateAfterTap(units: number, unit: number): number {
  const all = units | (1 << unit);
  return units === all ? 0 : stretchOf(Math.log2(all & -all), 32 - Math.clz32(all));
}

function marked(tile: Tile, tapped: Mark, tappedSide: Side, unit: number): Tile {
  const before = tile[tapped][tappedSide];
  const units = tapped === 'gate' ? gateAfterTap(before, unit) : before ^ (1 << unit);
  return withWalls(tile, (mark, side) => {
    if (mark !== tapped) return tile[mark][side];
    return side === tappedSide ? units : mark === 'gate' ? 0 : tile[mark][side];
  });
}

interface WallsProps {
  readonly tile: Tile;
  readonly mark: Mark;
  readonly lang: Language;
  readonly onChange: (tile: Tile) => void;
}

/** The tile with a button outside each unit of its walls. */
function WallPicker({ tile, mark, lang, onChange }: WallsProps): VNode {
  const areaOf = (side: Side, unit: number): string => {
    const edge = side === 'north' || side === 'west' ? 1 : 2 + (side === 'south' ? tile.depth : tile.width);
    return runsWestToEast(side) ? `${edge} / ${unit + 2}` : `${unit + 2} / ${edge}`;
  };
  return (
    <div class="wall-picker">
      <div style={{ gridAutoColumns: `${UNIT_PIXELS}px`, gridAutoRows: `${UNIT_PIXELS}px` }}>
        <span style={{ gridArea: `2 / 2 / span ${tile.depth} / span ${tile.width}` }}>
          <TileArt tile={tile} scale={UNIT_PIXELS / CELL} />
        </span>
        {SIDES.flatMap((side) =>
          range(wallLength(tile, side)).map((unit) => {
            const isMarked = Boolean((tile[mark][side] >> unit) & 1);
            return (
              <button
                key={`${side}${unit}`}
                type="button"
                style={{ gridArea: areaOf(side, unit) }}
                aria-label={`${SIDE_NAMES[lang][side]} ${unit + 1}`}
                aria-pressed={isMarked}
                onClick={() => onChange(marked(tile, mark, side, unit))}
              >
                {isMarked ? '✓' : '+'}
              </button>
            );
          }),
        )}
      </div>
    </div>
  );
}

interface TileFormProps {
  readonly kind: Kind;
  readonly plan: Plan;
  readonly lang: Language;
  readonly onDone: (tile: Tile) => void;
}

/** A tile of a real box, described as it lies and drawn as it is described. */
export function TileForm({ kind, plan, lang, onDone }: TileFormProps): VNode {
  const [words, signs] = [BUILDER_WORDS[lang].box, TEXT_PLAN_WORDS[lang]];
  const bare = { windows: BARE_WALLS, furniture: BARE_WALLS, gate: BARE_WALLS };
  const [tile, setTile] = useState<Tile>({ kind, width: 3, depth: 2, ...bare, items: {}, origin: 'spelled-out' });
  const [mark, setMark] = useState<Mark>(kind === 'garage' ? 'gate' : 'windows');
  // Furniture bars no door in the first game.
  const marks = MARKS.filter(
    (own) => (own !== 'gate' || kind === 'garage') && (own !== 'furniture' || plan.variant === 'full'),
  );
  const lacksGate = kind === 'garage' && SIDES.every((side) => tile.gate[side] === 0);
  const count = (item: string, to: number): void => {
    const items = Object.entries({ ...tile.items, [item]: to }).filter(([, amount]) => amount > 0);
    setTile({ ...tile, items: Object.fromEntries(items) });
  };
  return (
    <>
      <SizeFields size={tile} most={plan.plot} lang={lang} onChange={(size) => setTile(resized(tile, size))} />
      <p>{marks.length > 1 ? words.markWalls : words.markWindows}</p>
      {marks.length > 1 && (
        <Choices
          choices={marks}
          chosen={mark}
          labelOf={(own) => signs[own === 'windows' ? 'window' : own]}
          onChoose={setMark}
        />
      )}
      <WallPicker tile={tile} mark={mark} lang={lang} onChange={setTile} />
      <details>
        <summary>{words.items}</summary>
        {KNOWN_ITEMS.map((item) => (
          <Stepper
            key={item}
            label={ITEM_NOUN[lang](item).one}
            value={itemCount(tile, item)}
            least={0}
            most={MOST_OF_AN_ITEM}
            lang={lang}
            onChange={(to) => count(item, to)}
          />
        ))}
      </details>
      {lacksGate && <p class="problem">{words.needsGate}</p>}
      <button type="button" class="button primary" disabled={lacksGate} onClick={() => onDone(tile)}>
        {words.add}
      </button>
    </>
  );
}
