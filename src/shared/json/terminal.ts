import { hanging, widthOf, wrapped } from '../text/layout.js';
import type { RenderContext, Style } from '../text/render.js';
import { type Diagnostic, placeText } from './diagnostics.js';

/** The place, then the message: beside it where there is room, else beneath. */
export function diagnosticLines(
  file: string,
  diagnostic: Diagnostic,
  ctx: RenderContext,
  style: Style = ctx.paint.red,
): string[] {
  const place = style(placeText(diagnostic.file ?? file, diagnostic.position));
  const room = ctx.width - widthOf(place) - 2;
  if (room >= 50) return hanging(`${place}  `, wrapped(diagnostic.message, room));
  return [place, ...hanging('  ', wrapped(diagnostic.message, ctx.width - 2))];
}
