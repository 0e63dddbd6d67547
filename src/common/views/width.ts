import { eastAsianWidth } from 'get-east-asian-width';

// Loading Unicode's segmenter costs more than a whole `los score`, so text that needs none of it is measured here.
const ONE_CELL_EACH = /^[ -~\u00a0-\u02ff\u2010-\u2027\u2190-\u22ff\u2500-\u25fc\u2713\u2717]*$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with the escape character
export const COLOUR_CODE = /(\u001b\[[\d;]*m)/g;

let segmenter: Intl.Segmenter | undefined;

/** Uncoloured text as the characters that people see. */
export function graphemesOf(text: string): string[] {
  if (ONE_CELL_EACH.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  // The segmenter's time grows with the square of a text's length.
  const pieces = text.match(/.{1,500}/gsu) as string[];
  return pieces.flatMap((piece) => Array.from((segmenter as Intl.Segmenter).segment(piece), ({ segment }) => segment));
}

export function graphemeWidth(grapheme: string): number {
  if (ONE_CELL_EACH.test(grapheme)) return 1;
  if (/^[\p{Mark}\p{Format}]+$/u.test(grapheme)) return 0;
  if (/\p{Emoji}\ufe0f|\p{Regional_Indicator}{2}|\p{Emoji_Modifier}/u.test(grapheme)) return 2;
  return eastAsianWidth(grapheme.codePointAt(0) as number);
}

export function withoutColour(text: string): string {
  return text.includes('\u001b') ? text.replace(COLOUR_CODE, '') : text;
}

/** The cells that a line takes in a terminal. */
export function widthOf(text: string): number {
  const plain = withoutColour(text);
  if (ONE_CELL_EACH.test(plain)) return plain.length;
  return graphemesOf(plain).reduce((width, grapheme) => width + graphemeWidth(grapheme), 0);
}
