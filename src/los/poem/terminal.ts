import { itemAt } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped, padded, widestOf, widthOf, withoutColour } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { type Screen, type Step, textOf } from '../../shared/text/screen.js';
import { type Bitmap, type Box, cutBottom, cutLeft, paintDrawing, scene } from '../art/bitmap.terminal.js';
import { paintPiles, pilesHeight, pilesLines } from '../art/cards.terminal.js';
import { burstDrawing } from '../art/drawing.js';
import { paintText, textRows, textWidth, typeFor, writeCentred, writeLarge } from '../art/font.terminal.js';
import { HUNTER } from '../art/people.js';
import { shownCard } from '../formats/codes.js';
import { verseOf } from '../formats/text-files.js';
import type { Card } from '../rules/card.js';
import { bangBeatOf, narrationOn, type Tempo, tempoFrom, timeOf, withPause } from '../rules/narration.js';
import { type Cue, cuesOn, interrupted, lineAt, type PoemState, pileTopsOf } from './model.js';
import { DEAL_WORDS } from './words.js';

/** The line so far. It is placed by the poem's own words, so that its place says nothing of how it will end. */
function paintVerse(bitmap: Bitmap, recital: PoemState, box: Box): void {
  const poem = recital.poem.map(printable);
  const line = itemAt(poem, lineAt(recital));
  const { lead, lastWord } = verseOf(line);
  const ending = recital.beat % 2 === 1 ? lastWord : '';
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

function paintDeal(bitmap: Bitmap, recital: PoemState, footer: string, isPressing: boolean): void {
  const { box, look } = bitmap;
  const { poem, beat, isPaused, laid } = recital;
  const words = DEAL_WORDS[look.lang];
  const [rows, isTall] = [verseRows(recital, box), box.height >= TALL_ROWS];
  const cardsWithout = (taken: number): number | undefined => pilesHeight(poem.length, cutBottom(box, taken)[0]);
  const hasFooter = isTall || rows === 1 || cardsWithout(rows + 1) === cardsWithout(rows);
  const [above, below] = cutBottom(box, isTall ? 4 : Number(hasFooter));
  const [table, verse] = cutBottom(above, rows + Number(isTall));

  paintPiles(bitmap, pileTopsOf(recital), table);
  if (beat < 0) writeLarge(bitmap, words.countdown(-beat), verse, 'gold');
  else paintVerse(bitmap, recital, verse);
  const nextLine = itemAt(poem, beat < 0 ? 0 : (lineAt(recital) + 1) % poem.length);
  if (isTall) writeCentred(bitmap, printable(nextLine), below, 'mist');

  // With no row of its own the footer borrows that of the lowest codes, until a card needs it.
  const [, last] = cutBottom(hasFooter ? box : table, 1);
  const note = pilesHeight(poem.length, table) ? withoutColour(footer) : words.tooSmall;
  const banner = (text: string): string => padded(text, box.width, 'centre');
  if (isPaused) writeCentred(bitmap, banner(words.paused), last, 'dark', 'gold');
  else if (hasFooter || isPressing || 2 * laid.length <= poem.length)
    writeCentred(bitmap, banner(note), last, 'mist', bitmap.hasFullColour ? 'forest' : undefined);
}

function paintBang(bitmap: Bitmap, recital: PoemState): void {
  const { lang } = bitmap.look;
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
  writeCentred(bitmap, interrupted(recital, lang, line.width), line, 'dark');
}

/** A round at one beat, over the whole window. A low one may have no room for `footer`, unless it is pressing. */
export function dealLines(recital: PoemState, footer: string, look: RenderContext, isPressing = false): string[] {
  if (recital.isBang) return scene(look, 'flash', (bitmap) => paintBang(bitmap, recital));
  return scene(look, 'forest', (bitmap) => paintDeal(bitmap, recital, footer, isPressing));
}

/** A whole line with its card, for a pipe. */
export function plainLine(recital: PoemState, { lang }: RenderContext): string {
  if (recital.isBang) return interrupted(recital, lang);
  const { poem, laid } = recital;
  const line = padded(printable(itemAt(poem, lineAt(recital))), Math.min(60, widestOf(poem)));
  return `${line}  ${lineAt(recital) + 1}: ${shownCard(itemAt(laid, laid.length - 1), lang)}`;
}

/** What stays in view while the poses are typed. It leaves a line of the window for the shell's prompt. */
export function afterBangLines(recital: PoemState, look: RenderContext): string[] {
  const { lang, paint, width, height } = look;
  return [
    ...pilesLines(pileTopsOf(recital), { ...look, height: height - 3 }),
    paint.bold.red(interrupted(recital, lang, width)),
    paint.dim(clipped(DEAL_WORDS[lang].next, width)),
  ];
}

/** One round by itself, as it is read out. */
export interface SingleRound {
  readonly drawn: readonly Card[];
  /** A line for each pile. */
  readonly poem: readonly string[];
  readonly beat: number;
  readonly tempo: Tempo;
}

/** Long enough for the bang to be seen and heard before the screen changes. */
const BANG_MS = 1500;

export const bangMsAt = (pace: number): number => Math.min(pace, BANG_MS);

export const poemStateOf = ({ beat, drawn, tempo, poem }: SingleRound): PoemState => ({
  ...narrationOn(beat, drawn, tempo),
  poem,
});

export const isBang = ({ beat, drawn }: SingleRound): boolean => beat === bangBeatOf(drawn);

/** After the bang, it is when that has been seen for long enough. */
export function nextBeatAt(narration: SingleRound): number | undefined {
  const { tempo, beat, drawn } = narration;
  return isBang(narration) ? narrationOn(beat, drawn, tempo).since + bangMsAt(tempo.pace) : timeOf(tempo, beat + 1);
}

export function nextBeat(narration: SingleRound): Step<SingleRound, Cue> {
  if (isBang(narration)) return { state: narration, isDone: true };
  const state = { ...narration, beat: narration.beat + 1 };
  return { state, effects: cuesOn({ beat: state.beat, isBang: isBang(state) }, state.poem, state.tempo.pace) };
}

/** The beat after the state's own falls on the screen's start. `footer` stands in the last line. */
export function dealScreen(footer: string): Screen<SingleRound, Cue> {
  return {
    update: (state, event) => {
      const { tempo, beat } = state;
      if (event.type === 'start') return nextBeat({ ...state, tempo: tempoFrom(beat + 1, event.now, tempo.pace) });
      if (event.type === 'tick' && event.now >= (nextBeatAt(state) ?? Number.POSITIVE_INFINITY)) return nextBeat(state);
      if (textOf(event) !== ' ' || isBang(state)) return { state };
      const isPaused = tempo.pausedAt === null;
      return {
        state: { ...state, tempo: withPause(tempo, isPaused, event.now) },
        effects: isPaused ? [{ type: 'hush' }] : [],
      };
    },
    view: (state, look) => dealLines(poemStateOf(state), footer, look),
    wakeAt: nextBeatAt,
  };
}
