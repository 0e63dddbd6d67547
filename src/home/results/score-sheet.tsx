import type { VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { capitalised } from '../../shared/text/grammar.js';
import { pointsLabel } from '../art/svg-text.js';
import type { Sheet } from '../rules/scoring.js';
import { lineTitle, whyOf } from '../rules/scoring.words.js';
import { isWorthTelling } from './model.js';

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
