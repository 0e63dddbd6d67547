import { range } from '../../engine/lists.js';
import { padded, sideBySide, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import type { Screen, ScreenEvent, Step } from '../../shared/text/screen.js';
import { familyLines } from '../art/pieces.terminal.js';
import { HOURGLASS_SECONDS } from '../play/rulebook/state.js';
import type { Family } from '../rules/family.js';
import type { HouseRules } from '../rules/house-rules.js';
import { FAMILY_WORDS } from './words.js';

/** The grains that each row of a bulb holds, from its wide end. */
const BULB = [7, 7, 5, 3, 1];
const GRAINS = BULB.reduce((sum, grains) => sum + grains);
const GLASS_WIDTH = 9;
const GAP = 2;

/** The rows of a bulb, in the order in which sand fills them. */
function sandIn(rows: readonly number[], grains: number): string[] {
  let left = grains;
  return rows.map((room) => {
    const held = Math.min(room, left);
    left -= held;
    return padded('▒'.repeat(held), room, 'centre');
  });
}

/** The glass with the seconds under it, 9 wide and 13 high. */
export function hourglassArt(secondsLeft: number, { paint }: RenderContext): string[] {
  const above = Math.ceil((GRAINS * secondsLeft) / HOURGLASS_SECONDS);
  const upper = sandIn(BULB.toReversed(), above).toReversed();
  const lower = sandIn(BULB, GRAINS - above).toReversed();
  const falling = (sand: string, row: number): string =>
    above > 0 && sand.trim() === '' ? padded((row + secondsLeft) % 2 === 0 ? '·' : ':', sand.length, 'centre') : sand;
  const glass = (sand: string, isStraight: boolean, [left, right]: string): string =>
    (isStraight ? '│' : left) + paint.yellow(sand) + (isStraight ? '│' : right);
  return [
    '┯━━━━━━━┯',
    ...upper.map((sand, row) => glass(sand, row === 0, '╲╱')),
    ...lower.map((sand, row) => glass(falling(sand, row), row === BULB.length - 1, '╱╲')),
    '┷━━━━━━━┷',
    paint.bold(`${secondsLeft} s`),
  ].map((line) => padded(line, GLASS_WIDTH, 'centre'));
}

/** The same in one line. */
export function hourglassBar(secondsLeft: number, { paint }: RenderContext): string {
  const sand = range(HOURGLASS_SECONDS / 2).map((step) => (2 * step < secondsLeft ? '▒' : '·'));
  return `${paint.yellow(sand.join(''))} ${paint.bold(`${secondsLeft} s`)}`;
}

/** The family's wishes beside the hourglass, within the context's width and height. */
export function wishesUnderHourglass(
  family: Family,
  secondsLeft: number,
  ctx: RenderContext,
  rules: HouseRules,
): string[] {
  const { paint, width, height } = ctx;
  const words = FAMILY_WORDS[ctx.lang];
  const advice = wrapped(secondsLeft > 0 ? words.remember : words.timeIsUp, width);
  const footer = advice.map((line) => (secondsLeft > 0 ? line : paint.bold(line)));
  const room = height - footer.length - 1;
  const art = hourglassArt(secondsLeft, ctx);
  const cards = familyLines(family, 'full', { ...ctx, width: width - GLASS_WIDTH - GAP, height: room }, rules);
  if (Math.max(cards.length, art.length) <= room) return [...sideBySide([cards, art], GAP), '', ...footer];
  return [hourglassBar(secondsLeft, ctx), ...footer, ...familyLines(family, 'full', { ...ctx, height: room }, rules)];
}

export interface Hourglass {
  readonly emptyAt: number;
  readonly secondsLeft: number;
}

/** An hourglass turned over at `now`. */
export function hourglassAt(now: number): Hourglass {
  // Whole milliseconds keep the sums below exact.
  return { emptyAt: Math.floor(now) + HOURGLASS_SECONDS * 1000, secondsLeft: HOURGLASS_SECONDS };
}

/** When the next second is over; undefined once the sand has run out. */
export function nextTickAt({ emptyAt, secondsLeft }: Hourglass): number | undefined {
  return secondsLeft > 0 ? emptyAt - (secondsLeft - 1) * 1000 : undefined;
}

/** `start` turns it over. It is done at the first key after the sand has run out; earlier keys do nothing. */
export function runHourglass({ emptyAt }: Hourglass, event: ScreenEvent<unknown>): Step<Hourglass> {
  if (event.type === 'start') return { state: hourglassAt(event.now) };
  const secondsLeft = Math.max(0, Math.ceil((emptyAt - event.now) / 1000));
  return {
    state: { emptyAt, secondsLeft },
    isDone: secondsLeft === 0 && (event.type === 'key' || event.type === 'text'),
  };
}

/** The wishes of the full game, shown for at least 30 seconds. */
export function wishesScreen(family: Family, rules: HouseRules): Screen<Hourglass> {
  return {
    update: runHourglass,
    view: ({ secondsLeft }, ctx) => wishesUnderHourglass(family, secondsLeft, ctx, rules),
    wakeAt: nextTickAt,
  };
}
