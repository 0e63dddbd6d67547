import type { VNode } from 'preact';
import { itemAt, range } from '../../../engine/lists.js';
import { totalOf } from '../../../engine/scoring.js';
import { IconButton, Pawn } from '../../../platform/browser/controls.js';
import { capitalised } from '../../../shared/text/grammar.js';
import { clientColour } from '../../art/pieces.js';
import { EDITOR_WORDS } from '../../build/words.js';
import type { LegalVerdict } from '../../referee/verdict.js';
import type { PlanWithDoors } from '../../rules/plan.js';
import type { Line } from '../../rules/scoring.js';
import { PAGE_WORDS } from '../../words/pages.js';
import { PLAY_WORDS } from '../../words/play.js';
import { lineTitle } from '../../words/reasons.js';
import { askedBy, foundFor } from '../../words/scored-lines.js';
import { HouseArt } from '../art.js';
import { Button, PageFrame } from '../frame.js';
import type { Page } from '../page.js';
import { isWorthTelling, PointsBadge } from '../score-sheet.js';

interface ScoringProps {
  readonly page: Page;
  readonly houses: readonly PlanWithDoors[];
  readonly verdicts: readonly LegalVerdict[];
  readonly step: number;
  readonly isRunning: boolean;
  readonly onSteer: (step: number, isRunning: boolean) => void;
  readonly onSkip: () => void;
}

/** The indexes of the lines that the scoring stops at. */
export function toldLines(verdicts: readonly LegalVerdict[]): number[] {
  const indexes = range(itemAt(verdicts, 0).sheet.lines.length);
  return indexes.filter((index) => verdicts.some(({ sheet }) => isWorthTelling(itemAt(sheet.lines, index))));
}

export function Scoring({ page, houses, verdicts, step, isRunning, onSteer, onSkip }: ScoringProps): VNode {
  const { view, lang } = page;
  const [words, told] = [PAGE_WORDS[lang], PLAY_WORDS[lang]];
  const order = toldLines(verdicts);
  const index = itemAt(order, step);
  const lineOf = ({ sheet }: LegalVerdict): Line => itemAt(sheet.lines, index);
  const line = lineOf(itemAt(verdicts, 0));
  const totals = verdicts.map(({ sheet }) => totalOf(sheet.lines.slice(0, index + 1)));

  const top = (
    <section key={line.id} class="client scored-line" role="status">
      <header
        class="client-band"
        style={line.reason.code === 'wish' ? { background: clientColour(line.reason.client) } : {}}
      >
        <h3>{capitalised(lineTitle(line, lang))}</h3>
        <span>
          {step + 1}/{order.length}
        </span>
      </header>
      <h2>{capitalised(askedBy(line, view.rules, lang))}</h2>
    </section>
  );
  const bottom = (
    <>
      <IconButton isRaised icon="back" label={words.previous} onPress={step > 0 && (() => onSteer(step - 1, false))} />
      <IconButton
        isRaised
        icon={isRunning ? 'pause' : 'play'}
        label={isRunning ? words.stop : words.goOn}
        onPress={() => onSteer(step, !isRunning)}
      />
      <IconButton isRaised icon="next" label={words.next} onPress={() => onSteer(step + 1, false)} />
      <Button onPress={onSkip}>{told.keys.skip}</Button>
    </>
  );
  return (
    <PageFrame page={page} name="scoring" title={told.scoring} top={top} bottom={bottom}>
      <div class={`contenders of-${verdicts.length}`}>
        {verdicts.map((verdict, seat) => (
          <section key={seat} class={`contender ${seat === view.own?.seat ? 'is-own' : ''}`}>
            {view.own === null && <HouseArt plan={itemAt(houses, seat)} lang={lang} />}
            <header>
              <Pawn seat={seat} name={verdict.plan.player} />
              <h3>{verdict.plan.player}</h3>
              <PointsBadge key={line.id} points={lineOf(verdict).points} />
              <b class="total">{EDITOR_WORDS[lang].points(itemAt(totals, seat))}</b>
            </header>
            <p>{capitalised(foundFor(lineOf(verdict), lang))}</p>
          </section>
        ))}
      </div>
      {view.own && (
        <div class="framed">
          <HouseArt plan={itemAt(houses, view.own.seat)} lang={lang} />
        </div>
      )}
    </PageFrame>
  );
}
