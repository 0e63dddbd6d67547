import { itemAt } from '../../../engine/lists.js';
import type { Log, Rulebook } from '../../../engine/moves.js';
import { fail, ok, type Result } from '../../../engine/result.js';
import { diceFor, shuffled } from '../../../engine/shuffle.js';
import { applyEdit, type Edit, emptyPlan, ownsPiece } from '../edits.js';
import { checkHouse } from '../legality.js';
import { possibleDoors } from '../openings.js';
import { builtRooms, type Plan } from '../plan.js';
import { type WishLine, wishLinesOf } from '../wishes.js';
import { applyDraftMove, firstSeat, tilesInPlay } from './draft.js';
import { type Game, houseOf, isBuilding, type Move, type Refusal, type Setup, seatsFrom, withHouse } from './game.js';

// The course of a whole game: the family, the draft, building, mending and the wishes that players judge.

export type GameLog = Log<Setup, Game, Move>;

function start(setup: Setup): Game {
  const { variant, family, seats, isBox } = setup;
  return {
    setup,
    phase: 'family',
    seat: firstSeat(setup),
    faceDown: isBox ? [] : shuffled(tilesInPlay(setup), diceFor(setup.seed, 'tiles')),
    discarded: [],
    salvaged: [],
    passed: [],
    houses: seats.map(({ name, plot }) =>
      emptyPlan({ player: name, variant, plot, family, unused: isBox ? null : [] }),
    ),
    roomLimits: seats.map(() => Number.POSITIVE_INFINITY),
  };
}

function goOn(game: Game): Result<Game, Refusal> {
  const { phase, setup } = game;
  if (phase === 'family' && setup.isBox) return ok({ ...game, phase: 'paper' });
  if (phase === 'family') return ok({ ...game, phase: game.faceDown.length > 0 ? 'first-wave' : 'building' });
  if (phase === 'paper' && setup.variant === 'full') return ok({ ...game, phase: 'last-builder' });
  if (phase === 'paper' || phase === 'last-builder') return ok({ ...game, phase: 'building', seat: 0 });
  return fail({ code: 'out-of-turn' });
}

function isLegalAt({ houses }: Game, seat: number): boolean {
  const house = itemAt(houses, seat);
  return checkHouse({ ...house, doors: house.doors ?? possibleDoors(house) }, houses.slice(0, seat)).ok;
}

/** The next wish that the players have to judge in a house. */
export function openQuestion({ family, variant, judged }: Plan): WishLine | undefined {
  return wishLinesOf(family, variant).find(({ id, wish }) => wish.form === 'judged' && !(id in judged));
}

/** Once all have built: a person's illegal house, then a wish to judge, then the end. */
function nextChore(game: Game): Game {
  const { seats } = game.setup;
  const illegal = seats.findIndex(({ bot }, seat) => bot === undefined && !isLegalAt(game, seat));
  if (illegal >= 0) return { ...game, phase: 'mending', seat: illegal };
  const hasJudge = seats.some(({ bot }) => bot === undefined);
  const unjudged = hasJudge ? game.houses.findIndex(openQuestion) : -1;
  return unjudged >= 0 ? { ...game, phase: 'judging', seat: unjudged } : { ...game, phase: 'over', seat: 0 };
}

function finishHouse(game: Game, { doors, entrance }: Extract<Move, { move: 'done' }>): Result<Game, Refusal> {
  const doored = applyEdit(houseOf(game), { move: 'doors', doors });
  const house = doored.ok && entrance !== null ? applyEdit(doored.value, { move: 'entrance', id: entrance }) : doored;
  if (!house.ok) return house;
  const { setup, seat } = game;
  const done = withHouse(game, house.value);
  if (game.phase === 'mending') return isLegalAt(done, seat) ? ok(nextChore(done)) : fail({ code: 'still-illegal' });
  const limit = setup.seconds === undefined ? Number.POSITIVE_INFINITY : Math.max(1, builtRooms(house.value).length);
  const limited = { ...done, roomLimits: done.roomLimits.with(seat, limit) };
  const order = seatsFrom(setup.isBox ? 0 : firstSeat(setup), setup);
  const next = order[order.indexOf(seat) + 1];
  return ok(next === undefined ? nextChore(limited) : { ...limited, seat: next });
}

/** With drafted tiles a builder has just those, on the plot that was dealt. */
function isWithinHand(house: Plan, edit: Edit): boolean {
  if (edit.move === 'place' || edit.move === 'keep') return ownsPiece(house, edit.piece);
  return edit.move === 'doors' || edit.move === 'entrance';
}

function build(game: Game, edit: Edit): Result<Game, Refusal> {
  if (!game.setup.isBox && !isWithinHand(houseOf(game), edit)) return fail({ code: 'no-such-tile' });
  const house = applyEdit(houseOf(game), edit);
  if (!house.ok) return house;
  const isTooLarge = builtRooms(house.value).length > itemAt(game.roomLimits, game.seat);
  return isTooLarge ? fail({ code: 'no-more-rooms' }) : ok(withHouse(game, house.value));
}

function judge(game: Game, holds: boolean): Result<Game, Refusal> {
  const house = houseOf(game);
  const question = game.phase === 'judging' ? openQuestion(house) : undefined;
  if (question === undefined) return fail({ code: 'out-of-turn' });
  return ok(nextChore(withHouse(game, { ...house, judged: { ...house.judged, [question.id]: holds } })));
}

/** A paper house that was entered wrongly can be corrected after the scoring. */
function reopen(game: Game, seat: number): Result<Game, Refusal> {
  const house = game.phase === 'over' && game.setup.isBox ? game.houses[seat] : undefined;
  if (house === undefined) return fail({ code: 'out-of-turn' });
  return ok(withHouse({ ...game, phase: 'mending', seat }, { ...house, judged: {} }));
}

function apply(game: Game, move: Move): Result<Game, Refusal> {
  switch (move.move) {
    case 'go-on':
      return goOn(game);
    case 'take':
    case 'discard':
    case 'salvage':
    case 'pass':
      return applyDraftMove(game, move);
    case 'judge':
      return judge(game, move.holds);
    case 'reopen':
      return reopen(game, move.seat);
    default:
      if (!isBuilding(game)) return fail({ code: 'out-of-turn' });
      return move.move === 'done' ? finishHouse(game, move) : build(game, move);
  }
}

export const GAME_RULES: Rulebook<Setup, Game, Move, Refusal> = { start, apply };
