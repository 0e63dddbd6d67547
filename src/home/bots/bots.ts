import { play, stateOf } from '../../engine/moves.js';
import { unwrap } from '../../engine/result.js';
import { type Dice, diceFor } from '../../engine/shuffle.js';
import { namedDoors, placing } from '../rules/edits.js';
import { builtRooms, type Plan } from '../rules/plan.js';
import { GAME_RULES, type GameLog } from '../rules/play/course.js';
import { type BotLevel, type Game, type Move, moverOf } from '../rules/play/game.js';
import { type Knowledge, knowledgeOf } from '../rules/play/knowledge.js';
import { type Solution, solve } from '../solver/solve.js';
import { type Drafter, easyDrafter, strongDrafter } from './drafters.js';

export interface Bot {
  readonly draft: Drafter;
  /** The solver's budget. Steps rather than seconds, so that a seed plays alike on every machine. */
  readonly steps: number;
}

export const BOTS: Readonly<Record<BotLevel, Bot>> = {
  easy: { draft: easyDrafter, steps: 1_000 },
  strong: { draft: strongDrafter, steps: 10_000 },
};

const STEPS_TO_FIND_ANY_HOUSE = 100_000;

/** The best house within the budget; without any by then, the first one after it. */
function houseWithin(hand: Plan, steps: number): Solution | undefined {
  let found: Solution | undefined;
  let taken = 0;
  for ({ best: found } of solve(hand)) if (++taken > (found ? steps : STEPS_TO_FIND_ANY_HOUSE)) break;
  return found;
}

function building(hand: Plan, steps: number): Move[] {
  const best = houseWithin(hand, steps);
  if (best === undefined) return [{ move: 'done', doors: null, entrance: null }];
  const { plan } = best.house;
  const entrance = plan.rooms.find((_, index) => index === plan.entrance)?.id ?? null;
  return [...builtRooms(plan).map(placing), { move: 'done', doors: namedDoors(plan.rooms, plan.doors), entrance }];
}

/** A pick, or a whole house. */
function movesOf(bot: Bot, known: Knowledge, dice: Dice): Move[] {
  return known.phase === 'building' ? building(known.house, bot.steps) : [bot.draft(known, dice)];
}

/** The log after a bot has taken the turn of the seat to move. */
export function afterBotTurn(log: GameLog, bot: Bot): GameLog {
  const dice = diceFor(log.setup.seed, `bot-${log.moves.length}`);
  const moves = movesOf(bot, knowledgeOf(stateOf(log)), dice);
  return moves.reduce((before, move) => unwrap(play(GAME_RULES, before, move)), log);
}

/** Lets the seats' own bots play for as long as it is their turn and `mayGoOn`. */
export function afterBots(log: GameLog, mayGoOn: (game: Game) => boolean = () => true): GameLog {
  const game = stateOf(log);
  const level = mayGoOn(game) ? moverOf(game)?.bot : undefined;
  return level ? afterBots(afterBotTurn(log, BOTS[level]), mayGoOn) : log;
}

/** A game of bots alone, from wherever it stands to its end. */
export function playedOut(log: GameLog): GameLog {
  return afterBots(stateOf(log).phase === 'family' ? unwrap(play(GAME_RULES, log, { move: 'go-on' })) : log);
}
