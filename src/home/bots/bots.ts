import { itemAt } from '../../engine/lists.js';
import { type Rng, rngFor } from '../../engine/shuffle.js';
import { mayPass, tilesInHand } from '../play/rulebook/draft.js';
import type { Action, DraftAction, Move } from '../play/rulebook/moves.js';
import { actionOf, doneAction } from '../play/rulebook/rulebook.js';
import type { BotLevel } from '../play/rulebook/setup.js';
import { belongsTo, isBuilding, type Phase, type Pile } from '../play/rulebook/state.js';
import type { OwnView, View } from '../play/rulebook/view.js';
import { placeEdit } from '../rules/edits.js';
import type { Family } from '../rules/family.js';
import { builtRooms, type Plan, type Plot, piecesOf } from '../rules/plan.js';
import { scoreHouse } from '../rules/scoring.js';
import type { Piece, Tile } from '../rules/tile.js';
import { graveFlawsOf } from '../solver/flaws.js';
import { solutionOf } from '../solver/incumbent.js';
import type { PerimeterBonus } from '../solver/instance.js';
import type { Work } from '../solver/search.js';
import { type Solution, solve } from '../solver/solve.js';
import { estimatedPoints, expectedAward } from './estimates.js';

/** What a bot drafts by: its view, and the wishes that it remembers. */
export interface DraftView {
  readonly phase: Phase;
  readonly house: Plan;
  readonly hand: readonly Tile[];
  readonly piles: readonly Pile[];
  readonly discarded: readonly Tile[];
  readonly unseen: readonly Tile[];
  readonly mayPass: boolean;
}

type Drafter = (known: DraftView, rng: Rng) => Work<DraftAction>;

/** A tile that promises less is not worth the risk that it will not fit. */
const LEAST_GAIN = 0.25;

function take({ back, width, depth }: Pile): DraftAction {
  return { move: 'take', pile: { back, width, depth } };
}

function salvage({ code }: Tile): DraftAction {
  return { move: 'salvage', tile: String(code) };
}

function discard(tiles: readonly Tile[]): DraftAction {
  return { move: 'discard', tiles: tiles.map(({ code }) => String(code)) };
}

/** Takes any tile with the same chance, discards each with one in four, and passes with one in two. */
export const randomDrafter: Drafter = function* ({ phase, hand, piles, discarded, mayPass }, rng) {
  yield;
  if (phase === 'discards') return discard(hand.filter(() => rng(4) === 0));
  if (mayPass && rng(2) === 0) return { move: 'pass' };
  const moves = [
    ...piles.flatMap((pile) => Array<DraftAction>(pile.count).fill(take(pile))),
    ...discarded.map(salvage),
  ];
  return itemAt(moves, rng(moves.length));
};

/** The worth of each of these hands, a step for each. */
function* estimatesOf(hands: readonly (readonly Tile[])[], house: Plan): Work<number[]> {
  const worths: number[] = [];
  for (const hand of hands) {
    worths.push(estimatedPoints(hand, house));
    yield;
  }
  return worths;
}

/** Drops the most useless tile for as long as the hand is no worse without it. */
function* uselessTiles({ hand, house }: DraftView): Work<Tile[]> {
  let kept = hand;
  for (;;) {
    const lighter = kept.map((tile) => kept.filter((other) => other !== tile));
    const worths = yield* estimatesOf(lighter, house);
    const best = Math.max(...worths);
    if (best < estimatedPoints(kept, house)) return hand.filter((tile) => !kept.includes(tile));
    kept = itemAt(lighter, worths.indexOf(best));
  }
}

/** Takes what adds most to the hand on average, over every unseen tile that a pile could hold. */
export const strongDrafter: Drafter = function* (known) {
  const { phase, hand, house, unseen } = known;
  if (phase === 'discards') return discard(yield* uselessTiles(known));
  const worth = estimatedPoints(hand, house);
  // A bad tile from the first wave can be discarded or left in hand.
  const worstGain = phase === 'first-wave' ? -0.05 : -1;
  const choices = [
    ...known.discarded.map((tile) => ({ move: salvage(tile), tiles: [tile] })),
    ...known.piles.map((pile) => ({ move: take(pile), tiles: unseen.filter((tile) => belongsTo(tile, pile)) })),
  ];
  const options: { move: DraftAction; gain: number }[] = [];
  for (const { move, tiles } of choices) {
    const hands = tiles.map((tile) => [...hand, tile]);
    const gains = (yield* estimatesOf(hands, house)).map((higher) => Math.max(worstGain, higher - worth));
    options.push({ move, gain: gains.reduce((sum, gain) => sum + gain, 0) / gains.length });
  }
  if (known.mayPass) options.push({ move: { move: 'pass' }, gain: LEAST_GAIN });
  return options.reduce((best, option) => (option.gain > best.gain ? option : best)).move;
};

/** Thinks about one turn in three. */
const easyDrafter: Drafter = (known, rng) => (rng(3) === 0 ? strongDrafter : randomDrafter)(known, rng);

export interface Bot {
  readonly draft: Drafter;
  /** The solver's budget. Steps rather than seconds, so that a seed plays alike on every machine. */
  readonly steps: number;
}

export const BOTS: Readonly<Record<BotLevel, Bot>> = {
  easy: { draft: easyDrafter, steps: 1_000 },
  strong: { draft: strongDrafter, steps: 18_000 },
};

const STEPS_TO_FIND_ANY_HOUSE = 100_000;
const SHARE_FOR_A_QUIET_HOUSE = 0.3;

/** The best house within the budget; without any by then, the first one after it. */
function* bestWithin(hand: Plan, budget: number, bonus: readonly PerimeterBonus[]): Work<Solution | undefined> {
  let found: Solution | undefined;
  let taken = 0;
  for ({ best: found } of solve(hand, { budget, bonus })) {
    if (!found && ++taken > STEPS_TO_FIND_ANY_HOUSE) break;
    yield;
  }
  return found;
}

/**
 * Against rivals on these plots. At a table whose rules keep visitors out of bedrooms, a point that is only hoped for is
 * no reason to hide the kitchen behind one.
 */
export function* buildingHouse(hand: Plan, rivalPlots: readonly Plot[], steps: number): Work<Solution | undefined> {
  const found = yield* bestWithin(hand, steps, expectedAward(hand, rivalPlots));
  if (!found || hand.rules.entrance === 'any') return found;
  const flaws = graveFlawsOf(found.house);
  if (!flaws.some(({ code }) => code === 'day-room-hidden')) return found;
  const quietHand: Plan = { ...hand, rules: { ...hand.rules, bedrooms: 'quiet' } };
  const quiet = yield* bestWithin(quietHand, SHARE_FOR_A_QUIET_HOUSE * steps, []);
  const other = quiet && solutionOf({ ...quiet.house.plan, rules: hand.rules }, []);
  const surePoints = scoreHouse(found.house).total;
  return other && other.total >= surePoints && graveFlawsOf(other.house).length <= flaws.length ? other : found;
}

/** The pieces that promise most, beginning with one that makes a house by itself. */
function mostPromising(pieces: readonly Piece[], count: number, bare: Plan): Piece[] {
  const chosen: Piece[] = [];
  const worthWith = (piece: Piece): number =>
    estimatedPoints(
      [...chosen, piece].map(({ tile }) => tile),
      bare,
    );
  let choice = pieces.filter((piece) => mayPass({ ...bare, unused: [piece] }));
  while (choice.length > 0 && chosen.length < count) {
    chosen.push(choice.reduce((best, piece) => (worthWith(piece) > worthWith(best) ? piece : best)));
    choice = pieces.filter((piece) => !chosen.includes(piece));
  }
  return chosen;
}

/** Builds afresh, also where a person began the house. */
function* building(house: Plan, roomLimit: number | null, rivalPlots: readonly Plot[], steps: number): Work<Action[]> {
  const standing = builtRooms(house);
  const rooms = house.rooms.filter((room) => !standing.includes(room));
  const bare = { ...house, rooms, doors: null, entrance: rooms.length > 0 ? 0 : null };
  const pieces = piecesOf(house).map(({ id, tile }) => ({ id, tile }));
  const unused = roomLimit === null ? pieces : mostPromising(pieces, roomLimit, bare);
  const best = yield* buildingHouse({ ...bare, unused }, rivalPlots, steps);
  if (best === undefined) return [doneAction(house)];
  const { plan } = best.house;
  return [
    ...standing.map(({ id }): Action => ({ move: 'keep', id })),
    ...builtRooms(plan).map((room) => actionOf(placeEdit(room), house)),
    doneAction(plan),
  ];
}

/** The wishes as they showed under the hourglass. */
function familyRemembered(pastViews: Iterable<View>): Family | undefined {
  for (const { family } of pastViews) if (family) return family;
  return undefined;
}

/** A pick, or a whole house, from nothing but a seat's views. The seed is only for the bot's own random choices. */
export function* botTurn(bot: Bot, view: View, pastViews: Iterable<View>, seed: string): Work<Move[]> {
  const own = view.own as OwnView;
  const house = { ...own.house, family: familyRemembered(pastViews) ?? own.house.family };
  const asMoves = (actions: readonly Action[]): Move[] => actions.map((action) => ({ ...action, by: own.seat }));
  if (itemAt(view.seats, own.seat).isFrozen) return asMoves([doneAction(house)]);
  const rivalPlots = view.seats.filter((_, seat) => seat !== own.seat).map(({ plot }) => plot);
  if (isBuilding(view)) return asMoves(yield* building(house, own.roomLimit, rivalPlots, bot.steps));
  const { phase, piles, discarded, turns } = view;
  const known = { phase, house, hand: tilesInHand(house), piles, discarded, unseen: own.unseen, mayPass: own.mayPass };
  return asMoves([yield* bot.draft(known, rngFor(seed, `bot-${own.seat}-${phase}-${turns.length}`))]);
}
