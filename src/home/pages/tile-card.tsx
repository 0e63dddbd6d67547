import type { ComponentChildren, VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import type { Tile } from '../rules/tile.js';
import { roomName } from '../words/picture.js';
import { itemTexts } from '../words/pieces.js';
import { TileArt } from './art.js';

interface FaceProps {
  readonly tile: Tile;
  readonly lang: Language;
  /** Only a tile on paper is known by its code. */
  readonly showsCode?: boolean;
}

/** A tile face up, with its name, size and items. */
export function TileFace({ tile, lang, showsCode }: FaceProps): VNode {
  const facts = [showsCode && tile.code, `${tile.width}×${tile.depth}`, ...itemTexts(tile, lang)];
  return (
    <>
      <span class="tile-picture" style={{ '--width': tile.width, '--depth': tile.depth }}>
        <TileArt tile={tile} />
      </span>
      <b>{roomName(tile, lang)}</b>
      <small>{facts.filter(Boolean).join(', ')}</small>
    </>
  );
}

interface CardProps extends FaceProps {
  readonly onChoose: (() => void) | undefined;
  readonly isChosen?: boolean;
  readonly children?: ComponentChildren;
}

export function TileCard({ onChoose, isChosen, children, ...face }: CardProps): VNode {
  return (
    <button type="button" class="tile-card" disabled={!onChoose} aria-pressed={isChosen} onClick={onChoose}>
      <TileFace {...face} />
      {children}
    </button>
  );
}
