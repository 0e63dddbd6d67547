import { itemAt } from '../../../engine/lists.js';
import type { KeyHint, RenderContext } from '../../../shared/text/render.js';
import { isContinueKey, textOf } from '../../../shared/text/screen.js';
import { EDITOR_WORDS } from '../../build/words.js';
import { isDrafting } from '../../referee/play/state.js';
import { clockText } from '../../words/hourglass.js';
import { PLAY_WORDS } from '../../words/play.js';
import { timeLeft } from './clocks.js';
import { isPrivate, mustBegin } from './laptop.js';
import { nameAt, notice, phaseLayout, type Scene, takenBackLines } from './scene.js';
import { heldBy, type PlayState, withWarning } from './state.js';

function builderAdvice(state: PlayState, seat: number, { lang }: RenderContext): string[] {
  const words = PLAY_WORDS[lang];
  const { isBox, variant, phase, seats } = state.view;
  const name = nameAt(state, seat);
  const { roomsBuilt, isFrozen } = itemAt(seats, seat);
  const task = isFrozen ? EDITOR_WORDS[lang].frozen : isBox ? words.toEnter(name) : words.toBuild;
  const limit = roomsBuilt === 0 ? words.oneRoom : words.noMoreRooms;
  return [
    phase === 'mending' ? words.toMend(name) : task,
    ...(state.hotSeat.game.viewFor(seat).own?.roomLimit ? [limit] : []),
    ...(isBox ? [words.realBox] : []),
    ...(variant === 'full' ? [isBox ? words.doorTokens : words.doorsCount] : []),
  ];
}

/** Shows nothing private. A private turn opens with Space alone, so that the last player's doubled Enter shows nothing. */
export function handoverScene(seat: number): Scene {
  return {
    update: (state, event, { lang }) => {
      const { view, hotSeat: laptop } = state;
      if (!(isPrivate(view) ? textOf(event) === ' ' : isContinueKey(event))) return { state };
      const isRefused = mustBegin(view, seat) && !laptop.game.play([{ by: 'table', move: 'begin', seat }]).ok;
      return isRefused ? withWarning(state, PLAY_WORDS[lang].paused) : { state: heldBy(state, seat) };
    },
    view: (state, look) => {
      const words = PLAY_WORDS[look.lang];
      const { view } = state;
      const name = nameAt(state, seat);
      const left = timeLeft(state, seat);
      const limit = mustBegin(view, seat) && view.hourglass === null ? words.timeLimit : words.timeLeft;
      const sentences = [
        ...(isPrivate(view) ? [words.lookAway] : []),
        ...(isDrafting(view) ? [] : builderAdvice(state, seat, look)),
        ...(left === undefined ? [] : [limit(clockText(left))]),
        ...takenBackLines(state, look),
      ];
      if (!isPrivate(view)) return phaseLayout(state, notice(words.yourTurn(name), sentences, look), look);
      const hints: KeyHint[] = [[EDITOR_WORDS[look.lang].space, words.iAm(name)]];
      return phaseLayout(state, notice(words.passTo(name), sentences, look), look, hints);
    },
  };
}
