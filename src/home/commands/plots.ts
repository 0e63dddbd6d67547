import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Look } from '../../common/views/look.js';
import { plotJson } from '../formats/plot-format.js';
import { plotList } from '../views/set-lists.js';
import { listingCommand } from './listing.js';

export function command(look: Look): CommandUnknownOpts {
  return listingCommand('plots', (plots) => plotList(plots, look), plotJson, look);
}
