import { itemAt } from '../../../engine/lists.js';
import { signed } from '../../../shared/text/grammar.js';
import { hanging, padded, paragraphs, sideBySide, widestOf, wrapped } from '../../../shared/text/layout.js';
import type { RenderContext } from '../../../shared/text/render.js';
import { drawHouse } from '../../art/house.terminal.js';
import { pointerStyle } from '../../build/view.terminal.js';
import type { Review } from '../../referee/review.js';
import { judgeTable, type LegalVerdict } from '../../referee/verdict.js';
import type { PlanWithDoors } from '../../rules/plan.js';
import { lineTitle } from '../../words/reasons.js';
import { REVIEW_WORDS } from '../../words/review.js';
import { pointsText } from '../house-report.js';
import { alternativesOf, changedLines, changedRoom, proofOf } from './exhibits.js';

const NARROWEST_PANEL = 25;
const WIDEST_PANEL = 50;

/** How many houses there are to choose from, the one that was built included. */
export function exhibitCount(review: Review): number {
  return alternativesOf(review, 'en').length + 1;
}

/** The review in a few lines, without its houses. */
export function reviewSummary(review: Review, look: RenderContext): string[] {
  const { lang, paint, width } = look;
  const exhibits = alternativesOf(review, lang);
  if (exhibits.length === 0) return wrapped(proofOf(review, lang), width).map((line) => paint.green(line));
  return exhibits.flatMap(({ title, gain }) =>
    hanging(`${padded(pointsText(gain, look), 3, 'right')} `, wrapped(title, width - 4)),
  );
}

function differenceLines(
  verdicts: readonly LegalVerdict[],
  seat: number,
  plan: PlanWithDoors,
  look: RenderContext,
): string[] {
  const verdict = itemAt(judgeTable(verdicts.map((own, index) => (index === seat ? plan : own.plan))), seat);
  return changedLines(itemAt(verdicts, seat), verdict).map(
    ({ line, gain }) => `${padded(pointsText(gain, look), 3, 'right')} ${lineTitle(line, look.lang)}`,
  );
}

/** One house at a time, always in the same place, so that what differs shows as the choice moves between them. */
export function reviewLines(
  verdicts: readonly LegalVerdict[],
  seat: number,
  review: Review,
  chosen: number,
  look: RenderContext,
): string[] {
  const { lang, paint } = look;
  const built = { title: `${REVIEW_WORDS[lang].asBuilt}: ${review.total}`, plan: itemAt(verdicts, seat).plan, gain: 0 };
  const exhibits = [built, ...alternativesOf(review, lang)];
  const exhibit = itemAt(exhibits, chosen);
  const room = changedRoom(exhibit);
  const highlight = room && { room, style: pointerStyle(look).bold };
  const drawing = drawHouse(exhibit.plan, { ...look, width: look.width - NARROWEST_PANEL - 1 }, { highlight });
  const width = Math.max(NARROWEST_PANEL, Math.min(WIDEST_PANEL, look.width - widestOf(drawing) - 1));
  const menu = exhibits.flatMap(({ title, gain }, index) => {
    const lead = gain === 0 ? '' : `${padded(signed(gain), 3, 'right')} `;
    const lines = hanging(lead, wrapped(title, width - 2 - lead.length));
    return index === chosen ? hanging('› ', lines).map((line) => paint.bold(line)) : hanging('  ', lines);
  });
  const isBest = chosen === exhibits.length - 1;
  const proof = isBest ? wrapped(proofOf(review, lang), width).map((line) => paint.dim(line)) : [];
  return sideBySide([drawing, paragraphs(menu, proof, differenceLines(verdicts, seat, exhibit.plan, look))], 1);
}
