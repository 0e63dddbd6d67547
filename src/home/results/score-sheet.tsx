import type { VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { capitalised } from '../../shared/text/grammar.js';
import { pointsLabel } from '../art/svg-text.js';
import type { Line, Sheet } from '../rules/scoring.js';
import { lineTitle, whyOf } from '../rules/scoring.words.js';

/** "+2" in a badge; "?" while the points are pending. */
export function PointsBadge({ points }: { readonly points: number | null }): VNode {
  const kind = points ? (points > 0 ? 'is-gain' : 'is-loss') : '';
  return <b class={`points ${kind}`}>{points === null ? '?' : pointsLabel(points)}</b>;
}

export function LineItem({
  points,
  title,
  text,
}: {
  readonly points: number | null;
  readonly title: string;
  readonly text: string;
}): VNode {
  return (
    <li>
      <PointsBadge points={points} />
      <p>
        <b>{capitalised(title)}</b> <span class="faint">{capitalised(text)}</span>
      </p>
    </li>
  );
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
        <LineItem key={line.id} points={line.points} title={lineTitle(line, lang)} text={whyOf(line.reason, lang)} />
      ))}
    </ul>
  );
}
