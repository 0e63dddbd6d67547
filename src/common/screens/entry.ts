import { graphemesOf } from '../../shared/text/layout.js';
import type { KeyName, ScreenEvent } from './screen.js';

/** A line of text after a key that edits it; undefined for any other event. */
export function edited(text: string, event: ScreenEvent<unknown>, longest = 60): string | undefined {
  if (event.type === 'text') return text.length < longest ? text + event.text : text;
  if (event.type !== 'key') return undefined;
  if (event.key === 'backspace') return graphemesOf(text).slice(0, -1).join('');
  return event.key === 'ctrl-u' ? '' : undefined;
}

/** The top row of a Czech keyboard gives these without Shift. */
const CZECH_DIGITS = 'é+ěščřžýáí';

/** The digit that a key stands for. */
export function digitOf(text: string): number | undefined {
  if (/^\d$/.test(text)) return Number(text);
  return text.length === 1 && CZECH_DIGITS.includes(text) ? CZECH_DIGITS.indexOf(text) : undefined;
}

/** A cursor in a list after ↑ or ↓, which wrap around; undefined for any other event. */
export function movedCursor(cursor: number, length: number, event: ScreenEvent<unknown>): number | undefined {
  if (event.type !== 'key' || (event.key !== 'up' && event.key !== 'down')) return undefined;
  return (cursor + length + (event.key === 'up' ? -1 : 1)) % length;
}

export function isKey(event: ScreenEvent<unknown>, ...keys: readonly KeyName[]): boolean {
  return event.type === 'key' && keys.includes(event.key);
}

/** The character that was typed; empty for any other event. */
export function textOf(event: ScreenEvent<unknown>): string {
  return event.type === 'text' ? event.text : '';
}

export function isContinueKey(event: ScreenEvent<unknown>): boolean {
  return isKey(event, 'enter') || textOf(event) === ' ';
}
