import type { VNode } from 'preact';
import { type Language, labelIn } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { Dialog } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { clientColour } from '../art/pieces.js';
import { CARD_WORDS, cardEntries } from '../art/words.js';
import { EDITOR_WORDS } from '../build/words.js';
import type { View } from '../play/rulebook/view.js';
import { PLAY_WORDS } from '../play/words.js';
import { PointsBadge } from '../results/score-sheet.js';
import type { Client } from '../rules/family.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { clientName, ROLE_NAMES } from '../rules/names.words.js';
import { generalLineIds } from '../rules/scoring.js';
import { generalRule } from '../rules/scoring.words.js';

export function ClientBand({ client, lang }: { readonly client: Client; readonly lang: Language }): VNode {
  return (
    <header class="client-band" style={{ background: clientColour(client) }}>
      <h3>{capitalised(clientName(client, lang))}</h3>
      {client.name !== undefined && ROLE_NAMES[lang][client.role]}
    </header>
  );
}

interface ReferenceProps {
  readonly view: Pick<View, 'family' | 'variant' | 'rules'>;
  readonly lang: Language;
}

/** Nothing while the family is hidden. */
export function ClientCards({ view, lang }: ReferenceProps): VNode | null {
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

/** The lines that do not depend on the family, and the house rules. */
export function GeneralLines({ view: { variant, rules }, lang }: ReferenceProps): VNode {
  return (
    <>
      <h3>{EDITOR_WORDS[lang].alwaysScores}</h3>
      <ul class="lines general-lines">
        {generalLineIds(variant, rules).map((id) => (
          <li key={id}>
            <PointsBadge points={itemAt([rules.points[id]].flat(), 0)} />
            {capitalised(generalRule(id, rules, lang))}
          </li>
        ))}
      </ul>
      <p class="faint">{rulesLine(rules, lang)}</p>
    </>
  );
}

/** All that a player may look up at any time. */
export function Reference({ onClose, ...props }: ReferenceProps & { readonly onClose: () => void }): VNode {
  return (
    <Dialog isWide title={PLAY_WORDS[props.lang].whatScores} onClose={onClose}>
      <ClientCards {...props} />
      <GeneralLines {...props} />
    </Dialog>
  );
}
