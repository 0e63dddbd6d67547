import { printable, say } from '../../../shared/text/grammar.js';
import { padded, wrapped } from '../../../shared/text/layout.js';
import { menuLines, type RenderContext } from '../../../shared/text/render.js';
import { styleOfKind } from '../../art/board.terminal.js';
import { markText } from '../../art/house.terminal.js';
import { itemTexts, shortRoomName } from '../../art/words.js';
import { sizeText } from '../../formats/notation.js';
import { type HouseStatus, shownViolations } from '../../referee/work-in-progress.js';
import { layoutOf } from '../../rules/house.js';
import { type Plan, unusedCount, unusedPieces } from '../../rules/plan.js';
import type { Piece } from '../../rules/tile.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { tileName } from '../../words/names.js';
import { lineTitle } from '../../words/reasons.js';
import { VIOLATIONS } from '../../words/violations.js';
import { pointsText } from '../house-report.js';

// What stands beside the drawing.

const CODE_WIDTH = 5;

/** A menu of at most the look's height, with the choice in view. */
export function scrolledMenu(choices: readonly string[], chosen: number, look: RenderContext): string[] {
  const height = Math.max(1, look.height);
  const top = Math.max(0, Math.min(choices.length - height, chosen - (height >> 1)));
  return menuLines(choices, chosen, look).slice(top, top + height);
}

/** A tile in one short line. A `note` takes the place of its kind. */
export function pieceRow({ id, tile }: Piece, { lang, paint }: RenderContext, note?: string): string {
  const kind = shortRoomName(tile, lang);
  const code = styleOfKind(tile.kind, paint)(padded(printable(id), CODE_WIDTH));
  return `${code} ${paint.dim(sizeText(tile))} ${note === undefined ? kind : paint.dim(`(${note})`)}`;
}

/** A tile's whole name and its items. */
export function pieceLines({ tile }: Piece, { lang, paint, width }: RenderContext): string[] {
  const items = itemTexts(tile, lang).join(', ');
  return [
    ...wrapped(tileName(tile, lang), width),
    ...(items ? wrapped(items, width).map((line) => paint.dim(line)) : []),
  ];
}

export function handLines(plan: Plan, look: RenderContext): string[] {
  const count = unusedCount(plan);
  if (count === 0) return [];
  return [
    look.paint.bold(EDITOR_WORDS[look.lang].inHand(count)),
    ...unusedPieces(plan).map((piece) => pieceRow(piece, look)),
  ];
}

/** Legal, with the total if it may be shown; or as many violations as fit the look's height, without their remedies. */
export function verdictLines(appraisal: HouseStatus, { lang, paint, width, height }: RenderContext): string[] {
  const words = EDITOR_WORDS[lang];
  const { plan, sheet } = appraisal;
  if (appraisal.violations.length === 0) {
    const pending = appraisal.isPending ? paint.dim(` · ${words.counting}`) : '';
    const total = sheet ? ` · ${paint.bold(words.points(sheet.total))}` : pending;
    const perimeter = plan.variant === 'full' ? [paint.dim(`  ${words.perimeter(layoutOf(plan).perimeter)}`)] : [];
    return [paint.green(`✓ ${words.legal}`) + total, ...perimeter];
  }
  const violations = shownViolations(appraisal);
  if (violations.length === 0) return [];
  const lines = [paint.red.bold(`✗ ${words.violations(violations.length)}`)];
  for (const [index, violation] of violations.entries()) {
    const mark = markText(index);
    const [first = '', ...rest] = wrapped(`${mark} ${say(VIOLATIONS[lang], violation).replace(/\n.*/s, '')}`, width);
    if (index > 0 && lines.length + rest.length >= height) return [...lines, paint.dim(`… (? ${words.keys.why})`)];
    lines.push(paint.red.bold(mark) + first.slice(mark.length), ...rest);
  }
  return lines;
}

/** The lines that score or are pending, and then those still to be won. */
export function pointLines({ sheet }: HouseStatus, look: RenderContext): string[] {
  const lines = (sheet?.lines ?? []).filter(({ id, points }) => points !== 0 || !/^no-|dislike|unused/.test(id));
  return lines
    .toSorted((one, other) => Number(one.points === 0) - Number(other.points === 0))
    .map((line) => {
      const title = lineTitle(line, look.lang);
      return `${padded(pointsText(line.points, look), 2, 'right')} ${line.points === 0 ? look.paint.dim(title) : title}`;
    });
}
