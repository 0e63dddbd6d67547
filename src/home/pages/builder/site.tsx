import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Language } from '../../../engine/language.js';
import { houseFigure } from '../../art/house.js';
import { withMargins } from '../../art/plot.js';
import { CELL } from '../../art/svg.js';
import { type HouseStatus, shownViolations } from '../../referee/work-in-progress.js';
import type { Rectangle, Size } from '../../rules/grid.js';
import { Art, magnificationAt } from '../art.js';
import { fitted, useSize } from '../size.js';

/** The style that lays an element over these cells of the plot. It grows from its middle to the smallest target. */
export function over({ x, y, width, depth }: Rectangle, plot: Size): Record<string, string> {
  const share = (cells: number, of: number): string => `${(100 * cells) / of}%`;
  return {
    left: share(x + width / 2, plot.width),
    top: share(y + depth / 2, plot.depth),
    width: share(width, plot.width),
    height: share(depth, plot.depth),
  };
}

interface SiteProps {
  readonly appraisal: HouseStatus;
  readonly lang: Language;
  /** Gets the element that covers the plot exactly. */
  readonly plotRef: RefObject<HTMLDivElement | null>;
  /** A press on the plot that nothing on it has taken. */
  readonly onGround: (press: PointerEvent) => void;
  /** What can be touched, laid out with `over`. */
  readonly children: ComponentChildren;
}

/** The house on its plot, as large as fits. */
export function PlotView({ appraisal, lang, plotRef, onGround, children }: SiteProps): VNode {
  const { plot } = appraisal.plan;
  const [ref, room] = useSize<HTMLDivElement>();
  const frame = withMargins(plot);
  const scale = fitted(frame, room);
  const magnification = magnificationAt(scale);
  // A tree would look as if it stood in the way.
  const figure = useMemo(
    () => houseFigure(appraisal.plan, shownViolations(appraisal), lang, { magnification, hasTrees: false }),
    [appraisal, lang, magnification],
  );
  const pixels = (units: number): string => `${units * scale}px`;
  return (
    <div class="site" ref={ref}>
      <div class="site-frame" style={{ width: pixels(frame.width), height: pixels(frame.depth) }}>
        <Art figure={figure} scale={scale} />
        <div
          class="plot"
          ref={plotRef}
          style={{
            left: pixels(-frame.x),
            top: pixels(-frame.y),
            width: pixels(plot.width * CELL),
            height: pixels(plot.depth * CELL),
          }}
          onPointerDown={(press) => press.target === press.currentTarget && onGround(press)}
        >
          {children}
        </div>
      </div>
    </div>
  );
}
