import { itemAt } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped, padded, widestOf, widthOf, withoutColour } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { type Screen, textOf } from '../../shared/text/screen.js';
import { type Bitmap, type Box, cutBottom, cutLeft, paintDrawing, scene } from '../art/bitmap.terminal.js';
import { paintPiles, pilesHeight, pilesLines } from '../art/cards.terminal.js';
import { burstDrawing } from '../art/drawing.js';
import { paintText, textRows, textWidth, typeFor, writeCentred, writeLarge } from '../art/font.terminal.js';
import { HUNTER } from '../art/people.js';
import { cardCode } from '../formats/codes.js';
import { tempoFrom, withPause } from '../rules/narration.js';
import {
  type Cue,
  interruptedLine,
  isAtBang,
  nextBeat,
  nextBeatAt,
  type PoemState,
  pileTopsOf,
  poemStateOf,
  type SingleRound,
  type VerseModel,
  verseModel,
} from './model.js';
import { DEAL_WORDS } from './words.js';

/** The line so far. It is placed by the poem's own words, so that its place says nothing of how it will end. */
function paintVerse(bitmap: Bitmap, verse: VerseModel, poem: readonly string[], box: Box): void {
  const [line, lead, lastWord] = [printable(verse.line), printable(verse.lead), printable(verse.lastWord)];
  const ending = verse.isLastWordSaid ? lastWord : '';
  const type = typeFor(poem, box.width, box.height);
  if (type === undefined) {
    const start = lead && `${clipped(lead, box.width - Math.min(widthOf(lastWord), box.width >> 1) - 1)} `;
    const [x, y] = [Math.max(0, box.width - widthOf(start + lastWord)) >> 1, box.y + (box.height >> 1)];
    bitmap.label(x, y, start, 'chalk');
    bitmap.label(x + widthOf(start), y, clipped(ending, box.width - widthOf(start)), 'gold');
    return;
  }
  const [left, baseline] = [box.width - (textWidth(line, type) >> 1), 2 * box.y + box.height + textRows(poem, type)];
  paintText(bitmap, lead, type, left, baseline, 'chalk');
  paintText(bitmap, ending, type, left + textWidth(line, type) - textWidth(lastWord, type), baseline, 'gold');
}

/** The rows for the line: as many as its largest type needs, so long as the cards keep most of their size. */
function verseRows({ poem }: PoemState, { width, height }: Box): number {
  const cardsWith = (rows: number): number => pilesHeight(poem.length, { width, height: height - rows }) ?? 0;
  const type = typeFor(poem.map(printable), width, Math.max(4, Math.floor(height / 5)));
  const rows = type ? textRows(poem, type) : 1;
  return cardsWith(rows) >= 0.7 * cardsWith(2) ? rows : 1;
}

/** From this height there is room for the line to come, and for some air. */
const TALL_ROWS = 36;

function paintDeal(bitmap: Bitmap, state: PoemState, footer: string, isUrgent: boolean): void {
  const { box, ctx } = bitmap;
  const { poem, isPaused, laid } = state;
  const verse = verseModel(state, ctx.lang);
  const words = DEAL_WORDS[ctx.lang];
  const [rows, isTall] = [verseRows(state, box), box.height >= TALL_ROWS];
  const cardsWithout = (taken: number): number | undefined => pilesHeight(poem.length, cutBottom(box, taken)[0]);
  const hasFooter = isTall || rows === 1 || cardsWithout(rows + 1) === cardsWithout(rows);
  const [above, below] = cutBottom(box, isTall ? 4 : Number(hasFooter));
  const [table, verseBox] = cutBottom(above, rows + Number(isTall));

  paintPiles(bitmap, pileTopsOf(state), table);
  if (verse.countdown) writeLarge(bitmap, verse.countdown, verseBox, 'gold');
  else paintVerse(bitmap, verse, poem.map(printable), verseBox);
  if (isTall) writeCentred(bitmap, printable(verse.nextLine), below, 'mist');

  // With no row of its own the footer borrows that of the lowest codes, until a card needs it.
  const [, last] = cutBottom(hasFooter ? box : table, 1);
  const note = pilesHeight(poem.length, table) ? withoutColour(footer) : words.tooSmall;
  const banner = (text: string): string => padded(text, box.width, 'centre');
  if (isPaused) writeCentred(bitmap, banner(`${words.paused}. ${words.resumeKey}`), last, 'dark', 'gold');
  else if (hasFooter || isUrgent || 2 * laid.length <= poem.length)
    writeCentred(bitmap, banner(note), last, 'mist', bitmap.hasFullColour ? 'forest' : undefined);
}

function paintBang(bitmap: Bitmap, state: PoemState): void {
  const { lang } = bitmap.ctx;
  const [stage, line] = cutBottom(bitmap.box, 1);
  const hasHunter = stage.height >= 13 && stage.width >= 72;
  const [left, right] = cutLeft(stage, hasHunter ? Math.floor(stage.width * 0.3) : 0);
  const word = DEAL_WORDS[lang].bang;
  const type = typeFor([word], Math.floor(right.width * 0.88), right.height >> 1);
  if (type) paintDrawing(bitmap, burstDrawing(right.width, 2 * right.height, 'loss'), right);
  // His gun reaches into the flash.
  const size = Math.min(stage.height, Math.floor(left.width * 0.68));
  if (hasHunter) paintDrawing(bitmap, HUNTER, { x: 0, y: stage.height - size, width: 2 * size + 1, height: size });
  if (type) {
    const tall = { ...type, down: Math.max(type.down, Math.floor(right.height / 10)) };
    const x = 2 * right.x + right.width - (textWidth(word, type) >> 1);
    // Twice, for a heavy face.
    for (const shift of [0, type.across >> 1])
      paintText(bitmap, word, tall, x + shift, right.height + 4 * tall.down, 'white');
  }
  writeCentred(bitmap, interruptedLine(state, lang, line.width), line, 'dark');
}

/** A round at one beat, over the whole window. A low one may have no room for `footer`, unless it is urgent. */
export function dealLines(state: PoemState, footer: string, ctx: RenderContext, isUrgent = false): string[] {
  if (state.isBang) return scene(ctx, 'flash', (bitmap) => paintBang(bitmap, state));
  return scene(ctx, 'forest', (bitmap) => paintDeal(bitmap, state, footer, isUrgent));
}

/** A whole line with its card, for a pipe. */
export function plainLine(state: PoemState, { lang }: RenderContext): string {
  if (state.isBang) return interruptedLine(state, lang);
  const { poem, laid } = state;
  const { index, line } = verseModel(state, lang);
  const text = padded(printable(line), Math.min(60, widestOf(poem)));
  return `${text}  ${index + 1}: ${cardCode(itemAt(laid, laid.length - 1))}`;
}

/** What stays in view while the poses are typed. It leaves a line of the window for the shell's prompt. */
export function afterBangLines(state: PoemState, ctx: RenderContext): string[] {
  const { lang, paint, width, height } = ctx;
  return [
    ...pilesLines(pileTopsOf(state), { ...ctx, height: height - 3 }),
    paint.bold.red(interruptedLine(state, lang, width)),
    paint.dim(clipped(DEAL_WORDS[lang].next, width)),
  ];
}

/** The beat after the state's own falls on the screen's start. `footer` stands in the last line. */
export function dealScreen(footer: string): Screen<SingleRound, Cue> {
  return {
    update: (state, event) => {
      const { tempo, beat } = state;
      if (event.type === 'start') return nextBeat({ ...state, tempo: tempoFrom(beat + 1, event.now, tempo.pace) });
      if (event.type === 'tick' && event.now >= (nextBeatAt(state) ?? Number.POSITIVE_INFINITY)) return nextBeat(state);
      if (textOf(event) !== ' ' || isAtBang(state)) return { state };
      const isPaused = tempo.pausedAt === null;
      return {
        state: { ...state, tempo: withPause(tempo, isPaused, event.now) },
        effects: isPaused ? [{ type: 'hush' }] : [],
      };
    },
    view: (state, ctx) => dealLines(poemStateOf(state), footer, ctx),
    wakeAt: nextBeatAt,
  };
}
