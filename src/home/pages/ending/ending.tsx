import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { keep, recall } from '../../../browser/storage.js';
import { isLegal, judgeTable } from '../../referee/verdict.js';
import { useStable } from '../own-house.js';
import type { Page } from '../page.js';
import { withRoomNames } from '../room-names.js';
import { Results } from './results.js';
import { Scoring } from './scoring.js';

/** The scoring, once through, and then the results. A reload comes back to the same line. */
export function Ending(page: Page): VNode {
  const { view, lang } = page;
  const houses = useStable(view.result?.houses ?? []);
  const verdicts = useMemo(() => judgeTable(houses.map((house) => withRoomNames(house, lang))), [houses, lang]);
  const key = `scoring ${view.result?.seed}`;
  const [step, setStep] = useState(recall<number | 'results'>('sessionStorage', key) ?? 0);
  const goTo = (next: number | 'results'): void => setStep(keep('sessionStorage', key, next));
  const scored = verdicts.every(isLegal) ? verdicts : undefined;
  return scored && step !== 'results' ? (
    <Scoring page={page} houses={houses} verdicts={scored} step={step} onStep={goTo} />
  ) : (
    <Results page={page} houses={houses} verdicts={verdicts} onReplay={scored && (() => goTo(0))} />
  );
}
