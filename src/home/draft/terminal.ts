import type { Language } from '../../engine/language.js';
import { itemAt, range, sumOf } from '../../engine/lists.js';
import { capitalised, printable } from '../../shared/text/grammar.js';
import { clipped, flowed, padded, sideBySide, widthOf, wrapped } from '../../shared/text/layout.js';
import { menuLines, type RenderContext } from '../../shared/text/render.js';
import { isKey, movedCursor, textOf } from '../../shared/text/screen.js';
import { styleOfBack } from '../art/board.terminal.js';
import { tileCard } from '../art/pieces.terminal.js';
import { BACK_NAMES, itemTexts, shortRoomName } from '../art/words.js';
import { arrowOf, clamped } from '../build/keys.terminal.js';
import { pieceRow } from '../build/panel.terminal.js';
import { EDITOR_WORDS } from '../build/words.js';
import { sizeText } from '../formats/notation.js';
import { tilesInHand } from '../play/rulebook/draft.js';
import { BACKS, type DraftTurn, type TileBack } from '../play/rulebook/state.js';
import type { View } from '../play/rulebook/view.js';
import {
  helpHint,
  ownOf,
  type PlayState,
  playAction,
  type Scene,
  titleOf,
  withFocus,
  withWarning,
} from '../play/screen.terminal.js';
import { PLAY_WORDS } from '../play/words.js';
import type { Cell } from '../rules/grid.js';
import { KIND_FACTS, KINDS } from '../rules/kinds.js';
import { SIDE_NAMES } from '../rules/names.words.js';
import { type Plan, unusedPieces } from '../rules/plan.js';
import { areaOf, type Tile } from '../rules/tile.js';
import { DRAFT_WORDS } from './words.js';

const CHOICES_IN_A_ROW = 8;
const CHOICE_WIDTH = 7;
const TABLE_WIDTH = CHOICES_IN_A_ROW * CHOICE_WIDTH;

type Choice =
  | { readonly move: 'take'; readonly pile: TileBack; readonly count: number }
  | { readonly move: 'salvage'; readonly tile: Tile }
  | { readonly move: 'pass' };

/** What a player may pick, as it lies on the screen: the piles by back, the discards, and the pass. */
function choiceRows({ phase, piles, discarded }: View): Choice[][] {
  const byKind = (one: Tile, other: Tile): number => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind);
  const groups: Choice[][] = [
    ...BACKS.map((back) =>
      piles.filter((pile) => pile.back === back).map(({ count, ...pile }): Choice => ({ move: 'take', pile, count })),
    ),
    discarded.toSorted(byKind).map((tile) => ({ move: 'salvage', tile })),
    phase === 'second-wave' ? [{ move: 'pass' }] : [],
  ];
  return groups.flatMap((group) =>
    range(Math.ceil(group.length / CHOICES_IN_A_ROW)).map((row) =>
      group.slice(row * CHOICES_IN_A_ROW, (row + 1) * CHOICES_IN_A_ROW),
    ),
  );
}

function headingOf(choice: Choice | undefined, { lang, paint }: RenderContext): string {
  const words = DRAFT_WORDS[lang];
  if (choice?.move !== 'take') return choice?.move === 'salvage' ? paint.bold(words.discarded) : '';
  const { back } = choice.pile;
  const title = `${capitalised(words.back(BACK_NAMES[lang][back]))}:`;
  return `${styleOfBack(back, paint).bold(title)} ${paint.dim(words.backs[back])}`;
}

function choiceText(choice: Choice, isChosen: boolean, { lang, paint }: RenderContext): string {
  const text =
    choice.move === 'take'
      ? styleOfBack(choice.pile.back, paint)(sizeText(choice.pile)) + paint.dim(`·${choice.count}`)
      : choice.move === 'salvage'
        ? styleOfBack(KIND_FACTS[choice.tile.kind].back, paint)(printable(choice.tile.code ?? ''))
        : paint.bold(DRAFT_WORDS[lang].pass);
  const cut = clipped(text, CHOICE_WIDTH - 1);
  return padded(isChosen ? paint.bold(`›${paint.inverse(cut)}`) : ` ${cut}`, CHOICE_WIDTH);
}

/** The hand, a tile to a line with its items where that fits the look's height, else in columns. */
function heldLines(house: Plan, look: RenderContext): string[] {
  const { lang, paint, width, height } = look;
  const pieces = unusedPieces(house);
  if (pieces.length === 0) return [];
  const cells = sumOf(pieces, ({ tile }) => areaOf(tile));
  const title = `${paint.bold(EDITOR_WORDS[lang].inHand(pieces.length))} ${paint.dim(`(${DRAFT_WORDS[lang].area(cells, areaOf(house.plot))})`)}`;
  const rows = pieces.map((piece) => ` ${pieceRow(piece, look)}`);
  if (rows.length < height) {
    const items = pieces.map(({ tile }) => paint.dim(itemTexts(tile, lang).join(', ')));
    return [title, ...sideBySide([rows, items])];
  }
  const depth = Math.ceil(rows.length / Math.max(1, Math.floor(width / 26)));
  const columns = range(Math.ceil(rows.length / depth)).map((column) =>
    rows.slice(column * depth, (column + 1) * depth).map((row) => clipped(row, 25)),
  );
  return [title, ...sideBySide(columns, 1)];
}

/** The piles and the discards, the chosen discard beside them, and the hand beneath, within the look's height. */
function tableLines(view: View, house: Plan, { x: column, y: row }: Cell, look: RenderContext): string[] {
  const rows = choiceRows(view);
  const lines: string[] = [];
  let chosenLine = 0;
  rows.forEach((choices, index) => {
    const heading = headingOf(choices[0], look);
    if (heading !== '' && heading !== headingOf(rows[index - 1]?.[0], look)) lines.push(heading);
    if (index === row) chosenLine = lines.length;
    lines.push(choices.map((choice, at) => choiceText(choice, index === row && at === column, look)).join(''));
  });
  const top = Math.max(0, chosenLine + 1 - look.height);
  const chosen = rows[row]?.[column];
  const card = chosen?.move === 'salvage' ? tileCard(chosen.tile, look) : [];
  const table = sideBySide([lines.slice(top).map((line) => padded(line, TABLE_WIDTH)), card], 1);
  const gap = look.height - table.length > 6 ? [''] : [];
  return [...table, ...gap, ...heldLines(house, { ...look, height: look.height - table.length - gap.length })];
}

/** The hand with a mark on what is to go, and the chosen tile beside it. */
function discardLines(house: Plan, marked: readonly Tile[], chosen: number, look: RenderContext): string[] {
  const { lang, paint, width } = look;
  const words = DRAFT_WORDS[lang];
  const pieces = unusedPieces(house);
  const mark = `✗ ${words.marked}`;
  const rows = pieces.map(
    (piece) =>
      `${padded(marked.includes(piece.tile) ? paint.red(mark) : '', widthOf(mark))} ${padded(pieceRow(piece, look), 28)}`,
  );
  const tile = pieces[chosen]?.tile;
  return [
    ...wrapped(`${words.discardAdvice} ${words.unusedCost(house.rules.points.unused)}`, width),
    '',
    ...sideBySide([menuLines(rows, chosen, look), tile ? tileCard(tile, look) : []], 4),
  ];
}

/** The newest tile of a hand, and the whole hand beside it. */
function drawnLines(house: Plan, look: RenderContext): string[] {
  const newest = unusedPieces(house).slice(-1);
  const card = newest.flatMap(({ tile }) => [
    look.paint.bold(DRAFT_WORDS[look.lang].drawn),
    '',
    ...tileCard(tile, look),
  ]);
  return sideBySide([card.map((line) => padded(line, 22)), heldLines(house, { ...look, width: look.width - 24 })]);
}

export function handCards(house: Plan, look: RenderContext): string[] {
  return flowed(
    unusedPieces(house).map(({ tile }) => tileCard(tile, look)),
    look.width,
  );
}

/** A turn as everyone saw it. */
export function turnText(turn: DraftTurn, { seats }: View, lang: Language): string {
  const words = DRAFT_WORDS[lang];
  const name = printable(itemAt(seats, turn.seat).name);
  if (turn.move === 'pass') return words.turns.pass(name);
  if (turn.tile) return words.turns.take(name, `${printable(turn.tile.code ?? '')} ${shortRoomName(turn.tile, lang)}`);
  const { pile } = turn as Extract<DraftTurn, { readonly move: 'take' }>;
  return words.turns.take(name, `${sizeText(pile)}, ${words.back(BACK_NAMES[lang][pile.back])}`);
}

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
