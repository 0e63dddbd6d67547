import { capitalised, printable, say, signed } from '../../shared/text/grammar.js';
import { hanging, padded, paragraphs, wrapped } from '../../shared/text/layout.js';
import { menuLines, type RenderContext } from '../../shared/text/render.js';
import { styleOfKind } from '../art/board.terminal.js';
import { drawingLegend, markText } from '../art/house.terminal.js';
import { clientTitle } from '../art/pieces.terminal.js';
import { cardEntries, itemTexts, shortRoomName } from '../art/words.js';
import { pointsText } from '../check/terminal.js';
import { sizeText } from '../formats/notation.js';
import type { Client } from '../rules/family.js';
import { layoutOf } from '../rules/house.js';
import { firstPoints, type HouseRules } from '../rules/house-rules.js';
import { rulesLine } from '../rules/house-rules.words.js';
import type { Violation } from '../rules/legality.js';
import { VIOLATIONS } from '../rules/legality.words.js';
import { tileName } from '../rules/names.words.js';
import { type Plan, unusedCount, unusedPieces, type Variant } from '../rules/plan.js';
import { generalLineIds, type Line } from '../rules/scoring.js';
import { generalRule, LINE_TITLES, lineTitle, whyOf } from '../rules/scoring.words.js';
import type { Piece } from '../rules/tile.js';
import { type WishLine, wishLinesOf } from '../rules/wishes.js';
import { wishText } from '../rules/wishes.words.js';
import { type HouseStatus, shownViolations } from '../solver/unfinished.js';
import { EDITOR_WORDS } from './words.js';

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

/** Some lines that scroll as one. How many there are does not depend on the window. */
type Block = (look: RenderContext) => string[];

function item(lead: string, text: string, { width }: RenderContext): string[] {
  return hanging(`${padded(lead, 3, 'right')} `, wrapped(text, width - 5));
}

const violationBlock =
  (violation: Violation, index: number): Block =>
  (look) =>
    item(look.paint.red.bold(markText(index)), say(VIOLATIONS[look.lang], violation), look);

const lineBlock =
  (line: Line): Block =>
  (look) =>
    item(pointsText(line.points, look), `${lineTitle(line, look.lang)}: ${whyOf(line.reason, look.lang)}`, look);

const clientBlock =
  (client: Client, { variant, rules }: Plan): Block =>
  (look) => [
    clientTitle(client, look),
    ...cardEntries(client, variant, look.lang, rules).flatMap(({ points, text }) => item(signed(points), text, look)),
  ];

/** The rules that hold for every family, and so give nothing away. */
export function generalRules(variant: Variant, rules: HouseRules): Block[] {
  return [
    ({ lang, paint }) => [paint.bold(EDITOR_WORDS[lang].alwaysScores)],
    ...generalLineIds(variant, rules).map(
      (id): Block =>
        (look) =>
          item(signed(firstPoints(rules, id)), generalRule(id, rules, look.lang), look),
    ),
    (look) => ['', ...wrapped(rulesLine(rules, look.lang), look.width).map((line) => look.paint.dim(line))],
  ];
}

/** The violations with their remedies, the points with their reasons or else what would score, and the legend. */
export function detailsOf(appraisal: HouseStatus, isBlind: boolean): Block[] {
  const { plan, sheet, violations } = appraisal;
  const gap: Block = () => [''];
  const clients = isBlind
    ? []
    : plan.family.filter((client) => wishLinesOf([client], plan.variant, plan.rules).length > 0);
  const wishes = clients.length === 0 ? [] : [gap, ...clients.map((client) => clientBlock(client, plan))];
  return [
    (look) => (violations.length === 0 ? verdictLines(appraisal, look).slice(0, 1) : []),
    ...shownViolations(appraisal).map(violationBlock),
    ...(sheet ? sheet.lines.map(lineBlock) : [...wishes, gap, ...generalRules(plan.variant, plan.rules)]),
    (look) => ['', ...drawingLegend(plan, look)],
  ];
}

/** From the block at `top`, or from where the last page begins. */
export function detailsLines(appraisal: HouseStatus, isBlind: boolean, top: number, look: RenderContext): string[] {
  const blocks = detailsOf(appraisal, isBlind).map((block) => block(look));
  const lines = blocks.flat();
  const first = Math.max(0, Math.min(blocks.slice(0, top).flat().length, lines.length - look.height));
  const page = lines.slice(first, first + look.height);
  return first + look.height < lines.length ? page.with(-1, look.paint.dim('  ↓')) : page;
}

/** A wish that the players are to judge, under the question about it. */
export function judgedWishLines(
  question: string,
  { client, isDislike, wish }: WishLine,
  look: RenderContext,
): string[] {
  const { lang, paint, width } = look;
  return paragraphs(
    wrapped(question, width),
    [clientTitle(client, look), ...(isDislike ? [LINE_TITLES[lang].dislike] : [])],
    wrapped(capitalised(wishText(wish, lang)), width).map((line) => paint.bold(line)),
  );
}
