import type { Actor } from '../../../engine/rulebook.js';
import { MEASURE_WORDS } from '../../formats/notation.js';
import type { Family } from '../../rules/family.js';
import type { HouseRules } from '../../rules/house-rules.js';
import { isKnownItem } from '../../rules/names.words.js';
import { type AvailablePieces, availablePieces } from '../../rules/own-box.js';
import { builtRooms, type Plan, type PlanWithDoors, type Plot, type Variant } from '../../rules/plan.js';
import type { Tile } from '../../rules/tile.js';
import { withDoorsPlaced } from '../../solver/verdict.js';
import { housesBefore, nextQuestion, type Question, roomLimit } from './building.js';
import { mayTurnHourglass, timeLeftAt } from './clocks.js';
import { mayPass, tilesInHand } from './draft.js';
import { type BotLevel, firstSeat, handSize, tilesInPlay } from './setup.js';
import {
  type DraftTurn,
  isBuilding,
  isDrafting,
  type Phase,
  type Pile,
  type Player,
  pilesOf,
  playerAt,
  type SeatStatus,
  type Seen,
  type State,
} from './state.js';

/** What everyone knows of a seat. */
export interface SeatView {
  readonly name: string;
  readonly bot: BotLevel | null;
  readonly plot: Plot;
  /** The game waits for every seat that is not `idle`. */
  readonly status: SeatStatus;
  readonly hasPassed: boolean;
  /** Discards count as held until all are turned up. */
  readonly tilesHeld: number;
  readonly roomsBuilt: number;
  /** Only during an open draft. */
  readonly hand: readonly Tile[] | null;
  /** Milliseconds of the time limit; null without one, and outside the building. */
  readonly timeLeft: number | null;
  /** Null unless the builder's own clock is running. */
  readonly deadline: number | null;
  /** Only doors and the entrance may move. */
  readonly isFrozen: boolean;
}

/** What only the seat itself knows. */
export interface OwnView {
  readonly seat: number;
  /** The hand is its `unused`. While the family is hidden, its clients have only their roles. */
  readonly house: Plan;
  /** Chosen, but not turned up yet. */
  readonly discards: readonly Tile[];
  readonly mayPass: boolean;
  /** The most rooms that the house may have, while it is mended after a race against time. */
  readonly roomLimit: number | null;
  /** With paper tiles, the houses whose tiles this one may not use. */
  readonly earlier: readonly Plan[];
  /** What a drafting bot counts: the box's tiles that it has not seen, in the box's order. Empty for a person. */
  readonly unseen: readonly Tile[];
}

/** Plain JSON. Times are on the game's clock. It never holds the order of the piles, nor the seed before the end. */
export interface View {
  readonly phase: Phase;
  readonly variant: Variant;
  readonly rules: HouseRules;
  readonly isBox: boolean;
  readonly isOpenDraft: boolean;
  readonly seconds: number | null;
  readonly firstSeat: number;
  /** How many tiles the first wave gives. */
  readonly handSize: number;
  readonly seats: readonly SeatView[];
  /** Null while it is hidden. */
  readonly family: Family | null;
  /** When the sand runs out, while an hourglass is running. */
  readonly hourglass: number | null;
  readonly mayTurnHourglass: boolean;
  readonly piles: readonly Pile[];
  /** Face up. This and `turns` are empty outside the draft. */
  readonly discarded: readonly Tile[];
  readonly turns: readonly DraftTurn[];
  /** While paper houses are entered, the tiles and plots that they may name. */
  readonly box: AvailablePieces | null;
  /** Meanwhile, the players' own items that the wishes name, which a described tile may hold. */
  readonly wishedItems: readonly string[];
  readonly question: (Question & { readonly house: PlanWithDoors }) | null;
  /** What the table has to be told before it takes back the last move. */
  readonly seen: Seen | null;
  readonly result: { readonly houses: readonly PlanWithDoors[]; readonly seed: string } | null;
  /** Null for the table. */
  readonly own: OwnView | null;
}

function isFamilyShown({ setup, phase }: State): boolean {
  return setup.variant === 'first' || phase === 'family' || phase === 'judging' || phase === 'over';
}

/** A client's name or code would give its card away. */
function asShown(house: Plan, state: State): Plan {
  return isFamilyShown(state) ? house : { ...house, family: house.family.map(({ role }) => ({ role, wishes: [] })) };
}

function seatView(player: Player, state: State, time: number): SeatView {
  const { house, bot, status, hasPassed, discards, deadline, isFrozen } = player;
  const held = [...tilesInHand(house), ...discards];
  const isOpen = state.setup.isOpenDraft && isDrafting(state);
  return {
    name: house.player,
    bot,
    plot: house.plot,
    status,
    hasPassed,
    tilesHeld: held.length,
    roomsBuilt: builtRooms(house).length,
    // In the box's order, which does not tell what is about to be discarded.
    hand: isOpen ? state.setup.set.tiles.filter((tile) => held.includes(tile)) : null,
    timeLeft: state.phase === 'building' ? timeLeftAt(player, time) : null,
    deadline,
    isFrozen,
  };
}

function unseenBy({ house, discards }: Player, { setup, discarded, turns }: State): Tile[] {
  const shown = turns.map((turn) => (turn.move === 'pass' ? null : turn.tile));
  const seen = new Set([...tilesInHand(house), ...discards, ...discarded, ...shown]);
  return tilesInPlay(setup).filter((tile) => !seen.has(tile));
}

function ownView(state: State, seat: number): OwnView {
  const player = playerAt(state, seat);
  return {
    seat,
    house: asShown(player.house, state),
    discards: player.discards,
    mayPass: state.phase === 'second-wave' && mayPass(player.house),
    roomLimit: roomLimit(state, seat),
    earlier: housesBefore(state, seat).map((house) => asShown(house, state)),
    unseen: player.bot && isDrafting(state) ? unseenBy(player, state) : [],
  };
}

function boxOf({ setup, players }: State): AvailablePieces {
  const set = { tiles: tilesInPlay(setup), plots: setup.set.plots };
  return availablePieces(
    set,
    setup.kept,
    players.map(({ house }) => house),
  );
}

/** Only those that we have no word for: the rest are always offered, and so give no wish away. */
function ownItemsOf(family: Family): string[] {
  const named = family
    .flatMap(({ wishes, dislike }) => (dislike ? [...wishes, dislike] : wishes))
    .map((wish) =>
      wish.form === 'judged'
        ? undefined
        : wish.form === 'room'
          ? wish.with
          : wish.form === 'item'
            ? wish.item
            : wish.most,
    );
  return [...new Set(named)]
    .flatMap((item) => (item && !isKnownItem(item) && !MEASURE_WORDS.find(item) ? item : []))
    .sort();
}

export function viewFor(state: State, viewer: Actor, time: number): View {
  const { setup, phase, players } = state;
  const question = phase === 'judging' ? nextQuestion(state) : undefined;
  return {
    phase,
    variant: setup.variant,
    rules: setup.rules,
    isBox: setup.isBox,
    isOpenDraft: setup.isOpenDraft,
    seconds: setup.seconds ?? null,
    firstSeat: firstSeat(setup),
    handSize: handSize(setup),
    seats: players.map((player) => seatView(player, state, time)),
    family: isFamilyShown(state) ? setup.family : null,
    hourglass: state.hourglass,
    mayTurnHourglass: mayTurnHourglass(state),
    piles: isDrafting(state) ? pilesOf(state.faceDown) : [],
    discarded: isDrafting(state) ? state.discarded : [],
    turns: isDrafting(state) ? state.turns : [],
    box: setup.isBox && isBuilding(state) ? boxOf(state) : null,
    wishedItems: setup.isBox && isBuilding(state) ? ownItemsOf(setup.family) : [],
    question: question ? { ...question, house: withDoorsPlaced(playerAt(state, question.seat).house) } : null,
    seen: state.seen,
    result: phase === 'over' ? { houses: players.map(({ house }) => withDoorsPlaced(house)), seed: setup.seed } : null,
    own: viewer === 'table' ? null : ownView(state, viewer),
  };
}
