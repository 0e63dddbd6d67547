import { itemAt } from '../../engine/lists.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import { paragraphs, wrapped } from '../../shared/text/layout.js';
import { entryLine, menuLines, type RenderContext } from '../../shared/text/render.js';
import { edited, isKey, movedCursor } from '../../shared/text/screen.js';
import { numberOf, pickedAmong } from '../bet/terminal.js';
import { isOffered, type MenuChoice, menuChoicesOf } from '../play/moves.js';
import { focused, type Handler, type KeyResult, type PlayState, withActions } from '../play/state.terminal.js';
import type { MatchView } from '../play/view.js';
import type { Message } from '../play/words.js';
import { nameOf } from '../replay/round.model.js';
import { faster, slower } from '../rules/narration.js';
import { absenteesOf, LONGEST_NAME } from '../rules/table.js';
import { MENU_WORDS } from './words.js';

// What happens at a table besides the rounds: coming and going, a fresh deal, the pace, an early end.

const choicesOf = (view: MatchView): (MenuChoice | 'back')[] => ['back', ...menuChoicesOf(view)];

/** The focus stays where it is. */
export function paced(state: PlayState, isFaster: boolean): KeyResult {
  const pace = (isFaster ? faster : slower)(state.view.pace);
  return {
    state: { ...state, remark: { code: 'pace', pace } },
    actions: pace === state.view.pace ? [] : [{ move: 'pace', pace }],
  };
}

const choosing: Handler = (state, event) => {
  const choices = choicesOf(state.view);
  if (isKey(event, 'left', 'right') && !state.view.isBox) return paced(state, isKey(event, 'right'));
  if (!isKey(event, 'enter'))
    return { state: { ...state, cursor: movedCursor(state.cursor, choices.length, event) ?? state.cursor } };
  const choice = choices[state.cursor] ?? 'back';
  if (choice === 'back') return { state: focused(state) };
  if (choice === 'join' || choice === 'leave') return { state: focused(state, { on: choice }) };
  if (choice === 'redeal') return withActions(state, [{ move: choice }], { code: 'dealt-afresh' });
  return withActions(state, [choice === 'lesson' ? { move: choice, page: 0 } : { move: choice }]);
};

const absentNames = ({ game }: MatchView): string[] => absenteesOf(game).map((player) => itemAt(game.players, player));

/** The arrows fill in the names of those who are out, since one that is spelt otherwise would be a newcomer's. */
const joining: Handler = (state, event) => {
  const name = tidyName(state.entry);
  const choices = ['', ...absentNames(state.view)];
  const chosen = Math.max(0, choices.map(nameKey).indexOf(nameKey(name)));
  if (isKey(event, 'enter')) {
    const remark: Message = chosen > 0 ? { code: 'back', name: itemAt(choices, chosen) } : { code: 'joined', name };
    return name === '' ? { state } : withActions(state, [{ move: 'join', name }], remark);
  }
  const moved = choices.length > 1 ? movedCursor(chosen, choices.length, event) : undefined;
  const entry = moved === undefined ? edited(state.entry, event, LONGEST_NAME) : choices[moved];
  return { state: { ...state, entry: entry ?? state.entry, remark: undefined } };
};

const leaving: Handler = (state, event) => {
  const { game } = state.view;
  const player = game.present[state.cursor];
  if (isKey(event, 'enter') && player !== undefined)
    return withActions(state, [{ move: 'leave', player }], { code: 'left', name: itemAt(game.players, player) });
  return { state: { ...state, cursor: pickedAmong(game.present, state.cursor, game, event) ?? state.cursor } };
};

export const MENU_HANDLERS = { menu: choosing, join: joining, leave: leaving } as const;

export function menuBody({ view, cursor }: PlayState, _height: number, look: RenderContext): string[] {
  const words = MENU_WORDS[look.lang];
  const choices = choicesOf(view).map((choice) => words.choices[choice]);
  const pace = `  ${words.pace(view.pace)}   ${look.paint.dim(`← ${words.slower}  → ${words.faster}`)}`;
  const note = isOffered('join', view) ? [] : [`  ${look.paint.dim(words.betweenRounds)}`];
  return ['', ...paragraphs(menuLines(choices, cursor, look), view.isBox ? [] : [pace], note)];
}

export function joinBody({ view, entry }: PlayState, _height: number, look: RenderContext): string[] {
  const words = MENU_WORDS[look.lang];
  const out = absenteesOf(view.game).map((player) => nameOf(view.game.players, player, LONGEST_NAME));
  const notes = [words.joining, ...(out.length > 0 ? [`${words.mayReturn} ${out.join(', ')}`] : [])];
  return ['', entryLine(words.askJoin, entry, look), '', ...notes.flatMap((note) => wrapped(note, look.width))];
}

export function leaveBody({ view: { game }, cursor }: PlayState, _height: number, look: RenderContext): string[] {
  const names = game.present.map((player) => `${numberOf(game, player)} ${nameOf(game.players, player)}`);
  return ['', look.paint.bold(MENU_WORDS[look.lang].askLeave), ...menuLines(names, cursor, look)];
}
