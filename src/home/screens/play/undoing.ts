import type { Language } from '../../../engine/language.js';
import { itemAt } from '../../../engine/lists.js';
import type { Actor } from '../../../engine/rulebook.js';
import { isKey } from '../../../shared/text/screen.js';
import { EDITOR_WORDS } from '../../build/words.js';
import { isEdit, movesOnlyDoors } from '../../referee/play/building.js';
import type { Move } from '../../referee/play/moves.js';
import { movesToUndo, undoForAll } from '../../referee/play/seat.js';
import { PLAY_WORDS } from '../../words/play.js';
import { nameAt, notice, phaseLayout, type Scene } from './scene.js';
import { heldBy, type PlayState, type PlayStep, withFocus, withWarning } from './state.js';

function undone(state: PlayState, { move }: Move, lang: Language): PlayStep {
  return withWarning(state, PLAY_WORDS[lang].undone(PLAY_WORDS[lang].moves[move]));
}

/** Whether it laid or lifted a tile for a builder who may now only move doors. */
function isBeyondRedo({ view }: PlayState, move: Move): boolean {
  return move.by !== 'table' && itemAt(view.seats, move.by).isFrozen && isEdit(move) && !movesOnlyDoors(move);
}

/** A builder's own step is taken back for them alone where the table's undo would cost others their moves. */
export function undo(state: PlayState, lang: Language): PlayStep {
  const { game, host } = state.hotSeat;
  const seat = state.view.own?.seat;
  const moves = movesToUndo(game);
  const [first] = moves;
  const [own] = seat !== undefined && (host || moves.some(({ by }) => by !== seat)) ? game.wouldUndo(seat) : [];
  if (own) return game.undo(own.by).ok ? undone(state, own, lang) : withWarning(state, PLAY_WORDS[lang].paused);
  if (first === undefined) return withWarning(state, PLAY_WORDS[lang].nothingToUndo);
  if (state.view.seen || host || isBeyondRedo(state, first)) return withFocus(state, { on: 'undoing' });
  undoForAll(game);
  const after = first.by === seat ? withFocus(state).state : heldBy(state, 'table');
  return undone(after, first, lang);
}

/** Whose undo Ctrl-Y would bring back. */
export function redoActor({ hotSeat: laptop, view }: PlayState): Actor | undefined {
  return ['table' as const, ...(view.own ? [view.own.seat] : [])].find((actor) => laptop.game.canRedo(actor));
}

export function redo(state: PlayState, lang: Language): PlayStep {
  const actor = redoActor(state);
  const isRedone = actor !== undefined && state.hotSeat.game.redo(actor).ok;
  return isRedone ? withFocus(state) : withWarning(state, EDITOR_WORDS[lang].nothingToRedo);
}

/** An undo that takes back something seen, a phone's move or one that cannot be made again is announced first. */
export const CONFIRM_UNDO: Scene = {
  hasOwnKeys: true,
  update: (state, event, { lang }) => {
    const [first] = isKey(event, 'enter') ? movesToUndo(state.hotSeat.game) : [];
    if (first === undefined) return isKey(event, 'enter', 'escape') ? withFocus(state) : { state };
    undoForAll(state.hotSeat.game);
    // What was announced to the table leaves the laptop in anybody's hands.
    return undone({ ...state, view: { ...state.view, own: null }, focus: { on: 'phase' } }, first, lang);
  },
  view: (state, look) => {
    const words = PLAY_WORDS[look.lang];
    const { seen } = state.view;
    const [first] = movesToUndo(state.hotSeat.game);
    const sentences = [
      ...(first && first.by !== 'table' ? [words.takesBack(nameAt(state, first.by), words.moves[first.move])] : []),
      ...(first && isBeyondRedo(state, first) ? [words.tooLateToRedo(nameAt(state, Number(first.by)))] : []),
      ...(seen ? [seen.what === 'tile' ? words.seen.tile(nameAt(state, seen.seat)) : words.seen[seen.what]()] : []),
    ];
    return phaseLayout(state, notice(words.undoing, sentences, look), look, [
      ['Enter', words.keys.takeBack],
      ['Esc', EDITOR_WORDS[look.lang].keys.cancel],
    ]);
  },
};
