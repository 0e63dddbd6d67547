import type { VNode } from 'preact';
import type { Language } from '../../../engine/language.js';
import { Icon } from '../../../platform/browser/controls.js';
import { capitalised, say } from '../../../shared/text/grammar.js';
import type { HouseStatus } from '../../referee/work-in-progress.js';
import { layoutOf } from '../../rules/house.js';
import type { Piece } from '../../rules/tile.js';
import type { Violation } from '../../rules/violations.js';
import { BUILDER_WORDS } from '../../words/builder.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { VIOLATIONS } from '../../words/violations.js';

/** A file describes a tile before it is turned. On a page it is seen only as it lies. */
function asSeen(violation: Violation): Violation {
  return violation.code === 'window-blocked'
    ? { ...violation, rooms: [{ ...violation.rooms[0], turn: 0 }] }
    : violation;
}

/** What is wrong, and how to mend it. */
function sentencesOf(violation: Violation, lang: Language): [string, string] {
  const [wrong = '', remedy = ''] = say(VIOLATIONS[lang], asSeen(violation)).split('\n');
  // The usual remedy gives a number of degrees, for a file.
  const facesAway = violation.code === 'gate-blocked' && violation.by.length === 0;
  return [wrong, facesAway ? BUILDER_WORDS[lang].turnTheGarage : remedy];
}

interface ViolationsProps {
  readonly violations: readonly Violation[];
  readonly lang: Language;
}

/** Numbered as on the plan. */
export function ViolationList({ violations, lang }: ViolationsProps): VNode {
  return (
    <ol class="violations">
      {violations.map((violation, index) => {
        const [wrong, remedy] = sentencesOf(violation, lang);
        return (
          <li key={index}>
            <span class="mark">{index + 1}</span>
            <p>
              <b>{wrong}</b> {remedy}
            </p>
          </li>
        );
      })}
    </ol>
  );
}

/** "Legal · 12 points · perimeter 40", as far as the variant shows it. */
export function legalLine({ plan, sheet }: HouseStatus, lang: Language): string {
  const words = EDITOR_WORDS[lang];
  const perimeter = plan.variant === 'full' && words.perimeter(layoutOf(plan).perimeter);
  return [capitalised(words.legal), sheet && words.points(sheet.total), perimeter].filter(Boolean).join(' · ');
}

interface StripProps extends ViolationsProps {
  /** The room in the air, whose own faults are told first. */
  readonly lifted: Piece | undefined;
  /** In place of the violation's own. */
  readonly remedy: string | undefined;
  readonly title: string | undefined;
  readonly advice: string | undefined;
  readonly isLegal: boolean;
  readonly onOpen: () => void;
}

/** The line under the plot: the first violation, or else a title and some advice. It opens the whole story. */
export function VerdictStrip({ violations, lifted, remedy, title, advice, isLegal, lang, onOpen }: StripProps): VNode {
  const index = Math.max(
    0,
    violations.findIndex(({ rooms }) => rooms.some((room) => room === lifted)),
  );
  const first = violations[index];
  const [wrong, ownRemedy] = first ? sentencesOf(first, lang) : [];
  return (
    <button type="button" class={`verdict ${first ? 'is-bad' : isLegal ? 'is-good' : ''}`} onClick={onOpen}>
      {first ? <span class="mark">{index + 1}</span> : isLegal && <Icon name="check" />}
      <span class="verdict-text" role="status">
        {first ? (
          `${wrong} ${remedy ?? ownRemedy}`
        ) : (
          <>
            {title && <b>{title}</b>}
            {advice}
          </>
        )}
      </span>
      {violations.length > 1 && <b>+{violations.length - 1}</b>}
      <Icon name="next" />
    </button>
  );
}
