import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { Button } from '../../platform/browser/controls.js';
import type { TileBack } from '../play/rulebook/state.js';
import type { Rectangle, Size, Turn } from '../rules/grid.js';
import type { Violation } from '../rules/legality.js';
import { builtRooms, type Plan, type PlanWithDoors, type Plot } from '../rules/plan.js';
import type { Room, Tile } from '../rules/tile.js';
import { houseFigure } from './house.js';
import { backFigure, tileFigure } from './pieces.js';
import { withMargins } from './plot.js';
import { CELL, type Figure, scaled } from './svg.js';
import { itemTexts, roomName, SVG_PLAN_WORDS } from './words.js';

/** The size of an element in pixels, kept up to date. */
export function useSize<Measured extends Element>(): [RefObject<Measured | null>, Size] {
  const ref = useRef<Measured>(null);
  const [size, setSize] = useState<Size>({ width: 0, depth: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (element === null) return undefined;
    const measure = (): void => setSize({ width: element.clientWidth, depth: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

/** The scale at which something just fits its room. */
export function fitted(thing: Size, room: Size): number {
  return Math.min(room.width / thing.width, room.depth / thing.depth);
}

// The pictures of `home draw` and `home print`, in a page.

/** With cells of this many pixels, the lettering of a picture is readable as it is. */
const READABLE_CELL = 52;
const MOST_MAGNIFIED = 1.8;
const FEWEST_CELLS_SHOWN = 7;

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

export function BackArt({ back, scale }: { readonly back: TileBack; readonly scale?: number }): VNode {
  return <Art figure={backFigure(back)} scale={scale} />;
}

interface HouseProps {
  readonly plan: PlanWithDoors;
  readonly violations?: readonly Violation[] | undefined;
  /** A room to point out. */
  readonly marked?: Room | undefined;
  readonly lang: Language;
}

/** The part of the picture to show in a place of this size: a close-up of the house, or else the whole plot. */
function closeUp(plan: Plan, frame: Rectangle, place: Size): Rectangle {
  if (builtRooms(plan).length === 0 || place.depth === 0) return frame;
  const extent = (start: 'x' | 'y', length: 'width' | 'depth'): [middle: number, length: number] => {
    const ends = plan.rooms.flatMap((room) => [room[start], room[start] + room[length]]);
    const [least, most] = [Math.min(...ends), Math.max(...ends)];
    return [((least + most) * CELL) / 2, Math.max(FEWEST_CELLS_SHOWN, most - least + 1) * CELL];
  };
  const [[x, width], [y, depth]] = [extent('x', 'width'), extent('y', 'depth')];
  const scale = fitted({ width, depth }, place);
  const shown = {
    width: Math.min(frame.width, place.width / scale),
    depth: Math.min(frame.depth, place.depth / scale),
  };
  return {
    ...shown,
    x: Math.max(frame.x, Math.min(x - shown.width / 2, frame.x + frame.width - shown.width)),
    y: Math.max(frame.y, Math.min(y - shown.depth / 2, frame.y + frame.depth - shown.depth)),
  };
}

/** A house as large as its place allows. */
export function HouseArt({ plan, violations, marked, lang }: HouseProps): VNode {
  const [ref, place] = useSize<HTMLDivElement>();
  const frame = withMargins(plan.plot);
  // Violations name cells, so the names of the rows and columns have to show.
  const shown = violations?.length ? frame : closeUp(plan, frame, place);
  const magnification = magnificationAt(fitted(shown, place));
  const figure = useMemo(
    () => houseFigure(plan, violations ?? [], lang, { magnification, hasTrees: true }),
    [plan, violations, lang, magnification],
  );
  const mark = marked && scaled(marked);
  return (
    <div class="house-art" ref={ref} role="img" aria-label={SVG_PLAN_WORDS[lang].title([plan.player])}>
      <svg class="art" aria-hidden="true" viewBox={`${shown.x} ${shown.y} ${shown.width} ${shown.depth}`}>
        <g transform={`translate(${frame.x} ${frame.y})`} dangerouslySetInnerHTML={{ __html: figure.markup }} />
        {mark && <rect class="marked-room" x={mark.x} y={mark.y} width={mark.width} height={mark.depth} />}
      </svg>
    </div>
  );
}

/** The plan's plot with nothing built on it. */
export function PlotArt({
  plan,
  plot,
  lang,
}: {
  readonly plan: Plan;
  readonly plot: Plot;
  readonly lang: Language;
}): VNode {
  const rooms = plan.variant === 'first' && plot.hall ? [plot.hall] : [];
  return <HouseArt plan={{ ...plan, plot, rooms, doors: [], entrance: null }} lang={lang} />;
}

export function Emblem(): VNode {
  return <BackArt back={{ back: 'red', width: 2, depth: 2 }} />;
}

interface CardProps {
  readonly tile: Tile;
  readonly lang: Language;
  readonly onChoose: (() => void) | undefined;
  readonly isChosen?: boolean;
  readonly children?: ComponentChildren;
}

/** A tile face up, with all that a wish may ask about: its name, code, size and items. */
export function TileCard({ tile, lang, onChoose, isChosen, children }: CardProps): VNode {
  const facts = [tile.code, `${tile.width}×${tile.depth}`, ...itemTexts(tile, lang)];
  return (
    <Button variant="plain" class="tile-card" aria-pressed={isChosen} onPress={onChoose}>
      <span class="tile-picture" style={{ '--width': tile.width, '--depth': tile.depth }}>
        <TileArt tile={tile} />
      </span>
      <b>{roomName(tile, lang)}</b>
      <small>{facts.filter(Boolean).join(', ')}</small>
      {children}
    </Button>
  );
}
