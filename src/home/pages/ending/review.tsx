import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ViolationList } from '../../build/page.js';
import { EDITOR_WORDS } from '../../build/words.js';
import { isLegal, judgeTable, type Verdict } from '../../referee/verdict.js';
import type { PlanWithDoors } from '../../rules/plan.js';
import { alternativesOf, changedLines, changedRoom, proofOf } from '../../views/play/exhibits.js';
import { PAGE_WORDS } from '../../words/pages.js';
import { PLAY_WORDS } from '../../words/play.js';
import { lineTitle } from '../../words/reasons.js';
import { REVIEW_WORDS } from '../../words/review.js';
import { askedBy } from '../../words/scored-lines.js';
import { HouseArt } from '../art.js';
import { Button } from '../frame.js';
import type { Page } from '../page.js';
import { withRoomNames } from '../room-names.js';
import { LineItem, PointsBadge, ScoreSheet } from '../score-sheet.js';

interface ReviewProps {
  readonly page: Page;
  readonly seat: number;
  readonly house: PlanWithDoors;
  readonly verdict: Verdict;
}

/** One house with its sheet, and in its place on request each house that would have scored more. */
export function HouseReview({ page, seat, house, verdict: asBuilt }: ReviewProps): VNode {
  const { view, lang, extras, play, isBusy, isLinked } = page;
  const review = extras.reviews[seat];
  const alternatives = review ? alternativesOf(review, lang) : [];
  const [chosen, setChosen] = useState<number>();
  const picture = useRef<HTMLDivElement>(null);
  const choose = (index: number | undefined): void => {
    setChosen(index);
    picture.current?.scrollIntoView({ block: 'nearest' });
  };
  const other = chosen === undefined ? undefined : alternatives[chosen];
  const table = other && view.result?.houses.with(seat, other.plan).map((plan) => withRoomNames(plan, lang));
  const verdict = (table && judgeTable(table)[seat]) ?? asBuilt;
  return (
    <div class="review">
      <div ref={picture}>
        <HouseArt
          plan={other?.plan ?? house}
          marked={other && changedRoom(other)}
          violations={isLegal(verdict) ? undefined : verdict.violations}
          lang={lang}
        />
      </div>
      <div class="stack">
        {alternatives.length > 0 && (
          <div class="alternatives">
            <b>{seat === view.own?.seat ? PAGE_WORDS[lang].couldHave : REVIEW_WORDS[lang].couldHave(house.player)}</b>
            <button type="button" aria-pressed={!other} onClick={() => choose(undefined)}>
              {REVIEW_WORDS[lang].asBuilt}
            </button>
            {alternatives.map(({ title, gain }, index) => (
              <button key={index} type="button" aria-pressed={index === chosen} onClick={() => choose(index)}>
                {title}
                <PointsBadge points={gain} />
              </button>
            ))}
          </div>
        )}
        {other && (
          <ul class="lines">
            {changedLines(asBuilt, verdict).map(({ line, gain }) => (
              <LineItem
                key={line.id}
                points={gain}
                title={lineTitle(line, lang)}
                text={askedBy(line, view.rules, lang)}
              />
            ))}
          </ul>
        )}
        {asBuilt.place !== null && other === alternatives.at(-1) && (
          <small class="faint" role="status">
            {review ? proofOf(review, lang) : PLAY_WORDS[lang].searching}
          </small>
        )}
        {isLegal(verdict) ? (
          <>
            <h3>{EDITOR_WORDS[lang].points(verdict.sheet.total)}</h3>
            <ScoreSheet sheet={verdict.sheet} lang={lang} />
          </>
        ) : (
          <ViolationList violations={verdict.violations} lang={lang} />
        )}
        {view.isBox && (
          <Button onPress={isLinked && !isBusy && (() => play({ move: 'reopen', seat }))}>
            {PAGE_WORDS[lang].correct}
          </Button>
        )}
      </div>
    </div>
  );
}
