import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Change } from '../../referee/improvements.js';
import type { Review } from '../../referee/review.js';
import { isLegal, judgeTable, type Verdict } from '../../referee/verdict.js';
import type { PlanWithDoors } from '../../rules/plan.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { PAGE_WORDS } from '../../words/pages.js';
import { PLAY_WORDS } from '../../words/play.js';
import { changeText } from '../../words/review.js';
import { SOLVE_WORDS } from '../../words/solve.js';
import { HouseArt } from '../art.js';
import { ViolationList } from '../builder/verdict.js';
import { Button } from '../frame.js';
import type { Page } from '../page.js';
import { withRoomNames } from '../room-names.js';
import { Points, ScoreSheet } from '../score-sheet.js';

interface ReviewProps {
  readonly page: Page;
  readonly seat: number;
  readonly house: PlanWithDoors;
  readonly verdict: Verdict;
}

/** A house that might have been. */
interface Alternative {
  readonly title: string;
  readonly gain: number;
  readonly plan: PlanWithDoors;
  /** The ids of the rooms that a change concerns. */
  readonly marked?: readonly string[];
}

function concernedBy(change: Change): string[] {
  return [...('piece' in change ? [change.piece.id] : []), ...('other' in change ? [change.other.id] : [])];
}

function alternativesIn(
  { improvements, best, total }: Review,
  { page: { view, lang }, seat }: ReviewProps,
): Alternative[] {
  const words = PAGE_WORDS[lang];
  const changes = improvements.map(({ change, gain, plan }) => ({
    title: changeText(change, lang),
    gain,
    plan,
    marked: concernedBy(change),
  }));
  const title = seat === view.own?.seat ? words.yourBest : words.theirBest;
  return best.total > total ? [...changes, { title, gain: best.total - total, plan: best.plan }] : changes;
}

function proofOf({ best, total }: Review, { lang }: Page): string {
  const words = SOLVE_WORDS[lang];
  if (!best.isProven) return words.unproven(best.bound);
  return best.total > total ? words.proven(best.total) : PAGE_WORDS[lang].perfect;
}

/** One house with its sheet, and in its place on request each house that would have scored more. */
export function HouseReview(props: ReviewProps): VNode {
  const { page, seat, house, verdict: asBuilt } = props;
  const { view, lang, extras, play, isBusy } = page;
  const review = extras.reviews[seat];
  const alternatives = review ? alternativesIn(review, props) : [];
  const [chosen, choose] = useState<number>();
  const other = chosen === undefined ? undefined : alternatives[chosen];
  const table = other && view.result?.houses.with(seat, other.plan).map((plan) => withRoomNames(plan, lang));
  const verdict = (table && judgeTable(table)[seat]) ?? asBuilt;
  return (
    <div class="review">
      <div class="stack">
        <HouseArt
          plan={other?.plan ?? house}
          marked={other?.marked}
          violations={isLegal(verdict) ? undefined : verdict.violations}
          lang={lang}
        />
        {alternatives.length > 0 && (
          <div class="alternatives">
            <button type="button" aria-pressed={!other} onClick={() => choose(undefined)}>
              {SOLVE_WORDS[lang].asBuilt}
            </button>
            {alternatives.map(({ title, gain }, index) => (
              <button key={index} type="button" aria-pressed={index === chosen} onClick={() => choose(index)}>
                {title}
                <Points points={gain} />
              </button>
            ))}
          </div>
        )}
        {asBuilt.place !== null && (
          <small class="faint" role="status">
            {review ? proofOf(review, page) : PLAY_WORDS[lang].searching}
          </small>
        )}
      </div>
      <div class="stack">
        {isLegal(verdict) ? (
          <>
            <h3>{EDITOR_WORDS[lang].points(verdict.sheet.total)}</h3>
            <ScoreSheet sheet={verdict.sheet} lang={lang} />
          </>
        ) : (
          <ViolationList violations={verdict.violations} lang={lang} />
        )}
        {view.isBox && (
          <Button onPress={!isBusy && (() => play({ move: 'reopen', seat }))}>{PAGE_WORDS[lang].correct}</Button>
        )}
      </div>
    </div>
  );
}
