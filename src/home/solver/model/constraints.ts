import { type Side, TURNS } from '../../rules/grid.js';
import { isKind, type KindOrGroup } from '../../rules/kinds.js';
import { type Tile, turned } from '../../rules/tile.js';
import { type Bits, bitsWhere, countBits, isSingle, listBits, lowest } from '../bits.js';
import { adjacencyOf, BUILT, type Decision, type Domains, doorsOf, type Row, turnsOf } from './domains.js';

/** Undefined while it depends on undecided facts. */
export type Truth = boolean | undefined;

/** A statement about a house that can be judged before every fact is decided. The lines of the score sheet are written in these. */
export interface Constraint {
  truth(domains: Domains): Truth;
  /** Decides the facts without which an undecided constraint could not come out as wanted. */
  enforce(domains: Domains, wanted: boolean): void;
  /** A fact that brings an undecided constraint nearer to what is wanted. */
  decision(domains: Domains, wanted: boolean): Decision | undefined;
}

function truthOf(isCertain: boolean, isPossible: boolean): Truth {
  return isCertain || (isPossible ? undefined : false);
}

export function always(truth: boolean): Constraint {
  return { truth: () => truth, enforce: () => undefined, decision: () => undefined };
}

export function not(constraint: Constraint): Constraint {
  return {
    truth(domains: Domains): Truth {
      const truth = constraint.truth(domains);
      return truth === undefined ? undefined : !truth;
    },
    enforce: (domains, wanted) => constraint.enforce(domains, !wanted),
    decision: (domains, wanted) => constraint.decision(domains, !wanted),
  };
}

/** One part that comes out as `decisive` settles the whole. */
function joined(parts: readonly Constraint[], decisive: boolean): Constraint {
  return {
    truth(domains: Domains): Truth {
      let whole: Truth = !decisive;
      for (const part of parts) {
        const truth = part.truth(domains);
        if (truth === decisive) return decisive;
        if (truth === undefined) whole = undefined;
      }
      return whole;
    },
    enforce(domains: Domains, wanted: boolean): void {
      let last: Constraint | undefined;
      for (const part of parts) {
        if (part.truth(domains) !== undefined) continue;
        if (wanted !== decisive) part.enforce(domains, wanted);
        else if (last) return;
        else last = part;
      }
      last?.enforce(domains, wanted);
    },
    decision: (domains, wanted) => parts.find((part) => part.truth(domains) === undefined)?.decision(domains, wanted),
  };
}

export function allOf(...parts: readonly Constraint[]): Constraint {
  return joined(parts, false);
}

export function anyOf(...parts: readonly Constraint[]): Constraint {
  return joined(parts, true);
}

/** For at least `count` of the tiles, the fact in each of the rows is yes. */
export function atLeast(count: number, tiles: Bits, rows: readonly Row[] = [BUILT]): Constraint {
  const certain = (domains: Domains): Bits => {
    let bits = tiles;
    for (const row of rows) bits &= domains.yes(row);
    return bits;
  };
  const possible = (domains: Domains): Bits => {
    let bits = tiles;
    for (const row of rows) bits &= domains.possible(row);
    return bits;
  };
  return {
    truth: (domains) => truthOf(countBits(certain(domains)) >= count, countBits(possible(domains)) >= count),
    enforce(domains: Domains, wanted: boolean): void {
      const candidates = possible(domains);
      if (wanted && countBits(candidates) === count) for (const row of rows) domains.affirm(row, candidates);
      if (wanted || countBits(certain(domains)) !== count - 1) return;
      for (const row of rows) {
        let lackOnlyThis = candidates & domains.undecided(row);
        for (const other of rows) if (other !== row) lackOnlyThis &= domains.yes(other);
        domains.deny(row, lackOnlyThis);
      }
    },
    decision(domains: Domains, answer: boolean): Decision | undefined {
      const bit = 1 << lowest(possible(domains) & ~certain(domains));
      const row = rows.find((candidate) => domains.undecided(candidate) & bit);
      return row === undefined ? undefined : { row, bit, answer };
    },
  };
}

export function amountOf(tiles: Bits, amounts: readonly number[]): number {
  let sum = 0;
  for (let rest = tiles; rest !== 0; rest &= rest - 1) sum += amounts[lowest(rest)] as number;
  return sum;
}

/** The amounts of the built tiles add up to `least` or more. */
export function sumAtLeast(least: number, amounts: readonly number[]): Constraint {
  const certain = (domains: Domains): number => amountOf(domains.yes(BUILT), amounts);
  const possible = (domains: Domains): number => amountOf(domains.possible(BUILT), amounts);
  return {
    truth: (domains) => truthOf(certain(domains) >= least, possible(domains) >= least),
    enforce(domains: Domains, wanted: boolean): void {
      const spare = wanted ? possible(domains) - least : least - 1 - certain(domains);
      for (let rest = domains.undecided(BUILT); rest !== 0; rest &= rest - 1) {
        if ((amounts[lowest(rest)] as number) > spare) domains.decide(BUILT, rest & -rest, wanted);
      }
    },
    decision(domains: Domains, answer: boolean): Decision | undefined {
      const tile = listBits(domains.undecided(BUILT)).find((index) => amounts[index]);
      return tile === undefined ? undefined : { row: BUILT, bit: 1 << tile, answer };
    },
  };
}

/** It is only ever wanted true: it sets a limit that the search then keeps. */
export function roomsAtLeast(count: number): Constraint {
  return {
    truth: (domains) => truthOf(domains.minRooms >= count, domains.maxRooms >= count),
    enforce(domains: Domains): void {
      domains.minRooms = count;
      domains.hasChanged = true;
    },
    decision: () => undefined,
  };
}

/**
 * A channelling constraint: a row of summaries such as "has a door to some bedroom". Wishes count these, so two wishes can be seen to contradict
 * each other before it is decided which door leads to which bedroom.
 */
export interface Channel {
  readonly row: Row;
  /** The tiles that some line asks this about. */
  tiles: Bits;
  /** The row of a tile that is summed up: its turns, its walls or its doors. */
  readonly detailsOf: (tile: number) => Row;
  /** For each tile, the details of which any one makes the summary true. */
  readonly wanted: readonly Bits[];
}

/** Keeps the summaries and their details in step, and with the other summaries of the same details. */
export function propagateChannel(
  { row, tiles, detailsOf, wanted }: Channel,
  all: readonly Channel[],
  domains: Domains,
): void {
  domains.affirm(BUILT, domains.yes(row));
  for (let rest = tiles; rest !== 0; rest &= rest - 1) {
    const tile = lowest(rest);
    const bit = 1 << tile;
    const details = detailsOf(tile);
    const ways = domains.possible(details) & (wanted[tile] as Bits);
    if (ways === 0) domains.deny(row, bit);
    else if (domains.yes(details) & ways) domains.affirm(row, bit);
    else if ((domains.possible(row) & bit) === 0) domains.deny(details, ways);
    else if ((domains.yes(row) & bit) === 0) continue;
    else if (isSingle(ways)) domains.affirm(details, ways);
    else {
      // A door to some bedroom is also a door to some bedroom or bathroom, whichever door it will be.
      for (const other of all) {
        if (other.detailsOf === detailsOf && (ways & ~(other.wanted[tile] as Bits)) === 0)
          domains.affirm(other.row, bit & other.tiles);
      }
    }
  }
}

/** A detail that would bear out a summary which is yes but has none so far. */
export function channelDecision({ row, tiles, detailsOf, wanted }: Channel, domains: Domains): Decision | undefined {
  for (let rest = tiles & domains.yes(row); rest !== 0; rest &= rest - 1) {
    const details = detailsOf(lowest(rest));
    const ways = domains.possible(details) & (wanted[lowest(rest)] as Bits);
    if ((domains.yes(details) & ways) === 0) return { row: details, bit: ways & -ways, answer: true };
  }
  return undefined;
}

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
