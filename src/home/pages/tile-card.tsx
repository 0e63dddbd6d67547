import type { ComponentChildren, VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { itemTexts, roomName } from '../art/words.js';
import type { Tile } from '../rules/tile.js';
import { TileArt } from './art.js';

interface CardProps {
  readonly tile: Tile;
  readonly lang: Language;
  readonly onChoose: (() => void) | undefined;
  readonly isChosen?: boolean;
  readonly children?: ComponentChildren;
}

/** A tile face up, with all that a wish may ask about: its name, code, size and items. */
export function TileCard({ tile, lang, onChoose, isChosen, children }: CardProps): VNode {
  const facts = [tile.code, `${tile.width}×${tile.depth}`, ...itemTexts(tile, lang)];
  return (
    <button type="button" class="tile-card" disabled={!onChoose} aria-pressed={isChosen} onClick={onChoose}>
      <span class="tile-picture" style={{ '--width': tile.width, '--depth': tile.depth }}>
        <TileArt tile={tile} />
      </span>
      <b>{roomName(tile, lang)}</b>
      <small>{facts.filter(Boolean).join(', ')}</small>
      {children}
    </button>
  );
}
