import { type Side, TURNS } from '../rules/grid.js';
import { isKind, type KindOrGroup } from '../rules/kinds.js';
import { type Tile, turned } from '../rules/tile.js';
import { type Bits, bitsWhere } from './bits.js';
import type { Link } from './links.js';
import { doorsOf, type Row, turnsOf, wallsOf } from './sketch.js';

/** Turns the words of the rules ("a bedroom", "next to the garage") into sets of tiles and rows of a sketch. */
export class Vocabulary {
  readonly links = new Map<string, Link>();
  rowCount: number;

  constructor(readonly tiles: readonly Tile[]) {
    this.rowCount = turnsOf(tiles.length);
  }

  newRow(): Row {
    return this.rowCount++;
  }

  ofKind(...wanted: readonly KindOrGroup[]): Bits {
    return bitsWhere(this.tiles, (tile) => wanted.some((entry) => isKind(tile.kind, entry)));
  }

  facing(asked: Bits, side: Side): Row {
    const turnsFacing = (tile: Tile): Bits => bitsWhere(TURNS, (turn) => turned(tile, turn).windows[side]);
    return this.link(side, asked, turnsOf, turnsFacing);
  }

  nextTo(asked: Bits, others: Bits): Row {
    return this.link(`wall ${others}`, asked, wallsOf, () => others);
  }

  doorTo(asked: Bits, others: Bits): Row {
    return this.link(`door ${others}`, asked, doorsOf, () => others);
  }

  private link(key: string, asked: Bits, detailsOf: Link['detailsOf'], wanted: (tile: Tile) => Bits): Row {
    const link = this.links.get(key) ?? { row: this.newRow(), tiles: 0, detailsOf, wanted: this.tiles.map(wanted) };
    this.links.set(key, link);
    link.tiles |= asked;
    return link.row;
  }
}
