import { digitOf, edited, goesOn, isKey, movedCursor } from '../../common/screens/entry.js';
import type { ScreenEvent } from '../../common/screens/screen.js';
import { itemAt } from '../../engine/lists.js';
import { nameKey } from '../../engine/spelling.js';
import { dealOf, type Match, type Phase } from '../referee/match.js';
import { narratorOf, type RoundResult, scoringOrder, settleGame } from '../rules/game.js';
import type { Stride } from '../rules/trail.js';
import { typedCard, typedPose } from './entries.js';
import { narrationOf } from './narration.js';
import { focused, made, matchOf, type Play, type PlayStep } from './play-state.js';

export type Handler = (state: Play, event: ScreenEvent<unknown>) => PlayStep;

const COUNTDOWN = 3;
const MOVE_MS = 800;
export const HALF_TIME_CHOICES = ['full', 'basic'] as const;

/** Everyone but the narrator, in the order of their numbers. */
export function candidatesOf({ game, round }: Match): number[] {
  return game.players.flatMap((_, player) => (player === narratorOf(game, round) ? [] : [player]));
}

export function lastRoundOf({ game }: Match): RoundResult {
  return itemAt(settleGame(game).rounds, game.rounds.length - 1);
}

/** The strides that are shown together: a bush's two figures, or all that catch up. */
export function wavesOf({ strides }: RoundResult): Stride[][] {
  const waves = new Map<string, Stride[]>();
  for (const stride of strides) {
    const key = `${stride.cause} ${stride.cause === 'catch-up' ? stride.animal : stride.player}`;
    waves.set(key, [...(waves.get(key) ?? []), stride]);
  }
  return [...waves.values()];
}

export function moving(state: Play, shown: number, now: number): Play {
  const isOver = state.pace === 0 || shown > wavesOf(lastRoundOf(matchOf(state))).length;
  return {
    ...state,
    focus: isOver ? { on: 'phase' } : { on: 'moving', shown, nextAt: now + Math.min(state.pace, MOVE_MS) },
  };
}

function narrating(state: Play, now: number): Play {
  const { drawn } = dealOf(matchOf(state));
  return focused(state, {
    on: 'narration',
    narration: narrationOf({ drawn, poem: state.poem, pace: state.pace }, now, COUNTDOWN),
  });
}

/** A player's place in a list, by their number or the first letter of their name; the next such after `cursor`. */
function pickedAmong(
  listed: readonly number[],
  cursor: number,
  state: Play,
  event: ScreenEvent<unknown>,
): number | undefined {
  if (event.type !== 'text') return movedCursor(cursor, listed.length, event);
  const { players } = matchOf(state).game;
  const named = listed.flatMap((player, index) =>
    nameKey(itemAt(players, player)).startsWith(event.text.toLowerCase()) ? [index] : [],
  );
  const numbered = listed.indexOf((digitOf(event.text) ?? 0) - 1);
  return named.find((index) => index > cursor) ?? named[0] ?? (numbered < 0 ? undefined : numbered);
}

const bet: Handler = (state, event) => {
  const candidates = candidatesOf(matchOf(state));
  if (!isKey(event, 'enter')) {
    return { state: { ...state, cursor: pickedAmong(candidates, state.cursor, state, event) ?? state.cursor } };
  }
  const step = made(state, { move: 'bet', player: itemAt(candidates, state.cursor) });
  return matchOf(step.state).phase === 'deal' ? { ...step, state: narrating(step.state, event.now) } : step;
};

/** Edits the entry. A key that would send it has found it incomplete. */
export const typed: Handler = (state, event) => {
  if (isKey(event, 'enter')) return { state: { ...state, isRefused: state.entry !== '' } };
  const entry = isKey(event, 'escape') ? '' : edited(state.entry, event, 24)?.trimStart();
  return { state: entry === undefined ? state : { ...state, entry, isRefused: false, remark: undefined } };
};

const card: Handler = (state, event) => {
  const { value } = typedCard(state);
  const isSent = isKey(event, 'enter') || (event.type === 'text' && /^[ ,;]$/.test(event.text));
  return isSent && value ? made(state, { move: 'card', card: value }) : typed(state, event);
};

const pose: Handler = (state, event) => {
  const { value } = typedPose(state);
  if (!value || !isKey(event, 'enter')) return typed(state, event);
  const step = made(state, { move: 'pose', pose: value });
  return matchOf(step.state).phase === 'scores' ? { ...step, state: moving(step.state, 0, event.now) } : step;
};

const scores: Handler = (state, event) => {
  const { focus } = state;
  // The first Enter only closes what is open, so that a doubled one cannot skip the scores.
  if (goesOn(event)) return focus.on === 'phase' ? made(state, { move: 'next' }) : { state: focused(state) };
  if (isKey(event, 'escape')) return { state: focused(state) };
  const { game, round } = matchOf(state);
  const from = focus.on === 'reasons' ? focus.turn : isKey(event, 'up') ? 0 : -1;
  const turn = pickedAmong(scoringOrder(game, round), from, state, event);
  return { state: turn === undefined ? state : focused(state, { on: 'reasons', turn }) };
};

const halfTime: Handler = (state, event) => {
  if (isKey(event, 'enter')) return made(state, { move: 'level', level: itemAt(HALF_TIME_CHOICES, state.cursor) });
  return { state: { ...state, cursor: movedCursor(state.cursor, HALF_TIME_CHOICES.length, event) ?? state.cursor } };
};

export const PHASE_HANDLERS: Readonly<Record<Phase, Handler>> = {
  bet,
  deal: (state, event) => ({ state: goesOn(event) ? narrating(state, event.now) : state }),
  card,
  pose,
  scores,
  'half-time': halfTime,
  over: (state, event) => ({ state, isDone: isKey(event, 'enter') }),
};
