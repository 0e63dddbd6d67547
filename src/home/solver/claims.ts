import { type Bits, countBits, listBits, lowest } from './bits.js';
import { BUILT, type Question, type Row, type Sketch } from './sketch.js';

/** Undefined while it depends on undecided facts. */
export type Truth = boolean | undefined;

/** A statement about a house that can be judged on a sketch. The lines of the score sheet are written in these. */
export interface Claim {
  truth(sketch: Sketch): Truth;
  /** Decides the facts without which an undecided claim could not come out as wanted. */
  enforce(sketch: Sketch, wanted: boolean): void;
  /** A fact that brings an undecided claim nearer to what is wanted. */
  question(sketch: Sketch, wanted: boolean): Question | undefined;
}

function truthOf(isCertain: boolean, isPossible: boolean): Truth {
  return isCertain || (isPossible ? undefined : false);
}

export function always(truth: boolean): Claim {
  return { truth: () => truth, enforce: () => undefined, question: () => undefined };
}

export function not(claim: Claim): Claim {
  return {
    truth(sketch: Sketch): Truth {
      const truth = claim.truth(sketch);
      return truth === undefined ? undefined : !truth;
    },
    enforce: (sketch, wanted) => claim.enforce(sketch, !wanted),
    question: (sketch, wanted) => claim.question(sketch, !wanted),
  };
}

/** One part that comes out as `decisive` settles the whole. */
function joined(parts: readonly Claim[], decisive: boolean): Claim {
  return {
    truth(sketch: Sketch): Truth {
      let whole: Truth = !decisive;
      for (const part of parts) {
        const truth = part.truth(sketch);
        if (truth === decisive) return decisive;
        if (truth === undefined) whole = undefined;
      }
      return whole;
    },
    enforce(sketch: Sketch, wanted: boolean): void {
      let last: Claim | undefined;
      for (const part of parts) {
        if (part.truth(sketch) !== undefined) continue;
        if (wanted !== decisive) part.enforce(sketch, wanted);
        else if (last) return;
        else last = part;
      }
      last?.enforce(sketch, wanted);
    },
    question: (sketch, wanted) => parts.find((part) => part.truth(sketch) === undefined)?.question(sketch, wanted),
  };
}

export function allOf(...parts: readonly Claim[]): Claim {
  return joined(parts, false);
}

export function anyOf(...parts: readonly Claim[]): Claim {
  return joined(parts, true);
}

/** For at least `count` of the tiles, the fact in each of the rows is yes. */
export function atLeast(count: number, tiles: Bits, rows: readonly Row[] = [BUILT]): Claim {
  const certain = (sketch: Sketch): Bits => {
    let bits = tiles;
    for (const row of rows) bits &= sketch.yes(row);
    return bits;
  };
  const possible = (sketch: Sketch): Bits => {
    let bits = tiles;
    for (const row of rows) bits &= sketch.possible(row);
    return bits;
  };
  return {
    truth: (sketch) => truthOf(countBits(certain(sketch)) >= count, countBits(possible(sketch)) >= count),
    enforce(sketch: Sketch, wanted: boolean): void {
      const candidates = possible(sketch);
      if (wanted && countBits(candidates) === count) for (const row of rows) sketch.affirm(row, candidates);
      if (wanted || countBits(certain(sketch)) !== count - 1) return;
      for (const row of rows) {
        let lackOnlyThis = candidates & sketch.undecided(row);
        for (const other of rows) if (other !== row) lackOnlyThis &= sketch.yes(other);
        sketch.deny(row, lackOnlyThis);
      }
    },
    question(sketch: Sketch, answer: boolean): Question | undefined {
      const bit = 1 << lowest(possible(sketch) & ~certain(sketch));
      const row = rows.find((candidate) => sketch.undecided(candidate) & bit);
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
export function sumAtLeast(least: number, amounts: readonly number[]): Claim {
  const certain = (sketch: Sketch): number => amountOf(sketch.yes(BUILT), amounts);
  const possible = (sketch: Sketch): number => amountOf(sketch.possible(BUILT), amounts);
  return {
    truth: (sketch) => truthOf(certain(sketch) >= least, possible(sketch) >= least),
    enforce(sketch: Sketch, wanted: boolean): void {
      const spare = wanted ? possible(sketch) - least : least - 1 - certain(sketch);
      for (let rest = sketch.undecided(BUILT); rest !== 0; rest &= rest - 1) {
        if ((amounts[lowest(rest)] as number) > spare) sketch.decide(BUILT, rest & -rest, wanted);
      }
    },
    question(sketch: Sketch, answer: boolean): Question | undefined {
      const tile = listBits(sketch.undecided(BUILT)).find((index) => amounts[index]);
      return tile === undefined ? undefined : { row: BUILT, bit: 1 << tile, answer };
    },
  };
}

/** Like `perimeterAtMost`, it is only ever wanted true: it sets a limit that the search then keeps. */
export function roomsAtLeast(count: number): Claim {
  return {
    truth: (sketch) => truthOf(sketch.minRooms >= count, sketch.maxRooms >= count),
    enforce(sketch: Sketch): void {
      sketch.minRooms = count;
      sketch.hasNews = true;
    },
    question: () => undefined,
  };
}

export function perimeterAtMost(length: number): Claim {
  return {
    truth: (sketch) => truthOf(sketch.maxPerimeter <= length, true),
    enforce(sketch: Sketch): void {
      sketch.maxPerimeter = length;
      sketch.hasNews = true;
    },
    question: () => undefined,
  };
}
