import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon, Pawn } from '../../../browser/controls.js';
import type { IconName } from '../../../browser/icons.js';
import { capitalised } from '../../../common/words/grammar.js';
import { itemAt, range } from '../../../engine/lists.js';
import { totalOf } from '../../../engine/sheet.js';
import type { LegalVerdict } from '../../referee/verdict.js';
import type { PlanWithDoors } from '../../rules/plan.js';
import type { Line } from '../../rules/scoring.js';
import { clientColour } from '../../views/picture/tiles.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { PAGE_WORDS } from '../../words/pages.js';
import { PLAY_WORDS } from '../../words/play.js';
import { lineTitle } from '../../words/reasons.js';
import { askedBy, foundFor } from '../../words/scored-lines.js';
import { HouseArt } from '../art.js';
import { Button, Screen } from '../frame.js';
import type { Page } from '../page.js';
import { isWorthTelling, Points } from '../score-sheet.js';

/** Every page starts as the game ends and keeps this pace, so all show the same line until someone takes over. */
const LINE_MS = 4000;

interface ScoringProps {
  readonly page: Page;
  readonly houses: readonly PlanWithDoors[];
  readonly verdicts: readonly LegalVerdict[];
  readonly step: number;
  readonly onStep: (step: number | 'results') => void;
}

function toldLines(verdicts: readonly LegalVerdict[]): number[] {
  const indexes = range(itemAt(verdicts, 0).sheet.lines.length);
  return indexes.filter((index) => verdicts.some(({ sheet }) => isWorthTelling(itemAt(sheet.lines, index))));
}

function Steer({
  icon,
  label,
  onPress,
}: {
  readonly icon: IconName;
  readonly label: string;
  readonly onPress: (() => void) | false;
}): VNode {
  return (
    <button type="button" class="button square" aria-label={label} disabled={!onPress} onClick={onPress || undefined}>
      <Icon name={icon} />
    </button>
  );
}

export function Scoring({ page, houses, verdicts, step, onStep }: ScoringProps): VNode {
  const { view, lang, isPaused } = page;
  const [words, told] = [PAGE_WORDS[lang], PLAY_WORDS[lang]];
  const order = toldLines(verdicts);
  const index = order[step] ?? itemAt(order, 0);
  const lineOf = ({ sheet }: LegalVerdict): Line => itemAt(sheet.lines, index);
  const line = lineOf(itemAt(verdicts, 0));
  const totals = verdicts.map(({ sheet }) => totalOf(sheet.lines.slice(0, index + 1)));
  const goTo = (next: number): void => onStep(next < order.length ? next : 'results');

  const [isRunning, setRunning] = useState(true);
  useEffect(() => {
    const timer = isRunning && !isPaused ? setTimeout(() => goTo(step + 1), LINE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [step, isRunning, isPaused]);
  const steerTo = (next: number): void => {
    setRunning(false);
    goTo(next);
  };

  const top = (
    <section key={line.id} class="client scored-line" role="status">
      <header
        class="client-band"
        style={line.reason.code === 'wish' ? { background: clientColour(line.reason.client) } : {}}
      >
        <h3>{capitalised(lineTitle(line, lang))}</h3>
        {step + 1}/{order.length}
      </header>
      <h2>{capitalised(askedBy(line, view.rules, lang))}</h2>
    </section>
  );
  const bottom = (
    <>
      <Steer icon="back" label={words.previous} onPress={step > 0 && (() => steerTo(step - 1))} />
      <Steer
        icon={isRunning ? 'pause' : 'play'}
        label={isRunning ? words.stop : words.goOn}
        onPress={() => setRunning(!isRunning)}
      />
      <Steer icon="next" label={words.next} onPress={() => steerTo(step + 1)} />
      <Button onPress={() => onStep('results')}>{told.keys.skip}</Button>
    </>
  );
  return (
    <Screen page={page} name="scoring" title={told.scoring} top={top} bottom={bottom}>
      <div class={`contenders of-${verdicts.length}`}>
        {verdicts.map((verdict, seat) => (
          <section key={seat} class={`contender ${seat === view.own?.seat ? 'is-own' : ''}`}>
            {view.own === null && <HouseArt plan={itemAt(houses, seat)} lang={lang} />}
            <header>
              <Pawn seat={seat} name={verdict.plan.player} />
              <h3>{verdict.plan.player}</h3>
              <Points key={line.id} points={lineOf(verdict).points} />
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
    </Screen>
  );
}
