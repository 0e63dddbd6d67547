import type { VNode } from 'preact';
import type { Language } from '../../../engine/language.js';
import { Dialog } from '../../../platform/browser/controls.js';
import { legendEntries } from '../../art/pieces.js';
import { SVG_PLAN_WORDS } from '../../art/words.js';
import type { HouseStatus } from '../../referee/work-in-progress.js';
import type { Violation } from '../../rules/violations.js';
import { BUILDER_WORDS } from '../../words/builder.js';
import { Art } from '../art.js';
import { ScoreSheet } from '../score-sheet.js';
import { legalLine, ViolationList } from './verdict.js';

interface DetailsProps {
  readonly appraisal: HouseStatus;
  readonly violations: readonly Violation[];
  readonly lang: Language;
  readonly onClose: () => void;
}

/** Every violation with its remedy, or every point with its reason; then the gestures and the signs. */
export function Details({ appraisal, violations, lang, onClose }: DetailsProps): VNode {
  const words = BUILDER_WORDS[lang];
  // Furniture bars no door in the first game.
  const signs = legendEntries(lang).filter(
    ({ meaning }) => appraisal.plan.variant === 'full' || meaning !== SVG_PLAN_WORDS[lang].blocked,
  );
  return (
    <Dialog title={words.yourHouse} onClose={onClose}>
      {violations.length > 0 && <ViolationList violations={violations} lang={lang} />}
      {appraisal.violations.length === 0 && <b>{legalLine(appraisal, lang)}</b>}
      {appraisal.sheet && <ScoreSheet sheet={appraisal.sheet} lang={lang} />}
      <h3>{words.howTo}</h3>
      <ul class="gestures">
        {words.gestures.map((gesture) => (
          <li key={gesture}>{gesture}</li>
        ))}
        <li class="for-keyboards">{words.keyboard}</li>
      </ul>
      <ul class="legend">
        {signs.map(({ sign, meaning }) => (
          <li key={meaning}>
            <Art figure={sign} />
            {meaning}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
