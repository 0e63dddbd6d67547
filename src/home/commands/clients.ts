import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Look } from '../../common/views/look.js';
import { clientJson } from '../formats/client-format.js';
import { clientCards } from '../views/client-cards.js';
import { listingCommand } from './listing.js';

export function command(look: Look): CommandUnknownOpts {
  return listingCommand('clients', (clients) => clientCards(clients, 'full', look), clientJson, look);
}
