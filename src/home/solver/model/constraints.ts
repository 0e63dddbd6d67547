import { type Bits, countBits, listBits, lowest } from '../bits.js';
import { BUILT, type Decision, type Domains, type Row } from './domains.js';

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
