import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../../engine/language.js';
import { itemAt } from '../../../engine/lists.js';
import { Dialog, Icon, Pawn } from '../../../platform/browser/controls.js';
import { EDITOR_WORDS } from '../../build/words.js';
import { isLegal, ranked, type Verdict } from '../../referee/verdict.js';
import type { PlanWithDoors } from '../../rules/plan.js';
import { rulesLine } from '../../words/house-rules.js';
import { PAGE_WORDS } from '../../words/pages.js';
import { REPORT_WORDS } from '../../words/report.js';
import { HouseArt } from '../art.js';
import { Button, ConfirmButton, PageFrame } from '../frame.js';
import { nameAt, type Page } from '../page.js';
import { HouseReview } from './review.js';

interface ResultsProps {
  readonly page: Page;
  readonly houses: readonly PlanWithDoors[];
  readonly verdicts: readonly Verdict[];
  readonly onReplay: (() => void) | undefined;
}

function headline(verdicts: readonly Verdict[], lang: Language): string {
  const words = REPORT_WORDS[lang];
  const namesOf = (some: readonly Verdict[]): string[] => some.map(({ plan }) => plan.player);
  if (!verdicts.every(isLegal)) return words.tableIllegal(namesOf(verdicts.filter((verdict) => !isLegal(verdict))));
  const winners = verdicts.filter(({ place }) => place === 1);
  return words.winners(namesOf(winners), itemAt(winners, 0).sheet.total);
}

function Standing({
  verdict,
  seat,
  lang,
}: {
  readonly verdict: Verdict;
  readonly seat: number;
  readonly lang: Language;
}): VNode {
  const { place, plan } = verdict;
  return (
    <span class="standing">
      <b class="place">{place === null ? '–' : `${place}.`}</b>
      <Pawn seat={seat} name={plan.player} />
      <b class="name">{plan.player}</b>
      {place === 1 && <Icon name="crown" />}
      <b>{isLegal(verdict) ? EDITOR_WORDS[lang].points(verdict.sheet.total) : REPORT_WORDS[lang].statuses.illegal}</b>
    </span>
  );
}

/** The winner and every house. A phone shows one house under the ranking, and the table all of them side by side. */
export function Results({ page, houses, verdicts, onReplay }: ResultsProps): VNode {
  const { view, lang, extras, send, isBusy } = page;
  const words = PAGE_WORDS[lang];
  const isTable = view.own === null;
  const [chosen, choose] = useState(view.own?.seat);
  const review = chosen !== undefined && (
    <HouseReview
      key={chosen}
      page={page}
      seat={chosen}
      house={itemAt(houses, chosen)}
      verdict={itemAt(verdicts, chosen)}
    />
  );
  const bottom = (
    <>
      {onReplay && <Button onPress={onReplay}>{words.scoreAgain}</Button>}
      {page.offersRematch && (
        <ConfirmButton
          page={page}
          isPrimary
          warning={words.rematchForAll}
          onPress={!isBusy && (() => send({ type: 'rematch' }))}
        >
          {words.rematch}
        </ConfirmButton>
      )}
    </>
  );
  return (
    <PageFrame page={page} name="results" bottom={bottom}>
      <h2 class="winner" aria-live="polite">
        {onReplay && <Icon name="crown" />}
        {headline(verdicts, lang)}
      </h2>
      <div class={`contenders of-${verdicts.length}`}>
        {ranked(verdicts).map((seat) => {
          const best = extras.reviews[seat]?.best.total;
          const verdict = itemAt(verdicts, seat);
          return (
            <button
              key={seat}
              type="button"
              class={`contender ${verdict.place === 1 ? 'is-winner' : ''}`}
              aria-pressed={isTable ? undefined : seat === chosen}
              onClick={() => choose(seat)}
            >
              {isTable && <HouseArt plan={itemAt(houses, seat)} lang={lang} />}
              <Standing verdict={verdict} seat={seat} lang={lang} />
              {isTable && (
                <small class="faint">
                  {best === undefined ? '\u00a0' : words.bestWas(EDITOR_WORDS[lang].points(best))}
                </small>
              )}
            </button>
          );
        })}
      </div>
      {isTable && chosen !== undefined ? (
        <Dialog isWide title={nameAt(view, chosen)} onClose={() => choose(undefined)}>
          {review}
        </Dialog>
      ) : (
        review && <div class="card">{review}</div>
      )}
      <small class="aside">
        {rulesLine(view.rules, lang)} {words.seed(view.result?.seed ?? '')}
      </small>
    </PageFrame>
  );
}
