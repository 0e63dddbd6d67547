import { type Side, TURNS } from '../../rules/grid.js';
import { isKind, type KindOrGroup } from '../../rules/kinds.js';
import { type Tile, turned } from '../../rules/tile.js';
import { type Bits, bitsWhere } from '../bits.js';
import type { Channel } from './channels.js';
import { adjacencyOf, doorsOf, type Row, turnsOf } from './domains.js';

/** Turns the words of the rules ("a bedroom", "next to the garage") into sets of tiles and rows of facts. */
export class Variables {
  readonly channels = new Map<string, Channel>();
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
    return this.channel(side, asked, turnsOf, turnsFacing);
  }

  nextTo(asked: Bits, others: Bits): Row {
    return this.channel(`wall ${others}`, asked, adjacencyOf, () => others);
  }

  doorTo(asked: Bits, others: Bits): Row {
    return this.channel(`door ${others}`, asked, doorsOf, () => others);
  }

  private channel(key: string, asked: Bits, detailsOf: Channel['detailsOf'], wanted: (tile: Tile) => Bits): Row {
    const channel = this.channels.get(key) ?? {
      row: this.newRow(),
      tiles: 0,
      detailsOf,
      wanted: this.tiles.map(wanted),
    };
    this.channels.set(key, channel);
    channel.tiles |= asked;
    return channel.row;
  }
}
