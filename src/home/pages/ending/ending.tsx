import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useNow } from '../../../platform/browser/controls.js';
import { readStored, writeStored } from '../../../platform/browser/storage.js';
import { type Cue, cueAt, LINE_MS, stepAt, timeRun } from '../../referee/scoring-cue.js';
import { isLegal, judgeTable } from '../../referee/verdict.js';
import { useStable } from '../own-house.js';
import type { Page } from '../page.js';
import { withRoomNames } from '../room-names.js';
import { Results } from './results.js';
import { Scoring, toldLines } from './scoring.js';

/** The table's cue, or the step that this page has just asked for. */
function sharedCue({ pending, extras }: Page): Cue {
  const asked = pending.findLast((request) => request.type === 'cue');
  return asked ? { step: asked.step, since: null } : (extras.cue ?? { step: 0, since: null });
}

/**
 * The scoring, and then the results. All pages follow one cue, which any of them steers. A page goes its own way only
 * to skip to the results, to replay the scoring, or without a link.
 */
export function Ending(page: Page): VNode {
  const { view, lang, now } = page;
  const houses = useStable(view.result?.houses ?? []);
  const verdicts = useMemo(() => judgeTable(houses.map((house) => withRoomNames(house, lang))), [houses, lang]);
  const scored = verdicts.every(isLegal) ? verdicts : undefined;
  const lines = scored ? toldLines(scored) : [];

  const skipKey = `skipped ${view.result?.seed}`;
  const end = { step: Number.POSITIVE_INFINITY, since: null };
  const [ownCue, setOwnCue] = useState<Cue | undefined>(readStored('sessionStorage', skipKey) ? end : undefined);
  const cue = ownCue ?? sharedCue(page);
  useNow(() => timeRun(cue, now()), LINE_MS);
  const step = stepAt(cue, now());

  if (scored === undefined || step >= lines.length) {
    const replay = (): void => setOwnCue(cueAt(0, true, now()));
    return <Results page={page} houses={houses} verdicts={verdicts} onReplay={scored && replay} />;
  }
  return (
    <Scoring
      page={page}
      houses={houses}
      verdicts={scored}
      step={step}
      isRunning={cue.since !== null}
      onSteer={(next, isRunning) =>
        ownCue || !page.isLinked
          ? setOwnCue(cueAt(next, isRunning, now()))
          : page.send({ type: 'cue', step: next, isRunning })
      }
      onSkip={() => {
        writeStored('sessionStorage', skipKey, true);
        setOwnCue(end);
      }}
    />
  );
}
