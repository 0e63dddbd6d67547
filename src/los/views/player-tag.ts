import { widthOf } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { playerInk } from './palette.js';
import { scene } from './pixel/bitmap.js';

/** Text on a player's colour, which reads on any ground. */
export function playerTag(player: number, text: string, look: RenderContext): string {
  const lines = scene({ ...look, width: widthOf(text), height: 1 }, null, (bitmap) =>
    bitmap.label(0, 0, text, 'dark', playerInk(player)),
  );
  return look.paint.level === 0 ? text : lines.join('');
}
