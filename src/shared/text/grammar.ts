import type { Bilingual } from '../../engine/language.js';
import { memoize } from '../../engine/memoize.js';

/** The English words set the type, so a Czech sentence that is missing or takes other facts does not compile. */
export function bilingual<Words>(words: { readonly en: Words; readonly cs: NoInfer<Words> }): Bilingual<Words> {
  return words;
}

/** A sentence for each code of a union. In a problem's, a line break separates what is wrong from how to fix it. */
export type Sentences<Fact extends { readonly code: string }> = {
  readonly [Code in Fact['code']]: (fact: Extract<Fact, { readonly code: Code }>) => string;
};

export function say<Fact extends { readonly code: string }>(sentences: Sentences<Fact>, fact: NoInfer<Fact>): string {
  return (sentences[fact.code as Fact['code']] as (fact: Fact) => string)(fact);
}

const UNPRINTABLE = /[^ -~\u00a0-\u061b\u061d-\u200d\u2010-\u2027\u202f-\u2065\u206a-\uffff]/g;
const LONGEST_QUOTE = 60;

function escaped(text: string): string {
  return text.replace(UNPRINTABLE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A user's text made harmless to a terminal: control and direction characters are shown as escapes. */
export const printable: (text: string) => string = memoize(escaped);

/** JSON that is as harmless. `JSON.stringify` alone escapes only the controls below the space. */
export function printableJson(value: unknown): string {
  return escaped(JSON.stringify(value) ?? 'null');
}

/** "+3", "0", "-2". */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function joined(items: readonly string[], last: string): string {
  let text = items[0] ?? '';
  for (let index = 1; index < items.length; index++) text += (index < items.length - 1 ? ', ' : last) + items[index];
  return text;
}

function excerpt(text: string): string {
  return printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

// By hand, because loading Intl's plural and list rules takes longer than scoring a round.

export const en = {
  count: (count: number, one: string, more = `${one}s`): string => `${count} ${Math.abs(count) === 1 ? one : more}`,
  and: (items: readonly string[]): string => joined(items, ' and '),
  or: (items: readonly string[]): string => joined(items, ' or '),
  quoted: (text: string): string => `"${excerpt(text)}"`,
  didYouMean: (meant: string | undefined): string => (meant === undefined ? '' : ` Did you mean "${excerpt(meant)}"?`),
};

function czechForm(count: number, one: string, few: string, many: string): string {
  const size = Math.abs(count);
  return size === 1 ? one : size >= 2 && size <= 4 ? few : many;
}

export const cs = {
  /** The form for 1, for 2 to 4, and for any other whole number. */
  form: czechForm,
  count: (count: number, one: string, few: string, many: string): string =>
    `${count} ${czechForm(count, one, few, many)}`,
  and: (items: readonly string[]): string => joined(items, ' a '),
  or: (items: readonly string[]): string => joined(items, ' nebo '),
  quoted: (text: string): string => `„${excerpt(text)}“`,
  didYouMean: (meant: string | undefined): string => (meant === undefined ? '' : ` Nemá to být „${excerpt(meant)}“?`),
};
