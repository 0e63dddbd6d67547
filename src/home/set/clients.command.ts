import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { RenderContext } from '../../shared/text/render.js';
import { clientCards } from '../art/pieces.terminal.js';
import { clientJson } from '../formats/client.js';
import { rulesOption } from '../house-rules/option.command.js';
import type { Client } from '../rules/family.js';
import { type HouseRules, LITERAL } from '../rules/house-rules.js';
import { listingCommand } from './lists.command.js';

export function command(look: RenderContext): CommandUnknownOpts {
  const cardsOf = (clients: readonly Client[]): string[] =>
    clientCards(clients, 'full', look, (listing.opts().rules as HouseRules | undefined) ?? LITERAL);
  const listing = listingCommand('clients', cardsOf, clientJson, look);
  return listing.addOption(rulesOption(look.lang));
}
