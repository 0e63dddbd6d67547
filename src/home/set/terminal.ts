import { printable } from '../../shared/text/grammar.js';
import { flowed, paragraphs, table, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { styleOfKind } from '../art/board.terminal.js';
import { drawHouse, drawingLegend } from '../art/house.terminal.js';
import { clientCards, clientTitle, tileCard } from '../art/pieces.terminal.js';
import { kindTitle, plotTitle, TEXT_PLAN_WORDS } from '../art/words.js';
import { cellName } from '../formats/notation.js';
import type { Family } from '../rules/family.js';
import { type HouseRules, LITERAL } from '../rules/house-rules.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { KIND_FACTS } from '../rules/kinds.js';
import type { PlanWithDoors, Plot, Variant } from '../rules/plan.js';
import type { Tile } from '../rules/tile.js';
import { SET_WORDS } from './words.js';

/** Kind by kind. */
export function tileList(tiles: readonly Tile[], ctx: RenderContext): string[] {
  const { lang, paint, width } = ctx;
  const sections = [...new Set(tiles.map(({ kind }) => kind))].map((kind) => {
    const own = tiles.filter((tile) => tile.kind === kind);
    const pile = SET_WORDS[lang].pile(own.length, KIND_FACTS[kind].back);
    const title = `${styleOfKind(kind, paint).bold(kindTitle(kind, lang))} ${paint.dim(`(${kind}) · ${pile}`)}`;
    return [
      title,
      '',
      ...flowed(
        own.map((tile) => tileCard(tile, ctx)),
        width,
      ),
    ];
  });
  return paragraphs(...sections, drawingLegend(undefined, ctx));
}

function withHallAlone(plot: Plot, hallId: string): PlanWithDoors {
  const rooms = plot.hall ? [{ ...plot.hall, id: hallId }] : [];
  const entrance = plot.hall ? 0 : null;
  return {
    player: '',
    variant: 'first',
    rules: LITERAL,
    plot,
    family: [],
    rooms,
    doors: [],
    entrance,
    unused: null,
    judged: {},
  };
}

export function plotList(plots: readonly Plot[], ctx: RenderContext): string[] {
  const { lang, paint, width } = ctx;
  const words = SET_WORDS[lang];
  const blocks = plots.map((plot) => {
    const facts = [words.road(plot.road), ...(plot.hall ? [words.hall(cellName(plot.hall))] : [])];
    const view = { x: 0, y: 0, width: plot.width, depth: plot.depth };
    return [
      paint.bold(plotTitle(plot, lang)),
      ...wrapped(facts.join('; '), width).map((line) => paint.dim(line)),
      ...drawHouse(
        withHallAlone(plot, TEXT_PLAN_WORDS[lang].kinds.hall),
        { ...ctx, width: Math.min(width, 6 + 5 * plot.width) },
        { view },
      ),
    ];
  });
  return flowed(blocks, width, 4);
}

export interface DealtGame {
  readonly variant: Variant;
  readonly rules: HouseRules;
  readonly family: Family;
  /** Without names the plots are listed for as many as could play. */
  readonly seats: readonly { readonly name: string | undefined; readonly plot: Plot }[];
}

/** With `isHidden` the clients are only named. */
export function dealLines(
  { variant, rules, family, seats }: DealtGame,
  isHidden: boolean,
  ctx: RenderContext,
): string[] {
  const { lang, paint } = ctx;
  const words = SET_WORDS[lang];
  const clients = isHidden
    ? table(family.map((client) => [paint.dim(printable(client.code ?? '')), clientTitle(client, ctx)]))
    : clientCards(family, variant, ctx, rules);
  const plots = seats.map(({ name, plot }, seat) => [
    name === undefined ? words.seat(seat + 1) : printable(name),
    plotTitle(plot, lang),
    paint.dim(words.road(plot.road)),
  ]);
  return paragraphs(
    [paint.bold(words.family), ...clients],
    [paint.bold(words.plots), ...table(plots)],
    wrapped(rulesLine(rules, lang), ctx.width),
  );
}
