import { range } from '../../engine/lists.js';
import { begin, stateOf } from '../../engine/log.js';
import { type Result, unwrap } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import { buildingHouse } from '../bots/bots.js';
import { afterNextTurn } from '../bots/driver.js';
import { HOME_RULES } from '../play/rulebook/rulebook.js';
import { type DealError, dealtSetup, firstSeat, type Setup } from '../play/rulebook/setup.js';
import type { Client } from '../rules/family.js';
import type { HouseRules } from '../rules/house-rules.js';
import { builtRooms, type GameSet, type Plan, piecesOf, type Variant } from '../rules/plan.js';
import { scoreHouse } from '../rules/scoring.js';
import type { Piece } from '../rules/tile.js';
import { judgeWish, type WishLine, wishLinesOf } from '../rules/wishes.js';
import { slotOf } from '../set/faults.js';
import { finish } from '../solver/search.js';

// The games of bots that a report is made from. Each depends on nothing but the terms and its own number.

/** A ninth of a strong bot's budget. It loses a point or less, and more games tell more than better houses do. */
const STEPS = 2_000;

export interface Terms {
  readonly variant: Variant;
  readonly rules: HouseRules;
  readonly bots: number;
  readonly seed: string;
}

/** Pieces are named by `keyOf`, and lines of cards by `lineKeyOf`. */
export interface SeatRecord {
  readonly plot: string;
  /** 0 without a legal house. */
  readonly total: number;
  readonly hand: readonly string[];
  readonly built: readonly string[];
  /** Of every card in the set, dealt or not, the wishes that the house meets and the dislikes that it avoids. */
  readonly pleases: ReadonlySet<string>;
}

export interface GameRecord {
  readonly family: readonly string[];
  /** In the order in which they draft. */
  readonly seats: readonly SeatRecord[];
}

/** A set that replaces a piece may spell its code otherwise. */
export function keyOf({ code }: { readonly code?: string | undefined }): string {
  return wordKey(String(code));
}

export function lineKeyOf(line: WishLine): string {
  return `${keyOf(line.client)} ${slotOf(line)}`;
}

/** All but those that only people can judge. */
export function measurableLines(clients: readonly Client[], { variant, rules }: Terms): WishLine[] {
  return clients
    .flatMap((client) => wishLinesOf([client], variant, rules))
    .filter(({ wish }) => wish.form !== 'judged');
}

export function setupOf(set: GameSet, { variant, rules, bots, seed }: Terms, game = 0): Result<Setup, DealError> {
  const options = {
    set,
    variant,
    rules,
    seed: `${seed}-${game}`,
    isBox: false,
    isOpenDraft: false,
    seconds: undefined,
  };
  return dealtSetup(
    options,
    range(bots).map((seat) => ({ name: String(seat + 1), bot: 'strong' })),
  );
}

function draftedHands(setup: Setup): Plan[] {
  let log = begin(HOME_RULES, setup);
  while (stateOf(log).phase !== 'building') log = afterNextTurn(log);
  const hands = stateOf(log).players.map(({ house }) => house);
  return [...hands.slice(firstSeat(setup)), ...hands.slice(0, firstSeat(setup))];
}

/** The set must pass `setupOf`. */
export function playGame(set: GameSet, terms: Terms, game: number): GameRecord {
  const setup = unwrap(setupOf(set, terms, game));
  const hands = draftedHands(setup);
  const houses = hands.map((hand) => {
    const rivalPlots = hands.filter((other) => other !== hand).map(({ plot }) => plot);
    return finish(buildingHouse(hand, rivalPlots, STEPS))?.house;
  });
  const lines = measurableLines(set.clients, terms);
  const keysOf = (pieces: readonly Piece[]): string[] => pieces.map(({ tile }) => keyOf(tile));
  const seats = hands.map((hand, seat): SeatRecord => {
    const house = houses[seat];
    const drafted = { plot: keyOf(hand.plot), hand: keysOf(piecesOf(hand)) };
    if (house === undefined) return { ...drafted, total: 0, built: [], pleases: new Set() };
    const rivals = houses.flatMap((other) => (other && other !== house ? other : []));
    const pleased = lines.filter((line) => (judgeWish(line, house, rivals).holds === true) !== line.isDislike);
    const { total } = scoreHouse(house, rivals);
    return { ...drafted, total, built: keysOf(builtRooms(house.plan)), pleases: new Set(pleased.map(lineKeyOf)) };
  });
  return { family: setup.family.map(keyOf), seats };
}
