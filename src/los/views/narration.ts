import { clipped, padded } from '../../common/views/layout.js';
import type { Look } from '../../common/views/look.js';
import { widthOf } from '../../common/views/width.js';
import { printable } from '../../common/words/grammar.js';
import { itemAt, range } from '../../engine/lists.js';
import { cardCode } from '../formats/card-code.js';
import { verseOf } from '../formats/text-files.js';
import type { Card } from '../rules/card.js';
import { topsAfter } from '../rules/dealing.js';
import { DEAL_WORDS } from '../words/deal.js';
import { type Emphasis, picturesFit, pilesLines } from './cards.js';

/** A round at one beat of its reading. */
export interface Reading {
  readonly drawn: readonly Card[];
  /** A line for each pile. */
  readonly poem: readonly string[];
  /** Line n starts on beat 2n and ends on the next. Below zero it is the countdown. */
  readonly beat: number;
  readonly pausedAt?: number | null;
}

const isBang = ({ beat, drawn }: Reading): boolean => beat === 2 * drawn.length - 1;

/** The line so far. It is placed by the poem's own words, so that its place says nothing of how it will end. */
function verseLine(reading: Reading, { lang, paint, width }: Look): string {
  const { beat, poem } = reading;
  const words = DEAL_WORDS[lang];
  if (beat < 0) return paint.bold(padded(words.countdown(-beat), width, 'centre'));
  const verse = verseOf(printable(itemAt(poem, (beat >> 1) % poem.length)));
  const lastWord = clipped(verse.lastWord, width >> 1);
  const lead = verse.lead && `${clipped(verse.lead, width - Math.max(widthOf(lastWord), words.bang.length) - 1)} `;
  const start =
    ' '.repeat(Math.max(0, width - widthOf(lead) - Math.max(widthOf(lastWord), words.bang.length)) >> 1) + lead;
  if (isBang(reading)) return paint.bold.red.inverse(padded(start + words.bang, width));
  return paint.bold(start + (beat % 2 === 1 ? paint.yellow(lastWord) : ''));
}

/** The piles and the line being read, two lines short of the window at least. */
function tableLines(reading: Reading, look: Look): string[] {
  const { drawn, poem, beat } = reading;
  const laid = drawn.slice(0, Math.max(0, Math.min((beat + 1) >> 1, drawn.length - 1)));
  const tops = topsAfter(laid, poem.length);
  const emphasisOf = (pile: number): Emphasis =>
    isBang(reading) ? 'alarm' : pile === (laid.length - 1) % poem.length ? 'newest' : 'plain';
  const piles = pilesLines({ tops: poem.map((_, pile) => tops[pile]), emphasisOf }, look.height - 2, look);
  return [...piles, ...(look.height - piles.length > 3 ? [''] : []), verseLine(reading, look)];
}

export function narrationLines(reading: Reading, footer: string, look: Look): string[] {
  const { lang, paint, width, height } = look;
  const lines = tableLines(reading, look);
  const spare = Math.max(0, height - 1 - lines.length);
  const blank = (count: number): string[] => range(count).map(() => '');
  const isPaused = typeof reading.pausedAt === 'number';
  const hasPictures = picturesFit(reading.poem.length, { width, height: height - 2 });
  const note = hasPictures ? paint.dim(footer) : paint.yellow(DEAL_WORDS[lang].tooSmall);
  const last = isPaused ? paint.inverse(padded(DEAL_WORDS[lang].paused, width, 'centre')) : note;
  return [...blank(spare >> 1), ...lines, ...blank(spare - (spare >> 1)), last];
}

/** A whole line with its card, for a pipe. */
export function plainLine(reading: Reading, { lang }: Look): string {
  const { beat, poem, drawn } = reading;
  const line = printable(itemAt(poem, (beat >> 1) % poem.length));
  if (isBang(reading)) return `${verseOf(line).lead} ${DEAL_WORDS[lang].bang}`.trimStart();
  const width = Math.min(60, Math.max(...poem.map(widthOf)));
  return `${padded(line, width)}  ${((beat >> 1) % poem.length) + 1}: ${cardCode(itemAt(drawn, beat >> 1))}`;
}

/** What stays in view while the poses are typed. It leaves a line of the window for the shell's prompt. */
export function afterBangLines(reading: Reading, look: Look): string[] {
  const bang = look.paint.bold.red(plainLine(reading, look));
  return tableLines(reading, look).with(
    -1,
    clipped(`${bang}  ${look.paint.dim(DEAL_WORDS[look.lang].next)}`, look.width),
  );
}
