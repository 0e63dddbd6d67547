import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { RenderContext } from '../../shared/text/render.js';
import { plotJson } from '../formats/plot-format.js';
import { plotList } from '../views/set-lists.js';
import { listingCommand } from './listing.js';

export function command(look: RenderContext): CommandUnknownOpts {
  return listingCommand('plots', (plots) => plotList(plots, look), plotJson, look);
}
