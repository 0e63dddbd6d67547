import { itemAt } from '../../../engine/lists.js';
import { wrapped } from '../../../shared/text/layout.js';
import type { RenderContext } from '../../../shared/text/render.js';
import { isKey, movedCursor, textOf } from '../../../shared/text/screen.js';
import { arrowOf, clamped } from '../../build/keys.terminal.js';
import { EDITOR_WORDS } from '../../build/words.js';
import { sizeText } from '../../formats/notation.js';
import { tilesInHand } from '../../referee/play/draft.js';
import type { View } from '../../referee/play/view.js';
import type { Cell } from '../../rules/grid.js';
import { type Choice, choiceRows, discardLines, drawnLines, tableLines, turnText } from '../../views/play/draft.js';
import { DRAFT_WORDS } from '../../words/draft.js';
import { SIDE_NAMES } from '../../words/names.js';
import { PLAY_WORDS } from '../../words/play.js';
import { helpHint, type Scene, titleOf } from './scene.js';
import { ownOf, type PlayState, playAction, withFocus, withWarning } from './state.js';

// A player's own screens in the draft.

function chosenCell(rows: readonly (readonly Choice[])[], { x, y }: Cell): Cell {
  const row = clamped(y, rows.length - 1);
  return { x: clamped(x, itemAt(rows, row).length - 1), y: row };
}

function choiceAt(view: View, cursor: Cell): Choice {
  const rows = choiceRows(view);
  const { x, y } = chosenCell(rows, cursor);
  return itemAt(itemAt(rows, y), x);
}

/** What everyone saw the others do since this player's last turn. */
function othersTurns(state: PlayState, { lang }: RenderContext): string {
  const { turns } = state.view;
  const since = turns.slice(turns.findLastIndex(({ seat }) => seat === ownOf(state).seat) + 1);
  return since.map((turn) => turnText(turn, state.view, lang)).join(' · ');
}

function draftTitle(state: PlayState, look: RenderContext): string {
  const words = DRAFT_WORDS[look.lang];
  const { phase, handSize } = state.view;
  const { seat, house } = ownOf(state);
  const held = tilesInHand(house).length;
  const stage = phase === 'first-wave' ? words.pick(held + 1, handSize) : PLAY_WORDS[look.lang].phases[phase];
  const plot = words.plot(sizeText(house.plot), SIDE_NAMES[look.lang][house.plot.road]);
  return titleOf(state, seat, [stage, plot], look);
}

export const PICKING: Scene = {
  update: (state, event, { lang }) => {
    const { seat, mayPass } = ownOf(state);
    const rows = choiceRows(state.view);
    const { x, y } = chosenCell(rows, state.cursor);
    const arrow = arrowOf(event);
    if (arrow) {
      const cursor = arrow.x === 0 ? { x, y: (y + arrow.y + rows.length) % rows.length } : { x: x + arrow.x, y };
      return { state: { ...state, cursor: chosenCell(rows, cursor) } };
    }
    if (isKey(event, 'tab')) return withFocus(state, { on: 'page', page: 'hand', seat, top: 0 });
    if (!isKey(event, 'enter')) return { state };
    const choice = choiceAt(state.view, state.cursor);
    if (choice.move === 'pass')
      return mayPass ? playAction(state, choice, lang) : withWarning(state, DRAFT_WORDS[lang].cannotPass);
    if (choice.move === 'take') return playAction(state, { move: 'take', pile: choice.pile }, lang, { on: 'drawn' });
    return playAction(state, { move: 'salvage', tile: String(choice.tile.code) }, lang, { on: 'drawn' });
  },
  view: (state, look) => {
    const words = DRAFT_WORDS[look.lang];
    const { keys } = EDITOR_WORDS[look.lang];
    const cursor = chosenCell(choiceRows(state.view), state.cursor);
    const choice = choiceAt(state.view, state.cursor);
    const told = wrapped(othersTurns(state, look), look.width).map((line) => look.paint.dim(line));
    const advice = { salvage: words.salvageAdvice, pass: words.passAdvice };
    return {
      title: draftTitle(state, look),
      body: [
        ...told,
        ...tableLines(state.view, ownOf(state).house, cursor, { ...look, height: look.height - told.length }),
      ],
      message: choice.move === 'take' ? words.pileAdvice(choice.count) : advice[choice.move],
      hints: [
        ['←↑↓→', keys.choose],
        ['Enter', keys.take],
        ['Tab', PLAY_WORDS[look.lang].keys.hand],
        helpHint(state, look),
      ],
    };
  },
};

export const DISCARDING: Scene = {
  update: (state, event, { lang }) => {
    const hand = tilesInHand(ownOf(state).house);
    const { marked, cursor } = state;
    const tile = hand[cursor.y];
    const tiles = hand.flatMap((own) => (marked.includes(own) ? String(own.code) : []));
    if (isKey(event, 'enter')) return playAction(state, { move: 'discard', tiles }, lang);
    if (tile && textOf(event) === ' ') {
      return {
        state: { ...state, marked: marked.includes(tile) ? marked.filter((own) => own !== tile) : [...marked, tile] },
      };
    }
    return { state: { ...state, cursor: { x: 0, y: movedCursor(cursor.y, hand.length || 1, event) ?? cursor.y } } };
  },
  view: (state, look) => {
    const { keys, space } = EDITOR_WORDS[look.lang];
    return {
      title: draftTitle(state, look),
      body: ['', ...discardLines(ownOf(state).house, state.marked, state.cursor.y, look)],
      hints: [
        ['↑↓', keys.choose],
        [space, PLAY_WORDS[look.lang].keys.mark],
        ['Enter', DRAFT_WORDS[look.lang].discards(state.marked.length)],
        helpHint(state, look),
      ],
    };
  },
};

/** The game has moved on by now, but the laptop is still with the one who drew. */
export const DRAWN: Scene = {
  update: (state, event) => (isKey(event, 'enter', 'escape') ? withFocus(state) : { state }),
  view: (state, look) => ({
    title: titleOf(state, ownOf(state).seat, [], look),
    body: ['', ...drawnLines(ownOf(state).house, look)],
    hints: [['Enter', PLAY_WORDS[look.lang].keys.next]],
  }),
};
