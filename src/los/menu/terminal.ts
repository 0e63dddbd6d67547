import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import { printable } from '../../shared/text/grammar.js';
import { paragraphs, wrapped } from '../../shared/text/layout.js';
import { entryLine, menuLines } from '../../shared/text/render.js';
import { edited, isKey, movedCursor } from '../../shared/text/screen.js';
import {
  ANY_LANGUAGE,
  changePace,
  focused,
  keyHints,
  type PlayState,
  pickedAmong,
  playerMenuLines,
  type Scene,
  withActions,
} from '../play/scene.terminal.js';
import type { Message } from '../play/words.js';
import { joinModel, leaveModel, menuModel } from './model.js';
import { MENU_WORDS } from './words.js';

const title = ({ view }: PlayState, lang: Language): string => menuModel(view, lang).title;

/** The first row goes back to the game, and the model's items follow. */
export const MENU_SCENE: Scene = {
  title,

  onKey: (state, event) => {
    const { view, cursor } = state;
    const { items, pace } = menuModel(view, ANY_LANGUAGE);
    if (pace && isKey(event, 'left', 'right')) return changePace(state, isKey(event, 'right') ? 'faster' : 'slower');
    if (!isKey(event, 'enter'))
      return { state: { ...state, cursor: movedCursor(cursor, items.length + 1, event) ?? cursor } };
    const item = items[cursor - 1];
    if (item === undefined) return { state: focused(state) };
    if ('opens' in item) return { state: focused(state, { on: item.opens }) };
    return withActions(state, [item.action], item.action.move === 'redeal' ? { code: 'dealt-afresh' } : undefined);
  },

  draw: ({ view, cursor }, _height, context) => {
    const { lang, paint } = context;
    const { items, pace, note } = menuModel(view, lang);
    const rows = menuLines([MENU_WORDS[lang].back, ...items.map(({ label }) => label)], cursor, context);
    const paceLines = pace ? [`  ${pace.text}   ${paint.dim(`← ${pace.slower.label}  → ${pace.faster.label}`)}`] : [];
    return ['', ...paragraphs(rows, paceLines, note ? [`  ${paint.dim(note)}`] : [])];
  },

  hints: (_state, lang) => keyHints(lang, { '↑↓': 'choose', Enter: 'confirm', Esc: 'close', 'Ctrl-C': 'quit' }),
};

/** The arrows fill in the names of those who are out. */
export const JOIN_SCENE: Scene = {
  title,

  onKey: (state, event) => {
    const { returning, longestName, join } = joinModel(state.view, ANY_LANGUAGE);
    const name = tidyName(state.entry);
    const choices = ['', ...returning.map((offer) => offer.name)];
    const chosen = Math.max(0, choices.map(nameKey).indexOf(nameKey(name)));
    if (isKey(event, 'enter')) {
      const message: Message = chosen > 0 ? { code: 'back', name: itemAt(choices, chosen) } : { code: 'joined', name };
      return name === '' ? { state } : withActions(state, [join(name)], message);
    }
    const moved = choices.length > 1 ? movedCursor(chosen, choices.length, event) : undefined;
    const entry = moved === undefined ? edited(state.entry, event, longestName) : choices[moved];
    return { state: { ...state, entry: entry ?? state.entry, message: undefined } };
  },

  draw: ({ view, entry }, _height, context) => {
    const { question, note, returning, returningTitle } = joinModel(view, context.lang);
    const names = returning.map(({ name }) => printable(name)).join(', ');
    const notes = names ? [note, `${returningTitle} ${names}`] : [note];
    return ['', entryLine(question, entry, context), '', ...notes.flatMap((text) => wrapped(text, context.width))];
  },

  hints: ({ view }, lang) => {
    const hasChoice = joinModel(view, lang).returning.length > 0;
    return keyHints(lang, { Enter: 'confirm', ...(hasChoice && { '↑↓': 'choose' }), Esc: 'cancel' });
  },
};

export const LEAVE_SCENE: Scene = {
  title,

  onKey: (state, event) => {
    const { view, cursor } = state;
    const { players } = leaveModel(view, ANY_LANGUAGE);
    const chosen = players[cursor];
    if (isKey(event, 'enter') && chosen)
      return withActions(state, [chosen.action], { code: 'left', name: chosen.name });
    return { state: { ...state, cursor: pickedAmong(players, cursor, view.game, event) ?? cursor } };
  },

  draw: ({ view, cursor }, _height, context) => {
    const { question, players } = leaveModel(view, context.lang);
    return ['', context.paint.bold(question), ...playerMenuLines(players, cursor, view.game, context)];
  },

  hints: (_state, lang) => keyHints(lang, { '↑↓': 'choose', Enter: 'confirm', Esc: 'cancel' }),
};
