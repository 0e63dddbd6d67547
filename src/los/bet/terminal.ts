import { printable } from '../../shared/text/grammar.js';
import { sideBySide, widestOf, wrapped } from '../../shared/text/layout.js';
import { isContinueKey, isKey } from '../../shared/text/screen.js';
import { raceLines } from '../art/race.terminal.js';
import {
  ANY_LANGUAGE,
  pickedAmong,
  playerMenuLines,
  roundHints,
  type Scene,
  withActions,
} from '../play/scene.terminal.js';
import { PLAY_WORDS } from '../play/words.js';
import { betModel } from './model.js';
import { BET_WORDS } from './words.js';

export const BET_SCENE: Scene = {
  onKey: (state, event) => {
    const { view, cursor } = state;
    const { bets, start } = betModel(view, ANY_LANGUAGE);
    const isConfirmed = bets.length > 0 ? isKey(event, 'enter') : isContinueKey(event);
    if (!isConfirmed) return { state: { ...state, cursor: pickedAmong(bets, cursor, view, event) ?? cursor } };
    // One key both bets and starts the poem.
    return withActions(
      state,
      [bets[cursor], start].flatMap((offer) => offer?.action ?? []),
    );
  },

  draw: ({ view, cursor }, height, context) => {
    const { lang, paint, width } = context;
    const { prompt, explanation, advice, race, bets } = betModel(view, lang);
    const question = wrapped(`${printable(prompt)} ${explanation || BET_WORDS[lang].enterStarts}`, width);
    const menu = playerMenuLines(bets, cursor, view, context);
    const adviceLines = advice ? wrapped(advice, Math.max(20, width - widestOf(menu) - 4)) : [];
    const below = [
      ...question.map((line) => paint.bold(line)),
      ...sideBySide([menu, adviceLines.map((line) => paint.dim(line))], bets.length > 0 ? 4 : 0),
    ];
    const rows = height - below.length;
    return [...(rows > view.present.length ? raceLines(race, { ...context, height: rows }) : []), ...below];
  },

  hints: (state, lang) => {
    const { keys } = PLAY_WORDS[lang];
    if (state.view.phase === 'ready') return roundHints(state, lang, ['Enter', keys.start]);
    return roundHints(state, lang, ['↑↓', keys.choose], ['Enter', keys.bet]);
  },
};
