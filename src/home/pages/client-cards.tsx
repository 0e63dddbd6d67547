import type { VNode } from 'preact';
import { type Language, labelIn } from '../../engine/language.js';
import { capitalised } from '../../shared/text/grammar.js';
import { clientColour } from '../art/pieces.js';
import { cardEntries } from '../art/pieces.terminal.js';
import { CARD_WORDS } from '../art/words.js';
import type { View } from '../referee/play/view.js';
import type { Client } from '../rules/family.js';
import { clientName, ROLE_NAMES } from '../words/names.js';
import { PointsBadge } from './score-sheet.js';

export function ClientBand({ client, lang }: { readonly client: Client; readonly lang: Language }): VNode {
  return (
    <header class="client-band" style={{ background: clientColour(client) }}>
      <h3>{capitalised(clientName(client, lang))}</h3>
      {client.name !== undefined && ROLE_NAMES[lang][client.role]}
    </header>
  );
}

/** Nothing while the family is hidden. */
export function ClientCards({ view, lang }: { readonly view: View; readonly lang: Language }): VNode | null {
  if (view.family === null) return null;
  return (
    <div class="clients">
      {view.family.map((client, index) => {
        const entries = cardEntries(client, view.variant, lang, view.rules);
        return (
          <section key={index} class="client">
            <ClientBand client={client} lang={lang} />
            {client.about !== undefined && <i class="faint">{labelIn(client.about, lang)}</i>}
            <ul class="lines">
              {entries.map(({ points, text }, line) => (
                <li key={line}>
                  <PointsBadge points={points} />
                  {capitalised(text)}
                </li>
              ))}
              {entries.length === 0 && <li class="faint">{CARD_WORDS[lang].noWishes}</li>}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
