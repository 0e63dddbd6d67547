import { range } from '../../engine/lists.js';
import type { RoundResult } from '../rules/game.js';
import { type Figure, type FigureMove, moveFigure, type Trail } from '../rules/trail.js';

const LOOK_MS = 1100;
const REST_MS = 450;
const HOP_MS = 180;
/** A long stride hops faster, so that nobody waits. */
const LONGEST_STRIDE_MS = 1200;

/** One moment of the scoring, in the terminal and on the table's page. */
export interface Frame {
  /** Whose score is being played out, by the scoring order. Null once all have moved. */
  readonly turn: number | null;
  readonly trail: Trail;
  readonly aloft: readonly Figure[];
  /** The strides that belong to this moment and have begun. */
  readonly strides: readonly FigureMove[];
  /** How long it stays. The last stays for good. */
  readonly ms: number;
}

/** The show hurries along with a poem that is read faster than this. */
const LEISURELY_PACE = 2000;

export function msAt({ ms }: Frame, pace: number): number {
  return ms * Math.min(1, pace / LEISURELY_PACE);
}

/** A jump and a landing for each space. */
function hopsOf(made: FigureMove, before: Trail): Omit<Frame, 'turn' | 'strides'>[] {
  const spaces = Math.abs(made.to - made.from);
  const hops = Math.min(spaces, 15);
  const ms = Math.min(HOP_MS, LONGEST_STRIDE_MS / hops) / 2;
  return range(hops).flatMap((hop) => {
    const by = Math.sign(made.by) * Math.round(((hop + 1) * spaces) / hops);
    const { trail } = moveFigure(before, made, by, made.cause);
    return [
      { trail, aloft: [made], ms },
      { trail, aloft: [], ms: hop + 1 < hops ? ms : REST_MS },
    ];
  });
}

/** Each pose is shown, then its figure hops and the narrator's after it. Those who catch up hop together. */
export function framesOf(round: RoundResult): Frame[] {
  const frames: Frame[] = [];
  let trail = round.before;
  for (const [turn, { player }] of round.scores.entries()) {
    const own = round.moves.filter(({ cause, ...figure }) =>
      cause === 'pose' ? figure.player === player : cause === 'bet' && round.bet === player,
    );
    frames.push({ turn, trail, aloft: [], strides: [], ms: LOOK_MS });
    for (const [index, made] of own.entries()) {
      frames.push(...hopsOf(made, trail).map((hop) => ({ ...hop, turn, strides: own.slice(0, index + 1) })));
      trail = made.trail;
    }
  }
  const late = round.moves.filter(({ cause }) => cause === 'catch-up');
  return [
    ...frames,
    { turn: null, trail, aloft: [], strides: late, ms: REST_MS },
    { turn: null, trail: round.trail, aloft: late, strides: late, ms: HOP_MS },
    { turn: null, trail: round.trail, aloft: [], strides: round.moves, ms: 0 },
  ];
}
