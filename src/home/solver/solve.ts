import { TURNS } from '../rules/grid.js';
import type { House } from '../rules/house.js';
import { checkHouse, mayBeEntrance, type Violation } from '../rules/legality.js';
import { type Door, kindSuits, MAX_ROOMS_FOR_PLACED_DOORS, type Plan, piecesOf } from '../rules/plan.js';
import { freeUnits, layRoom } from '../rules/tile.js';
import { branchAndBound } from './branch-and-bound.js';
import { anyLegalDoors, bestDoors, placingDoors } from './doors.js';
import { NO_HOUSE, type Solution, type SolverProgress, solutionOf } from './incumbent.js';
import { fitsPlot, instanceOf, type PerimeterBonus, printedHallOf, rebuilt } from './instance.js';
import { polishing } from './polishing.js';
import { atMost, runWhile, STEPS_PER_SLICE, type Work } from './search.js';
import { type Finding, Searches } from './searches.js';

export type Obstacle =
  | { readonly code: 'broken-rule'; readonly violation: Violation }
  | {
      readonly code:
        | 'no-tiles'
        | 'only-grey-tiles'
        | 'nothing-fits'
        | 'no-way-in'
        | 'only-private-rooms'
        | 'no-room-by-hall';
    };

/** A rule that every house from these tiles breaks, however they are laid. */
export function alwaysBroken(plan: Plan, rivals: readonly House[]): Violation | undefined {
  const hall = printedHallOf(plan);
  const bare = { ...rebuilt(plan, hall ? [hall] : [], [], 0), entrance: hall ? 0 : null };
  const others = rivals.map((rival) => rival.plan);
  const checked = checkHouse(bare, others);
  return checked.ok ? undefined : checked.problems.find(({ code }) => code !== 'nothing-built');
}

/** For a plan whose search ended with no house. Not even the smallest one works: one room, or one by the printed hall. */
export function whyNoHouse(plan: Plan, rivals: readonly House[]): Obstacle {
  const violation = alwaysBroken(plan, rivals);
  if (violation) return { code: 'broken-rule', violation };
  const pieces = piecesOf(plan);
  if (pieces.length === 0) return { code: 'no-tiles' };
  if (!pieces.some(({ tile }) => kindSuits(plan.variant, tile.kind))) return { code: 'only-grey-tiles' };
  const rooms = pieces.flatMap((piece) => TURNS.map((turn) => layRoom(piece, { x: 0, y: 0 }, turn)));
  const fitting = rooms.filter((room) => fitsPlot(room, plan));
  if (fitting.length === 0) return { code: 'nothing-fits' };
  if (plan.variant === 'first') return { code: 'no-room-by-hall' };
  const facingRoad = fitting.filter((room) => freeUnits(room, plan.plot.road) !== 0);
  const isRuledOut = facingRoad.length > 0 && facingRoad.every(({ kind }) => !mayBeEntrance(kind, plan.rules));
  return { code: isRuledOut ? 'only-private-rooms' : 'no-way-in' };
}

export type { Solution } from './incumbent.js';
export { NO_HOUSE, type SolverProgress } from './incumbent.js';

/** Most hands are settled within these, before a partner could be of help. */
const STEPS_ALONE = 2000;
const STEPS_TO_POLISH = 40_000;
const POLISHING_SHARE = 0.3;

export interface SolveOptions {
  /** The other houses at the table. With them the total includes the perimeter award and `most` wishes. */
  readonly rivals?: readonly House[];
  /** What a short perimeter is expected to earn against rivals who cannot be seen. Every total then includes it. */
  readonly bonus?: readonly PerimeterBonus[];
  /** Gives up the proof in time to end within about this many steps, with a polished house. */
  readonly budget?: number;
  /** Another seed takes another way to the best total, and often ends in another house. */
  readonly seed?: string;
  /** The link to `assist` on another thread. It makes the proof come sooner, and never changes the last house. */
  readonly partner?: Partner | undefined;
}

export interface Partner {
  readonly send: (finding: Finding) => void;
  /** The next finding that has come, if any. */
  readonly poll: () => Finding | undefined;
}

function leavesDoorsToReferee({ doors, rooms }: Plan): boolean {
  return doors === null && rooms.length <= MAX_ROOMS_FOR_PLACED_DOORS;
}

/** The plan's own house, if it is legal. Placing its doors can take a while; `solve` does the same in steps. */
export function asBuilt(plan: Plan, rivals: readonly House[]): Solution | undefined {
  const place = leavesDoorsToReferee(plan) ? bestDoors : anyLegalDoors;
  return solutionOf({ ...plan, doors: plan.doors ?? place(plan) }, rivals);
}

/** Searches that know the proven total and its first house, and nothing that depends on when the proof came. */
function restarted({ instance, options: { seed }, incumbent, firstBest }: Searches): Searches {
  const searches = new Searches(instance, { seed });
  if (incumbent.progress.given) searches.offer(incumbent.progress.given, true);
  if (firstBest) searches.offer(firstBest);
  for (const { maxPerimeter, award } of instance.tiers)
    searches.incumbent.refute({ target: incumbent.total + 1 - award, maxPerimeter });
  return searches;
}

/**
 * Looks for the best house from a plan's tiles, and yields how far it has got after every small step. It ends by itself
 * once the total is proven and the house polished, or when there is proven to be no legal house.
 */
export function* solve(plan: Plan, options: SolveOptions = {}): Generator<SolverProgress, void> {
  const { rivals = [], bonus = [], budget = Number.POSITIVE_INFINITY, seed = '', partner } = options;
  if (alwaysBroken(plan, rivals)) {
    return yield { best: undefined, bound: NO_HOUSE, proven: false, isSmallest: false, given: undefined };
  }
  const instance = instanceOf(plan, rivals, bonus);
  // `known` has the findings of all, and proves the total together with a partner. `own` hears of nobody, so the house
  // with which it reaches that total is the same every time.
  const known = new Searches(instance, { seed: `${seed} together`, role: 'first', onFinding: partner?.send });
  let reported = known;
  const onFinding = (finding: Finding): void => {
    known.learn(finding);
    partner?.send(finding);
  };
  const own = new Searches(instance, { seed, onFinding });
  const offerGiven = (doors: readonly Door[]): void => {
    const given = solutionOf({ ...plan, doors }, rivals, bonus);
    if (given) for (const searches of [known, own]) searches.offer(given, true);
  };
  const isOpen = (): boolean => {
    for (let finding = partner?.poll(); finding; finding = partner?.poll()) known.learn(finding);
    return known.incumbent.openTiers.length > 0;
  };
  const isSettled = (): boolean => !isOpen() && own.incumbent.total === known.incumbent.total;
  function* work(): Work<void> {
    if (leavesDoorsToReferee(plan)) offerGiven(yield* placingDoors(plan, offerGiven));
    yield;
    const toPolish = Math.min(STEPS_TO_POLISH, POLISHING_SHARE * budget);
    let taken = 0;
    const isInBudget = (): boolean => ++taken <= budget - toPolish || own.firstBest === undefined;
    const alone = runWhile(() => !isSettled() && isInBudget(), branchAndBound(own));
    if (partner) {
      yield* atMost(STEPS_ALONE, alone);
      yield* runWhile(isOpen, branchAndBound(known));
    }
    yield* alone;
    reported = isSettled() ? restarted(own) : own;
    yield* polishing(reported, Math.min(STEPS_TO_POLISH, Math.max(toPolish, budget - taken)));
    yield;
  }
  offerGiven(plan.doors ?? anyLegalDoors(plan));
  yield reported.incumbent.progress;
  for (const _ of work()) yield reported.incumbent.progress;
}

/** The second thread's part of `solve`: it takes up where the first has got to, and ends with the proof. */
export function* assist(plan: Plan, rivals: readonly House[], partner: Partner): Work<void> {
  if (alwaysBroken(plan, rivals)) return;
  const searches = new Searches(instanceOf(plan, rivals), {
    seed: 'partner',
    role: 'second',
    onFinding: partner.send,
  });
  const work = branchAndBound(searches);
  do {
    for (let finding = partner.poll(); finding; finding = partner.poll()) searches.learn(finding);
    yield* atMost(STEPS_PER_SLICE, work);
  } while (searches.incumbent.openTiers.length > 0);
}

/** How far `solve` gets in some steps, which is the same on every machine. A step takes 10 to 40 µs. */
export function solveWithin(
  plan: Plan,
  steps: number,
  options: SolveOptions = {},
): SolverProgress & { readonly finished: boolean } {
  const search = solve(plan, options);
  let latest = search.next().value as SolverProgress;
  for (let taken = 0; taken < steps; taken++) {
    const step = search.next();
    if (step.done) return { ...latest, finished: true };
    latest = step.value;
  }
  return { ...latest, finished: false };
}
