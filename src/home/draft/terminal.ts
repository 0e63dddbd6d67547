import { itemAt, range } from '../../engine/lists.js';
import { capitalised, printable } from '../../shared/text/grammar.js';
import { clipped, flowed, padded, paragraphs, sideBySide, widthOf, wrapped } from '../../shared/text/layout.js';
import { menuLines, type RenderContext } from '../../shared/text/render.js';
import { isKey, movedCursor, textOf } from '../../shared/text/screen.js';
import { styleOfBack } from '../art/board.terminal.js';
import { tileCard } from '../art/pieces.terminal.js';
import { itemTexts } from '../art/words.js';
import { arrowOf, clamped } from '../build/keys.terminal.js';
import { pieceRow } from '../build/panel.terminal.js';
import { EDITOR_WORDS } from '../build/words.js';
import {
  ON_PHASE,
  ownOf,
  type PlayState,
  playAction,
  type ReadingPage,
  withFocus,
  withPage,
} from '../play/hot-seat.terminal.js';
import { nameAt } from '../play/model.js';
import type { Action } from '../play/rulebook/moves.js';
import type { OwnView } from '../play/rulebook/view.js';
import { helpHint, type Scene, titleOf } from '../play/screen.terminal.js';
import { HOT_SEAT_WORDS } from '../play/words.js';
import type { Cell } from '../rules/grid.js';
import { KIND_FACTS } from '../rules/kinds.js';
import { defaultId, type Tile } from '../rules/tile.js';
import { discardsModel, handModel, pickModel, recentTurns, supplyModel, withDiscardToggled } from './model.js';
import { DRAFT_WORDS } from './words.js';

// A player's own screens in the draft.

const CHOICES_IN_A_ROW = 8;
const CHOICE_WIDTH = 7;
const TABLE_WIDTH = CHOICES_IN_A_ROW * CHOICE_WIDTH;

interface Choice {
  readonly text: string;
  readonly advice: string;
  readonly action: Action;
  /** Shown beside the piles while it is chosen. */
  readonly tile?: Tile;
}

interface ChoiceRow {
  readonly heading: string | undefined;
  readonly choices: readonly Choice[];
}

function inRows(heading: string | undefined, choices: readonly Choice[]): ChoiceRow[] {
  return range(Math.ceil(choices.length / CHOICES_IN_A_ROW)).map((row) => ({
    heading: row === 0 ? heading : undefined,
    choices: choices.slice(row * CHOICES_IN_A_ROW, (row + 1) * CHOICES_IN_A_ROW),
  }));
}

/** What a player may pick, as it lies on the screen: the piles by back, the discards, and the pass. */
function choiceRows(state: PlayState, { lang, paint }: RenderContext): ChoiceRow[] {
  const { groups, discardsTitle, discards } = supplyModel(state.view, lang);
  const { pass } = pickModel(state.view, ownOf(state), lang);
  const pileRows = groups.flatMap(({ back, colour, rooms, piles }) => {
    const style = styleOfBack(back, paint);
    const choices = piles.map((pile) => ({ ...pile, text: style(pile.size) + paint.dim(`·${pile.pile.count}`) }));
    return inRows(`${style.bold(`${capitalised(colour)}:`)} ${paint.dim(rooms)}`, choices);
  });
  const faceUp = discards.map((discard) => {
    const { kind, code = '' } = discard.tile;
    return { ...discard, text: styleOfBack(KIND_FACTS[kind].back, paint)(printable(code)) };
  });
  return [
    ...pileRows,
    ...inRows(paint.bold(discardsTitle), faceUp),
    ...inRows(undefined, pass ? [{ ...pass, text: paint.bold(pass.label), advice: pass.refusal ?? pass.warning }] : []),
  ];
}

/** The choice nearest to the cursor, and its place. */
function chosenIn(rows: readonly ChoiceRow[], cursor: Cell): { readonly at: Cell; readonly choice: Choice } {
  const y = clamped(cursor.y, rows.length - 1);
  const { choices } = itemAt(rows, y);
  const x = clamped(cursor.x, choices.length - 1);
  return { at: { x, y }, choice: itemAt(choices, x) };
}

/** The hand, a tile to a line with its items where that fits the height, else in columns. */
function heldLines(own: OwnView, ctx: RenderContext): string[] {
  const { lang, paint, width, height } = ctx;
  const { title, tiles, area } = handModel(own, lang);
  if (tiles.length === 0) return [];
  const heading = `${paint.bold(title)} ${paint.dim(area)}`;
  const rows = tiles.map((tile) => ` ${tileRow(tile, ctx)}`);
  if (rows.length < height) {
    return [heading, ...sideBySide([rows, tiles.map((tile) => paint.dim(itemTexts(tile, lang).join(', ')))])];
  }
  const depth = Math.ceil(rows.length / Math.max(1, Math.floor(width / 26)));
  const columns = range(Math.ceil(rows.length / depth)).map((column) =>
    rows.slice(column * depth, (column + 1) * depth).map((row) => clipped(row, 25)),
  );
  return [heading, ...sideBySide(columns, 1)];
}

function tileRow(tile: Tile, ctx: RenderContext): string {
  return pieceRow({ id: defaultId(tile), tile }, ctx);
}

/** The piles and the discards, scrolled to the chosen one, whose card is beside them if it lies face up. */
function supplyLines(rows: readonly ChoiceRow[], chosen: Choice, ctx: RenderContext): string[] {
  const { paint } = ctx;
  const cell = (choice: Choice): string => {
    const text = clipped(choice.text, CHOICE_WIDTH - 1);
    return padded(choice === chosen ? paint.bold(`›${paint.inverse(text)}`) : ` ${text}`, CHOICE_WIDTH);
  };
  const blocks = rows.map(({ heading, choices }) => [...(heading ? [heading] : []), choices.map(cell).join('')]);
  const toChosen = blocks.slice(0, rows.findIndex(({ choices }) => choices.includes(chosen)) + 1).flat();
  const shown = blocks.flat().slice(Math.max(0, toChosen.length - ctx.height));
  return sideBySide([shown.map((line) => padded(line, TABLE_WIDTH)), chosen.tile ? tileCard(chosen.tile, ctx) : []], 1);
}

function draftTitle(state: PlayState, stage: string, ctx: RenderContext): string {
  const own = ownOf(state);
  return titleOf(state, own.seat, [stage, handModel(own, ctx.lang).plot], ctx);
}

export const PICKING: Scene = {
  update: (state, event, ctx) => {
    const rows = choiceRows(state, ctx);
    const { at, choice } = chosenIn(rows, state.cursor);
    const arrow = arrowOf(event);
    if (arrow) {
      const cursor = { x: at.x + arrow.x, y: (at.y + arrow.y + rows.length) % rows.length };
      return { state: { ...state, cursor: chosenIn(rows, cursor).at } };
    }
    if (isKey(event, 'tab')) return withPage(state, HAND_PAGE);
    if (!isKey(event, 'enter')) return { state };
    return playAction(state, choice.action, ctx.lang, choice.action.move === 'pass' ? ON_PHASE : { on: 'drawn' });
  },
  view: (state, ctx) => {
    const { lang, paint, width, height } = ctx;
    const { keys } = EDITOR_WORDS[lang];
    const own = ownOf(state);
    const rows = choiceRows(state, ctx);
    const { choice } = chosenIn(rows, state.cursor);
    const turns = wrapped(recentTurns(state.view, lang).join(' · '), width).map((line) => paint.dim(line));
    const above = [...turns, ...supplyLines(rows, choice, { ...ctx, height: height - turns.length })];
    if (height - above.length > 6) above.push('');
    return {
      title: draftTitle(state, pickModel(state.view, own, lang).title, ctx),
      body: [...above, ...heldLines(own, { ...ctx, height: height - above.length })],
      message: choice.advice,
      hints: [['←↑↓→', keys.choose], ['Enter', keys.take], ['Tab', DRAFT_WORDS[lang].keys.hand], helpHint(state, ctx)],
    };
  },
};

/** The player's tiles as cards and, in an open draft, what the others hold. */
const HAND_PAGE: ReadingPage = {
  title: (state, ctx) => titleOf(state, ownOf(state).seat, [DRAFT_WORDS[ctx.lang].keys.hand], ctx),
  lines: (state, ctx) => {
    const own = ownOf(state);
    const cards = handModel(own, ctx.lang).tiles.map((tile) => tileCard(tile, ctx));
    const others = state.view.seats.map(({ hand }, seat) =>
      hand?.length && seat !== own.seat
        ? [ctx.paint.bold(nameAt(state.view, seat)), ...hand.map((tile) => tileRow(tile, ctx))]
        : [],
    );
    return paragraphs(flowed(cards, ctx.width), ...others);
  },
};

/** The game has moved on by now, but the laptop is still with the one who drew. */
export const DRAWN: Scene = {
  update: (state, event) => (isKey(event, 'enter', 'escape') ? withFocus(state) : { state }),
  view: (state, ctx) => {
    const { lang, paint, width } = ctx;
    const own = ownOf(state);
    const newest = handModel(own, lang).tiles.at(-1);
    const card = newest ? [paint.bold(DRAFT_WORDS[lang].drawn), '', ...tileCard(newest, ctx)] : [];
    return {
      title: titleOf(state, own.seat, [], ctx),
      body: ['', ...sideBySide([card.map((line) => padded(line, 22)), heldLines(own, { ...ctx, width: width - 24 })])],
      hints: [['Enter', HOT_SEAT_WORDS[lang].keys.next]],
    };
  },
};

export const DISCARDING: Scene = {
  update: (state, event, { lang }) => {
    const { view, marked, cursor } = state;
    const { tiles, confirm } = discardsModel(view, ownOf(state), marked, lang);
    const chosen = tiles[cursor.y];
    if (confirm && isKey(event, 'enter')) return playAction(state, confirm.action, lang);
    if (chosen && textOf(event) === ' ')
      return { state: { ...state, marked: withDiscardToggled(marked, chosen.tile) } };
    return { state: { ...state, cursor: { x: 0, y: movedCursor(cursor.y, tiles.length || 1, event) ?? cursor.y } } };
  },
  view: (state, ctx) => {
    const { lang, paint, width } = ctx;
    const { keys, space } = EDITOR_WORDS[lang];
    const model = discardsModel(state.view, ownOf(state), state.marked, lang);
    const mark = `✗ ${model.mark}`;
    const rows = model.tiles.map(
      ({ tile, isMarked }) =>
        `${padded(isMarked ? paint.red(mark) : '', widthOf(mark))} ${padded(tileRow(tile, ctx), 28)}`,
    );
    const chosen = model.tiles[state.cursor.y];
    const list = sideBySide([menuLines(rows, state.cursor.y, ctx), chosen ? tileCard(chosen.tile, ctx) : []], 4);
    return {
      title: draftTitle(state, model.title, ctx),
      body: ['', ...paragraphs(wrapped(model.advice, width), list, [paint.dim(model.area)])],
      hints: [
        ['↑↓', keys.choose],
        [space, DRAFT_WORDS[lang].keys.mark],
        ['Enter', model.confirm?.label ?? ''],
        helpHint(state, ctx),
      ],
    };
  },
};
