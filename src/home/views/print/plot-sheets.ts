import type { Language } from '../../../engine/language.js';
import { range } from '../../../engine/lists.js';
import { capitalised } from '../../../shared/text/grammar.js';
import { cellName } from '../../formats/notation.js';
import { listUnits } from '../../rules/grid.js';
import { entranceUnits } from '../../rules/openings.js';
import { type Plot, VARIANTS, type Variant } from '../../rules/plan.js';
import type { Room } from '../../rules/tile.js';
import { VARIANT_NAMES } from '../../words/names.js';
import { plotTitle } from '../../words/pieces.js';
import { WallFrame } from '../svg-plan/geometry.js';
import { northArrow, plotSvg, withMargins } from '../svg-plan/grounds.js';
import { shortened, svgText } from '../svg-plan/lettering.js';
import { CELL, placed } from '../svg-plan/svg.js';
import { entranceSign } from '../svg-plan/walls.js';
import { drawnPage, PRINTABLE } from './page.js';
import { paperRoom } from './tile-sheets.js';

const ARROW_WIDTH = 120;

/** The largest cell, in millimetres, at which a plot fits a page. */
export function largestCellFor(plot: Plot): number {
  const { width, depth } = withMargins(plot);
  return CELL * Math.min(PRINTABLE.width / (width + ARROW_WIDTH), PRINTABLE.height / depth);
}

function printedHall(hall: Room, plot: Plot, lang: Language): string {
  const units = listUnits(entranceUnits(hall, { rooms: [], plot }));
  const unit = units[(units.length - 1) >> 1];
  const door = unit === undefined ? '' : new WallFrame(hall, plot.road, unit).draw(entranceSign());
  return paperRoom(hall, lang) + door;
}

function sideOf(plot: Plot, variant: Variant, cell: number, lang: Language): string {
  const frame = withMargins(plot);
  const scale = cell / CELL;
  const names = range(plot.depth).flatMap((y) =>
    range(plot.width).map((x) =>
      svgText(x * CELL + 8, y * CELL + 22, cellName({ x, y }), { size: 17, colour: '#7d9a63' }),
    ),
  );
  const drawing = [
    plotSvg(plot, lang),
    ...names,
    variant === 'first' && plot.hall ? printedHall(plot.hall, plot, lang) : '',
    placed(frame.x + frame.width + ARROW_WIDTH / 2, 70, northArrow(lang)),
  ];
  const left = PRINTABLE.x + (PRINTABLE.width - (frame.width + ARROW_WIDTH) * scale) / 2;
  const top = PRINTABLE.y + (PRINTABLE.height - frame.depth * scale) / 2;
  const type = { size: 5, isBold: true };
  const side = plot.hall ? ` · ${VARIANT_NAMES[lang][variant]}` : '';
  const title = shortened(capitalised(plotTitle(plot, lang)) + side, PRINTABLE.width, type);
  return drawnPage(
    svgText(PRINTABLE.x, 12.5, title, type),
    placed(left - frame.x * scale, top - frame.y * scale, drawing.join(''), 0, scale),
  );
}

/** Two pages a plot: the side with the printed hall, and the blank one. */
export function plotPages(plots: readonly Plot[], cell: number, lang: Language): string[] {
  return plots.flatMap((plot) => VARIANTS.map((variant) => sideOf(plot, variant, cell, lang)));
}
