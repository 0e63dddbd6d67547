import { capitalised, printable, signed } from '../../shared/text/grammar.js';
import { hanging, padded, paragraphs, wrapped } from '../../shared/text/layout.js';
import { menuLines, type RenderContext } from '../../shared/text/render.js';
import { styleOfKind } from '../art/board.terminal.js';
import { drawingLegend, markText } from '../art/house.terminal.js';
import { clientTitle } from '../art/pieces.terminal.js';
import { cardEntries, itemTexts, shortRoomName, shownSize } from '../art/words.js';
import { pointsText } from '../check/terminal.js';
import type { Client } from '../rules/family.js';
import { firstPoints, type HouseRules } from '../rules/house-rules.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { tileName } from '../rules/names.words.js';
import { type Plan, unusedCount, unusedPieces, type Variant } from '../rules/plan.js';
import { generalLineIds, type Line } from '../rules/scoring.js';
import { generalRule, LINE_TITLES, lineTitle, whyOf } from '../rules/scoring.words.js';
import type { Piece, Room } from '../rules/tile.js';
import type { WishLine } from '../rules/wishes.js';
import { wishText } from '../rules/wishes.words.js';
import {
  type BuildModel,
  type HouseInProgress,
  type HouseProblem,
  problemsWhileMoving,
  scoringLines,
  shownClients,
} from './model.js';
import { EDITOR_WORDS, HOUSE_WORDS } from './words.js';

// The editor's panel beside the drawing, and its page of details.

const CODE_WIDTH = 5;

/** A menu of at most the given height, with the choice in view. */
export function scrolledMenu(choices: readonly string[], chosen: number, render: RenderContext): string[] {
  const height = Math.max(1, render.height);
  const top = Math.max(0, Math.min(choices.length - height, chosen - (height >> 1)));
  return menuLines(choices, chosen, render).slice(top, top + height);
}

/** A tile in one short line. A `note` takes the place of its kind. */
export function pieceRow({ id, tile }: Piece, { lang, paint }: RenderContext, note?: string): string {
  const kind = shortRoomName(tile, lang);
  const code = styleOfKind(tile.kind, paint)(padded(printable(id), CODE_WIDTH));
  return `${code} ${paint.dim(shownSize(tile))} ${note === undefined ? kind : paint.dim(`(${note})`)}`;
}

/** A tile's whole name and its items. */
export function pieceLines({ tile }: Piece, { lang, paint, width }: RenderContext): string[] {
  const items = itemTexts(tile, lang).join(', ');
  return [
    ...wrapped(tileName(tile, lang), width),
    ...(items ? wrapped(items, width).map((line) => paint.dim(line)) : []),
  ];
}

export function handLines(plan: Plan, render: RenderContext): string[] {
  const count = unusedCount(plan);
  if (count === 0) return [];
  return [
    render.paint.bold(EDITOR_WORDS[render.lang].inHand(count)),
    ...unusedPieces(plan).map((piece) => pieceRow(piece, render)),
  ];
}

/** Legal, with the total if it may be shown; or as many problems as fit the height, without their remedies. */
export function verdictLines(model: BuildModel, { lang, paint, width, height }: RenderContext, air?: Room): string[] {
  const { legal, lastResort } = model;
  if (legal) {
    const total = legal.points ? ` · ${paint.bold(legal.points)}` : legal.counting && paint.dim(` · ${legal.counting}`);
    const { assumes, assumptions } = HOUSE_WORDS[lang];
    const assumed =
      legal.assumed.length > 0 ? wrapped(assumes(legal.assumed.map((key) => assumptions[key])), width - 2) : [];
    return [
      paint.green(`✓ ${legal.title}`) + (total ?? ''),
      ...[...assumed, ...(legal.perimeter ? [legal.perimeter] : [])].map((line) => paint.dim(`  ${line}`)),
    ];
  }
  const problems = problemsWhileMoving(model, air);
  if (problems.length === 0) return [];
  const lines = [paint.red.bold(`✗ ${HOUSE_WORDS[lang].violations(problems.length)}`)];
  const ending = lastResort ? wrapped(lastResort, width).map((line) => paint.yellow(line)) : [];
  for (const { index, wrong } of problems) {
    const mark = markText(index);
    const [first = '', ...rest] = wrapped(`${mark} ${wrong}`, width);
    if (lines.length > 1 && lines.length + rest.length >= height)
      return [...lines, paint.dim(`… (? ${EDITOR_WORDS[lang].keys.why})`), ...ending];
    lines.push(paint.red.bold(mark) + first.slice(mark.length), ...rest);
  }
  return [...lines, ...ending];
}

export function pointLines(model: BuildModel, render: RenderContext): string[] {
  return scoringLines(model).map((line) => {
    const title = lineTitle(line, render.lang);
    return `${padded(pointsText(line.points, render), 2, 'right')} ${line.points === 0 ? render.paint.dim(title) : title}`;
  });
}

/** Some lines that scroll as one. How many there are does not depend on the window. */
type Block = (render: RenderContext) => string[];

function item(lead: string, text: string, { width }: RenderContext): string[] {
  return hanging(`${padded(lead, 3, 'right')} `, wrapped(text, width - 5));
}

const problemBlock =
  ({ index, wrong, remedy }: HouseProblem): Block =>
  (render) =>
    item(render.paint.red.bold(markText(index)), `${wrong}\n${remedy}`, render);

const lineBlock =
  (line: Line): Block =>
  (render) =>
    item(
      pointsText(line.points, render),
      `${lineTitle(line, render.lang)}: ${whyOf(line.reason, render.lang)}`,
      render,
    );

const clientBlock =
  (client: Client, { variant, rules }: Plan): Block =>
  (render) => [
    clientTitle(client, render),
    ...cardEntries(client, variant, render.lang, rules).flatMap(({ points, text }) =>
      item(signed(points), text, render),
    ),
  ];

/** The rules that hold for every family, and so give nothing away. */
export function generalRules(variant: Variant, rules: HouseRules): Block[] {
  return [
    ({ lang, paint }) => [paint.bold(EDITOR_WORDS[lang].alwaysScores)],
    ...generalLineIds(variant, rules).map(
      (id): Block =>
        (render) =>
          item(signed(firstPoints(rules, id)), generalRule(id, rules, render.lang), render),
    ),
    (render) => ['', ...wrapped(rulesLine(rules, render.lang), render.width).map((line) => render.paint.dim(line))],
  ];
}

/** The violations with their remedies, the points with their reasons or else what would score, and the legend. */
export function detailsOf(model: BuildModel, house: HouseInProgress): Block[] {
  const { plan, sheet, legal, problems } = model;
  const gap: Block = () => [''];
  const clients = shownClients(house);
  const wishes = clients.length === 0 ? [] : [gap, ...clients.map((client) => clientBlock(client, plan))];
  return [
    (render) => (legal ? verdictLines(model, render).slice(0, 1) : []),
    ...problems.map(problemBlock),
    ...(sheet ? sheet.lines.map(lineBlock) : [...wishes, gap, ...generalRules(plan.variant, plan.rules)]),
    (render) => ['', ...drawingLegend(plan, render)],
  ];
}

/** From the block at `top`, or from where the last page begins. */
export function detailsLines(model: BuildModel, house: HouseInProgress, top: number, render: RenderContext): string[] {
  const blocks = detailsOf(model, house).map((block) => block(render));
  const lines = blocks.flat();
  const first = Math.max(0, Math.min(blocks.slice(0, top).flat().length, lines.length - render.height));
  const page = lines.slice(first, first + render.height);
  return first + render.height < lines.length ? page.with(-1, render.paint.dim('  ↓')) : page;
}

/** A wish that the players are to judge, under the question about it. */
export function judgedWishLines(
  question: string,
  { client, isDislike, wish }: WishLine,
  render: RenderContext,
): string[] {
  const { lang, paint, width } = render;
  return paragraphs(
    wrapped(question, width),
    [clientTitle(client, render), ...(isDislike ? [LINE_TITLES[lang].dislike] : [])],
    wrapped(capitalised(wishText(wish, lang)), width).map((line) => paint.bold(line)),
  );
}
