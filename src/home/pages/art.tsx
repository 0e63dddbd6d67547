import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import type { Turn } from '../rules/grid.js';
import type { Plan, PlanWithDoors, Plot } from '../rules/plan.js';
import type { Reverse } from '../referee/play/piles.js';
import type { Tile } from '../rules/tile.js';
import type { Violation } from '../rules/violations.js';
import { withMargins } from '../views/picture/grounds.js';
import { houseFigure } from '../views/picture/house.js';
import { CELL, type Figure } from '../views/picture/svg.js';
import { backFigure, tileFigure } from '../views/picture/tiles.js';
import { PICTURE_WORDS } from '../words/picture.js';
import { fitted, useSize } from './size.js';

// The pictures of `home draw` and `home print`, in a page.

/** With cells of this many pixels, the lettering of a picture is readable as it is. */
const READABLE_CELL = 52;
const MOST_MAGNIFIED = 1.8;

/** How much larger the lettering has to be at this many pixels to a unit. In steps, so that it is seldom redrawn. */
export function magnificationAt(scale: number): number {
  return Math.min(MOST_MAGNIFIED, Math.max(1, Math.round((5 * READABLE_CELL) / (scale * CELL)) / 5));
}

/** `scale` is in pixels to a unit; without it the stylesheet sets the size. Figures escape the text that they hold. */
export function Art({ figure, scale }: { readonly figure: Figure; readonly scale?: number | undefined }): VNode {
  return (
    <svg
      class="art"
      aria-hidden="true"
      viewBox={`0 0 ${figure.width} ${figure.height}`}
      style={scale === undefined ? {} : { width: `${figure.width * scale}px`, height: `${figure.height * scale}px` }}
      dangerouslySetInnerHTML={{ __html: figure.markup }}
    />
  );
}

interface TileProps {
  readonly tile: Tile;
  readonly turn?: Turn;
  readonly scale?: number;
}

export function TileArt({ tile, turn = 0, scale }: TileProps): VNode {
  const figure = useMemo(() => tileFigure(tile, turn), [tile, turn]);
  return <Art figure={figure} scale={scale} />;
}

export function BackArt({ reverse, scale }: { readonly reverse: Reverse; readonly scale?: number }): VNode {
  return <Art figure={backFigure(reverse)} scale={scale} />;
}

interface HouseProps {
  readonly plan: PlanWithDoors;
  readonly violations?: readonly Violation[];
  readonly lang: Language;
}

/** A house as large as its place allows. */
export function HouseArt({ plan, violations, lang }: HouseProps): VNode {
  const [ref, size] = useSize<HTMLDivElement>();
  const frame = withMargins(plan.plot);
  const magnification = magnificationAt(fitted(frame, size));
  const figure = useMemo(
    () => houseFigure(plan, violations ?? [], lang, { magnification, hasTrees: true }),
    [plan, violations, lang, magnification],
  );
  return (
    <div class="house-art" ref={ref} role="img" aria-label={PICTURE_WORDS[lang].title([plan.player])}>
      <Art figure={figure} />
    </div>
  );
}

/** The plan's plot with nothing built on it. */
export function PlotArt({ plan, plot, lang }: { readonly plan: Plan; readonly plot: Plot; readonly lang: Language }): VNode {
  const rooms = plan.variant === 'first' && plot.hall ? [plot.hall] : [];
  return <HouseArt plan={{ ...plan, plot, rooms, doors: [], entrance: null }} lang={lang} />;
}

export function Emblem(): VNode {
  return <BackArt reverse={{ back: 'red', width: 2, depth: 2 }} />;
}
