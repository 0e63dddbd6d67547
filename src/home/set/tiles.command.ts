import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { RenderContext } from '../../shared/text/render.js';
import { tileJson } from '../formats/tile.js';
import { listingCommand } from './lists.command.js';
import { tileList } from './terminal.js';

export function command(look: RenderContext): CommandUnknownOpts {
  return listingCommand('tiles', (tiles) => tileList(tiles, look), tileJson, look);
}
