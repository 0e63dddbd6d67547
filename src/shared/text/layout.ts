import { eastAsianWidth } from 'get-east-asian-width';

// Loading Unicode's segmenter costs more than a whole short command, so text that needs none of it is measured here.
const ONE_CELL_EACH = /^[ -~\u00a0-\u02ff\u2010-\u2027\u2190-\u22ff\u2500-\u25fc\u2713\u2717]*$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with the escape character
const COLOUR_CODE = /(\u001b\[[\d;]*m)/g;

let segmenter: Intl.Segmenter | undefined;

/** Uncoloured text as the characters that people see. */
export function graphemesOf(text: string): string[] {
  if (ONE_CELL_EACH.test(text)) return text.split('');
  // Firefox has a segmenter only from version 125.
  if (Intl.Segmenter === undefined) return [...text];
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

// Lines here may be coloured; widths are in terminal cells.

export type Alignment = 'left' | 'right' | 'centre';

export function padded(text: string, width: number, alignment: Alignment = 'left'): string {
  const spare = Math.max(0, width - widthOf(text));
  const before = alignment === 'left' ? 0 : alignment === 'right' ? spare : Math.floor(spare / 2);
  return ' '.repeat(before) + text + ' '.repeat(spare - before);
}

/** Cuts a line that is too long, and marks the cut. Its colours are still closed. */
export function clipped(text: string, width: number, mark = '…'): string {
  if (widthOf(text) <= width) return text;
  let room = width - mark.length;
  const fitting = (part: string): string => {
    let kept = '';
    for (const grapheme of graphemesOf(part)) {
      if (room < 0) break;
      room -= graphemeWidth(grapheme);
      kept += room < 0 ? mark : grapheme;
    }
    return kept;
  };
  return text
    .split(COLOUR_CODE)
    .map((part, index) => (index % 2 === 1 ? part : fitting(part)))
    .join('');
}

/** Breaks uncoloured text at its spaces and line breaks. A word longer than the line stays whole. */
export function wrapped(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(' ')) {
      const last = lines.at(-1);
      if (last !== undefined && widthOf(last) + 1 + widthOf(word) <= width) lines[lines.length - 1] = `${last} ${word}`;
      else lines.push(word);
    }
    return lines;
  });
}

export function widestOf(lines: readonly string[]): number {
  return lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0);
}

/** Puts `lead` before the first line and indents the others as far. */
export function hanging(lead: string, lines: readonly string[]): string[] {
  const indent = ' '.repeat(widthOf(lead));
  return lines.map((line, index) => ((index === 0 ? lead : indent) + line).trimEnd());
}

export function sideBySide(blocks: readonly (readonly string[])[], gap = 2): string[] {
  const widths = blocks.map(widestOf);
  const height = Math.max(0, ...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, row) =>
    blocks
      .map((block, index) => padded(block[row] ?? '', widths[index] as number))
      .join(' '.repeat(gap))
      .trimEnd(),
  );
}

/** As many blocks side by side as fit the width, then the next row of them. */
export function flowed(blocks: readonly (readonly string[])[], width: number, gap = 2): string[] {
  const rows: (readonly string[])[][] = [];
  let room = 0;
  for (const block of blocks) {
    if (rows.length === 0 || widestOf(block) > room) {
      rows.push([]);
      room = width;
    }
    rows.at(-1)?.push(block);
    room -= widestOf(block) + gap;
  }
  return paragraphs(...rows.map((row) => sideBySide(row, gap)));
}

/** Blocks one under another with an empty line between; empty blocks are left out. */
export function paragraphs(...blocks: readonly (readonly string[])[]): string[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ['', ...block] : block));
}

/** Rows of cells in columns as wide as their widest cell. */
export function table(rows: readonly (readonly string[])[], alignments: readonly Alignment[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  return rows.map((row) =>
    row
      .map((cell, column) => padded(cell, widths[column] as number, alignments[column]))
      .join('  ')
      .trimEnd(),
  );
}
