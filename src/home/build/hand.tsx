import type { ComponentChildren, VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { capitalised } from '../../shared/text/grammar.js';
import { TileArt, useSize } from '../art/page.js';
import { CELL } from '../art/svg.js';
import { shortRoomName } from '../art/words.js';
import type { Size } from '../rules/grid.js';
import type { Piece } from '../rules/tile.js';
import { keepFromFlinging, type TileInput } from './gestures.js';
import { BUILDER_WORDS, tileSummary } from './words.js';

const SMALLEST_TARGET = 44;
const CAPTION = 18;
const PADDING = 9;
/** Pixels to a cell at which a tile is large enough. */
const LARGEST_CELL = 44;

/** The grid of equal slots that shows every tile largest. Only when slots would get too small does it scroll. */
function slotsFor(count: number, space: Size): Size & { readonly rows: number } {
  const mostRows = Math.max(1, Math.min(count, Math.floor(space.depth / SMALLEST_TARGET)));
  const grids = range(mostRows).map((index) => ({
    rows: index + 1,
    width: Math.floor(space.width / Math.ceil(count / (index + 1))),
    depth: Math.floor(space.depth / (index + 1)),
  }));
  const tileSide = ({ width, depth }: Size): number => Math.min(width, depth - CAPTION);
  const best = grids.reduce((one, other) => (tileSide(other) > tileSide(one) ? other : one));
  return { ...best, width: Math.max(SMALLEST_TARGET, best.width) };
}

interface HandProps {
  readonly pieces: readonly Piece[];
  readonly input: TileInput;
  readonly lang: Language;
  /** Shown while there are no tiles. */
  readonly children: ComponentChildren;
}

/** The whole hand at once, all tiles at one scale. */
export function Hand({ pieces, input, lang, children }: HandProps): VNode {
  const { turnOf } = input;
  const lifted = (input.drag?.piece ?? input.held)?.id;
  const [ref, space] = useSize<HTMLDivElement>();
  const slot = slotsFor(Math.max(1, pieces.length), space);
  const side = Math.min(slot.width, slot.depth - CAPTION) - PADDING;
  // A long corridor is drawn smaller than the rest, rather than shrink them all.
  const lengthOf = ({ tile }: Piece): number => Math.max(tile.width, tile.depth);
  const usual = Math.min(4, Math.max(...pieces.map(lengthOf)));
  const scaleOf = (piece: Piece): number => Math.min(LARGEST_CELL, side / Math.max(usual, lengthOf(piece))) / CELL;
  const rows = range(slot.rows).map((row) => {
    const length = Math.ceil(pieces.length / slot.rows);
    return pieces.slice(row * length, (row + 1) * length);
  });
  const isCrowded = slot.width * Math.ceil(pieces.length / slot.rows) > space.width;
  return (
    <div class={`hand ${isCrowded ? 'is-crowded' : ''}`} ref={ref}>
      {pieces.length === 0 && children}
      {rows.flatMap((row, down) =>
        row.map((piece, across) => (
          <button
            type="button"
            key={piece.id}
            class={`hand-tile ${piece.id === lifted ? 'is-lifted' : ''}`}
            style={{
              left: `${across * slot.width}px`,
              top: `${down * slot.depth}px`,
              width: `${slot.width}px`,
              height: `${slot.depth}px`,
            }}
            data-tile={piece.id}
            data-turn={turnOf(piece)}
            aria-pressed={piece.id === input.chosen?.id}
            aria-label={tileSummary(piece.tile, lang)}
            onPointerDown={(press) => input.pressInHand(piece, press)}
            onTouchMove={isCrowded && lifted === undefined ? undefined : keepFromFlinging}
            onKeyDown={(event) => input.keyInHand(piece, event)}
          >
            <TileArt tile={piece.tile} turn={turnOf(piece)} scale={scaleOf(piece)} />
            <span>{capitalised(shortRoomName(piece.tile, lang))}</span>
          </button>
        )),
      )}
      {input.leaving && <p class="hand-notice">{BUILDER_WORDS[lang].dropToTakeOff}</p>}
    </div>
  );
}
