import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Look } from '../../common/views/look.js';
import { tileJson } from '../formats/tile-format.js';
import { tileList } from '../views/set-lists.js';
import { listingCommand } from './listing.js';

export function command(look: Look): CommandUnknownOpts {
  return listingCommand('tiles', (tiles) => tileList(tiles, look), tileJson, look);
}
