import { isKey, movedCursor, textOf } from '../../../common/screens/entry.js';
import { wrapped } from '../../../common/views/layout.js';
import type { Look } from '../../../common/views/look.js';
import { printable } from '../../../common/words/grammar.js';
import { itemAt } from '../../../engine/lists.js';
import { sizeText } from '../../formats/notation.js';
import type { Cell } from '../../rules/grid.js';
import { moverOf } from '../../rules/play/game.js';
import { type Knowledge, knowledgeOf } from '../../rules/play/knowledge.js';
import { type Choice, choiceRows, discardLines, drawnLines, tableLines } from '../../views/play/draft.js';
import { DRAFT_WORDS } from '../../words/draft.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { SIDE_NAMES } from '../../words/names.js';
import { BACK_NAMES } from '../../words/pieces.js';
import { PLAY_WORDS } from '../../words/play.js';
import { arrowOf, clamped } from '../editor/state.js';
import { helpHint, type Scene, titleOf } from './scene.js';
import { focused, gameOf, made, type Play, remarking } from './state.js';

// A player's own screens in the draft. They are drawn from the player's knowledge alone.

function chosenCell(rows: readonly (readonly Choice[])[], { x, y }: Cell): Cell {
  const row = clamped(y, rows.length - 1);
  return { x: clamped(x, itemAt(rows, row).length - 1), y: row };
}

function choiceAt(known: Knowledge, cursor: Cell): Choice {
  const rows = choiceRows(known);
  const { x, y } = chosenCell(rows, cursor);
  return itemAt(itemAt(rows, y), x);
}

/** What everyone saw the others do since this player's last turn. */
function othersTurns({ log }: Play, { lang }: Look): string {
  const { turns, back } = DRAFT_WORDS[lang];
  const { seat } = itemAt(log.states, log.moves.length);
  const since = log.moves.findLastIndex((_, at) => itemAt(log.states, at).seat === seat) + 1;
  const told = log.moves.slice(since).flatMap((move, at) => {
    const name = printable(moverOf(itemAt(log.states, since + at))?.name ?? '');
    if (move.move === 'take')
      return turns.take(name, `${sizeText(move.pile)}, ${back(BACK_NAMES[lang][move.pile.back])}`);
    if (move.move === 'salvage') return turns.take(name, printable(move.tile.code ?? ''));
    return move.move === 'pass' ? turns.pass(name) : [];
  });
  return told.join(' · ');
}

function draftTitle(state: Play, { phase, hand, handSize, house }: Knowledge, look: Look): string {
  const words = DRAFT_WORDS[look.lang];
  const stage = phase === 'first-wave' ? words.pick(hand.length + 1, handSize) : PLAY_WORDS[look.lang].phases[phase];
  const plot = words.plot(sizeText(house.plot), SIDE_NAMES[look.lang][house.plot.road]);
  return titleOf(state, gameOf(state).seat, [stage, plot], look);
}

export const PICKING: Scene = {
  update: (state, event, { lang }) => {
    const game = gameOf(state);
    const known = knowledgeOf(game);
    const rows = choiceRows(known);
    const { x, y } = chosenCell(rows, state.cursor);
    const arrow = arrowOf(event);
    if (arrow) {
      const cursor = arrow.x === 0 ? { x, y: (y + arrow.y + rows.length) % rows.length } : { x: x + arrow.x, y };
      return { state: { ...state, cursor: chosenCell(rows, cursor) } };
    }
    if (isKey(event, 'tab')) return focused(state, { on: 'page', page: 'hand', seat: game.seat, top: 0 });
    if (!isKey(event, 'enter')) return { state };
    const choice = choiceAt(known, state.cursor);
    if (choice.move === 'pass')
      return known.mayPass ? made(state, choice) : remarking(state, DRAFT_WORDS[lang].cannotPass);
    const step = made(state, choice.move === 'take' ? { move: 'take', pile: choice.pile } : choice);
    return { ...step, state: { ...step.state, focus: { on: 'drawn', seat: game.seat } } };
  },
  view: (state, look) => {
    const words = DRAFT_WORDS[look.lang];
    const { keys } = EDITOR_WORDS[look.lang];
    const known = knowledgeOf(gameOf(state));
    const { x, y } = chosenCell(choiceRows(known), state.cursor);
    const choice = choiceAt(known, state.cursor);
    const told = wrapped(othersTurns(state, look), look.width).map((line) => look.paint.dim(line));
    const advice = { take: words.pileAdvice(choice.count ?? 0), salvage: words.salvageAdvice, pass: words.passAdvice };
    return {
      title: draftTitle(state, known, look),
      body: [...told, ...tableLines(known, y, x, { ...look, height: look.height - told.length })],
      message: advice[choice.move],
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
  update: (state, event) => {
    const { hand } = knowledgeOf(gameOf(state));
    const { marked, cursor } = state;
    const tile = hand[cursor.y];
    if (isKey(event, 'enter'))
      return made(state, { move: 'discard', tiles: hand.filter((own) => marked.includes(own)) });
    if (tile && textOf(event) === ' ') {
      return {
        state: { ...state, marked: marked.includes(tile) ? marked.filter((own) => own !== tile) : [...marked, tile] },
      };
    }
    return { state: { ...state, cursor: { x: 0, y: movedCursor(cursor.y, hand.length || 1, event) ?? cursor.y } } };
  },
  view: (state, look) => {
    const { keys, space } = EDITOR_WORDS[look.lang];
    const known = knowledgeOf(gameOf(state));
    return {
      title: draftTitle(state, known, look),
      body: ['', ...discardLines(known, state.marked, state.cursor.y, look)],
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
export function drawnScene(seat: number): Scene {
  return {
    update: (state, event) => (isKey(event, 'enter', 'escape') ? focused(state) : { state }),
    view: (state, look) => ({
      title: titleOf(state, seat, [], look),
      body: ['', ...drawnLines(itemAt(gameOf(state).houses, seat), look)],
      hints: [['Enter', PLAY_WORDS[look.lang].keys.next]],
    }),
  };
}
