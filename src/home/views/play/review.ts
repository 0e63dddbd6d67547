import { hanging, padded, paragraphs, sideBySide, widestOf, wrapped } from '../../../common/views/layout.js';
import type { Look } from '../../../common/views/look.js';
import { signed } from '../../../common/words/grammar.js';
import type { Language } from '../../../engine/language.js';
import { itemAt } from '../../../engine/lists.js';
import type { Change } from '../../referee/improvements.js';
import type { Review } from '../../referee/review.js';
import { isLegal, judgeTable, type LegalVerdict } from '../../referee/verdict.js';
import type { PlanWithDoors } from '../../rules/plan.js';
import type { Room } from '../../rules/tile.js';
import { lineTitle } from '../../words/reasons.js';
import { changeText, REVIEW_WORDS } from '../../words/review.js';
import { drawHouse } from '../drawing/house.js';
import { pointerStyle } from '../editor/site.js';
import { pointsText } from '../house-report.js';

const NARROWEST_PANEL = 25;
const WIDEST_PANEL = 50;

/** One of the houses that a review compares. */
interface Exhibit {
  readonly title: string;
  readonly plan: PlanWithDoors;
  readonly gain: number;
  readonly change?: Change;
}

function exhibitsOf({ total, best, improvements }: Review, lang: Language): Exhibit[] {
  const title = REVIEW_WORDS[lang].best[best.isProven ? 'proven' : 'unproven'];
  const changed = improvements.map(({ change, plan, gain }) => ({
    title: changeText(change, lang),
    plan,
    gain,
    change,
  }));
  return best.total > total ? [...changed, { title, plan: best.plan, gain: best.total - total }] : changed;
}

/** How many houses there are to choose from, the one that was built included. */
export function exhibitCount(review: Review): number {
  return exhibitsOf(review, 'en').length + 1;
}

/** What is known of the best house. */
function proofOf({ total, best }: Review, lang: Language): string {
  const words = REVIEW_WORDS[lang];
  if (best.total > total) return best.isProven ? words.proven : words.unproven(best.bound);
  return best.isProven ? words.perfect : words.noneFound;
}

/** The review in a few lines, without its houses. */
export function reviewSummary(review: Review, look: Look): string[] {
  const { lang, paint, width } = look;
  const exhibits = exhibitsOf(review, lang);
  if (exhibits.length === 0) return wrapped(proofOf(review, lang), width).map((line) => paint.green(line));
  return exhibits.flatMap(({ title, gain }) =>
    hanging(`${padded(pointsText(gain, look), 3, 'right')} `, wrapped(title, width - 4)),
  );
}

/** The lines that the house would have scored otherwise at the same table. */
function differences(verdicts: readonly LegalVerdict[], seat: number, plan: PlanWithDoors, look: Look): string[] {
  const was = itemAt(verdicts, seat).sheet.lines;
  const verdict = itemAt(judgeTable(verdicts.map((own, index) => (index === seat ? plan : own.plan))), seat);
  return (isLegal(verdict) ? verdict.sheet.lines : []).flatMap((line, index) => {
    const gain = Number(line.points) - Number(itemAt(was, index).points);
    return gain === 0 ? [] : `${padded(pointsText(gain, look), 3, 'right')} ${lineTitle(line, look.lang)}`;
  });
}

/** The room that a change is about, where it stands afterwards. */
function changedRoom({ plan, change }: Exhibit): Room | undefined {
  if (change === undefined || change.code === 'doors') return undefined;
  const { id } = change.code === 'replace' ? change.other : change.piece;
  return plan.rooms.find((room) => room.id === id);
}

/** One house at a time, always in the same place, so that what differs shows as the choice moves between them. */
export function reviewLines(
  verdicts: readonly LegalVerdict[],
  seat: number,
  review: Review,
  chosen: number,
  look: Look,
): string[] {
  const { lang, paint } = look;
  const built = { title: `${REVIEW_WORDS[lang].asBuilt}: ${review.total}`, plan: itemAt(verdicts, seat).plan, gain: 0 };
  const exhibits = [built, ...exhibitsOf(review, lang)];
  const exhibit = itemAt(exhibits, chosen);
  const room = changedRoom(exhibit);
  const highlight = room && { room, style: pointerStyle(look).bold };
  const drawing = drawHouse(exhibit.plan, { ...look, width: look.width - NARROWEST_PANEL - 1 }, { highlight });
  const width = Math.max(NARROWEST_PANEL, Math.min(WIDEST_PANEL, look.width - widestOf(drawing) - 1));
  const menu = exhibits.flatMap(({ title, gain }, index) => {
    const lines = wrapped(gain === 0 ? title : `${title}: ${signed(gain)}`, width - 2);
    return index === chosen ? hanging('› ', lines).map((line) => paint.bold(line)) : hanging('  ', lines);
  });
  const isBest = chosen === exhibits.length - 1;
  const proof = isBest ? wrapped(proofOf(review, lang), width).map((line) => paint.dim(line)) : [];
  return sideBySide([drawing, paragraphs(menu, proof, differences(verdicts, seat, exhibit.plan, look))], 1);
}
