import type { VNode } from 'preact';
import { capitalised } from '../../common/words/grammar.js';
import type { Language } from '../../engine/language.js';
import type { Line, Sheet } from '../rules/scoring.js';
import { pointsFigure } from '../views/picture/lettering.js';
import { lineTitle, whyOf } from '../words/reasons.js';

/** "+2" in a badge; "?" while the points are pending. */
export function Points({ points }: { readonly points: number | null }): VNode {
  const kind = points ? (points > 0 ? 'is-gain' : 'is-loss') : '';
  return <b class={`points ${kind}`}>{points === null ? '?' : pointsFigure(points)}</b>;
}

/** Nobody needs to hear that a house escapes the penalty for having no kitchen. */
export function isWorthTelling({ id, points }: Line): boolean {
  return points !== 0 || !id.startsWith('no-');
}

/** One house's lines, each with its reason. */
export function ScoreSheet({ sheet, lang }: { readonly sheet: Sheet; readonly lang: Language }): VNode {
  return (
    <ul class="lines">
      {sheet.lines.filter(isWorthTelling).map((line) => (
        <li key={line.id}>
          <Points points={line.points} />
          <p>
            <b>{capitalised(lineTitle(line, lang))}</b>{' '}
            <span class="faint">{capitalised(whyOf(line.reason, lang))}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
