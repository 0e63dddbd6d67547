import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { RenderContext } from '../../shared/text/render.js';
import { plotJson } from '../formats/tile.js';
import { listingCommand } from './lists.command.js';
import { plotList } from './terminal.js';

export function command(look: RenderContext): CommandUnknownOpts {
  return listingCommand('plots', (plots) => plotList(plots, look), plotJson, look);
}
