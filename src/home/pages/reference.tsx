import type { VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { Dialog } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { EDITOR_WORDS } from '../build/words.js';
import type { View } from '../referee/play/view.js';
import { generalLineIds } from '../rules/scoring.js';
import { generalRule } from '../words/general-rules.js';
import { rulesLine } from '../words/house-rules.js';
import { PAGE_WORDS } from '../words/pages.js';
import { ClientCards } from './client-cards.js';
import { PointsBadge } from './score-sheet.js';

interface ReferenceProps {
  readonly view: View;
  readonly lang: Language;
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
    <Dialog isWide title={PAGE_WORDS[props.lang].whatScores} onClose={onClose}>
      <ClientCards {...props} />
      <GeneralLines {...props} />
    </Dialog>
  );
}
