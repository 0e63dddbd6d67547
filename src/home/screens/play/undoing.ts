import { isKey } from '../../../common/screens/entry.js';
import type { Language } from '../../../engine/language.js';
import { itemAt } from '../../../engine/lists.js';
import { play, stateOf, undo } from '../../../engine/moves.js';
import { GAME_RULES, type GameLog } from '../../rules/play/course.js';
import { isBuilding, type Move, moverOf } from '../../rules/play/game.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { PLAY_WORDS } from '../../words/play.js';
import { arrivedAt, focused, gameOf, type Handler, type Play, type PlayStep, remarking } from './state.js';

interface Undo {
  readonly log: GameLog;
  readonly move: Move;
  /** What the undo cannot make anyone forget. */
  readonly seen: 'tile' | 'wishes' | 'points' | undefined;
}

/** Back to before the last move of a person: the bots' moves after it go too. */
export function nextUndo(state: Play): Undo | undefined {
  const { moves, states, setup } = state.log;
  const index = moves.findLastIndex((_, at) => !moverOf(itemAt(states, at))?.bot);
  const move = moves[index];
  if (move === undefined) return undefined;
  const log = undo(state.log, moves.length - index);
  const before = stateOf(log);
  const isBlind = setup.variant === 'full';
  if (move.move === 'take') return { log, move, seen: 'tile' };
  if (isBlind && before.phase === 'family') return { log, move, seen: 'wishes' };
  const isReopening = isBuilding(before) && !isBuilding(gameOf(state));
  return { log, move, seen: isReopening && !setup.isBox ? 'points' : undefined };
}

function undid(state: Play, { log, move, seen }: Undo, lang: Language): PlayStep {
  const words = PLAY_WORDS[lang];
  const { seat } = stateOf(log);
  const takenBack = state.takenBack.map((count, index) => count + Number(seen === 'tile' && index === seat));
  const remark = words.undone(words.moves[move.move]);
  // What was announced to the table leaves the laptop in anybody's hands.
  const isHandedOver = state.isHandedOver && seen === undefined;
  return arrivedAt({ ...state, takenBack, remark, isHandedOver }, log, [...state.undone, move]);
}

/** An undo that takes back something seen is announced first. */
export function askedToUndo(state: Play, lang: Language): PlayStep {
  const next = nextUndo(state);
  if (next === undefined) return remarking(state, PLAY_WORDS[lang].nothingToUndo);
  return next.seen ? focused(state, { on: 'undoing' }) : undid(state, next, lang);
}

export const announcing: Handler = (state, event, { lang }) => {
  const next = nextUndo(state);
  if (next && isKey(event, 'enter')) return undid(state, next, lang);
  return isKey(event, 'escape') ? focused(state) : { state };
};

export function redid(state: Play, lang: Language): PlayStep {
  const move = state.undone.at(-1);
  if (move === undefined) return remarking(state, EDITOR_WORDS[lang].nothingToRedo);
  const log = play(GAME_RULES, state.log, move);
  // Bots of another release may have played otherwise this time.
  return log.ok ? arrivedAt(state, log.value, state.undone.slice(0, -1)) : redid({ ...state, undone: [] }, lang);
}
