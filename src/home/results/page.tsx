import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { itemAt } from '../../engine/lists.js';
import { Button, ConfirmButton, Dialog, Icon, IconButton, Pawn, useNow } from '../../platform/browser/controls.js';
import { readStored, writeStored } from '../../platform/browser/storage.js';
import { capitalised } from '../../shared/text/grammar.js';
import { HouseArt } from '../art/page.js';
import { clientColour } from '../art/pieces.js';
import { ViolationList } from '../build/page.js';
import { EDITOR_WORDS } from '../build/words.js';
import { ClientBand } from '../family/cards.js';
import { ActionButton, type Page, PageFrame, StatusLine, useStable } from '../play/frame.js';
import { nameAt } from '../play/model.js';
import { isLegal } from '../solver/verdict.js';
import {
  type Cue,
  cueAt,
  judgingModel,
  LINE_MS,
  resultsModel,
  reviewModel,
  type ScoringStep,
  scoringSteps,
  stepAt,
  timeRun,
} from './model.js';
import { LineItem, PointsBadge, ScoreSheet } from './score-sheet.js';
import { RESULTS_WORDS } from './words.js';

export function Judging(page: Page): VNode {
  const { question, client, wish, house, yes, no } = judgingModel(page.view, page.lang);
  const bottom = (
    <>
      <ActionButton page={page} offer={no} icon="close" />
      <ActionButton page={page} offer={yes} icon="check" />
    </>
  );
  return (
    <PageFrame page={page} name="judging" top={<StatusLine>{question}</StatusLine>} bottom={bottom}>
      <section class="client">
        <ClientBand client={client} lang={page.lang} />
        <h2>{wish}</h2>
      </section>
      <div class="framed">
        <HouseArt plan={house} lang={page.lang} />
      </div>
    </PageFrame>
  );
}

interface ScoringProps {
  readonly page: Page;
  readonly steps: readonly ScoringStep[];
  readonly index: number;
  readonly isRunning: boolean;
  readonly onGoTo: (index: number, isRunning: boolean) => void;
  readonly onSkip: () => void;
}

function Scoring({ page, steps, index, isRunning, onGoTo, onSkip }: ScoringProps): VNode {
  const { view, lang } = page;
  const words = RESULTS_WORDS[lang];
  const { title, asked, client, scores } = itemAt(steps, index);
  const top = (
    <section key={index} class="client scored-line" role="status">
      <header class="client-band" style={client ? { background: clientColour(client) } : {}}>
        <h3>{capitalised(title)}</h3>
        <span>
          {index + 1}/{steps.length}
        </span>
      </header>
      <h2>{capitalised(asked)}</h2>
    </section>
  );
  const bottom = (
    <>
      <IconButton
        isRaised
        isRepeatable
        icon="back"
        label={words.previous}
        onPress={index > 0 && (() => onGoTo(index - 1, false))}
      />
      <IconButton
        isRaised
        icon={isRunning ? 'pause' : 'play'}
        label={isRunning ? words.hold : words.goOn}
        onPress={() => onGoTo(index, !isRunning)}
      />
      <IconButton isRaised isRepeatable icon="next" label={words.next} onPress={() => onGoTo(index + 1, false)} />
      <Button onPress={onSkip}>{capitalised(words.skip)}</Button>
    </>
  );
  return (
    <PageFrame page={page} name="scoring" title={words.scoring} top={top} bottom={bottom}>
      <div class={`contenders of-${scores.length}`}>
        {scores.map(({ name, house, points, found, total }, seat) => (
          <section key={seat} class={`contender ${seat === view.own?.seat ? 'is-own' : ''}`}>
            {view.own === null && <HouseArt plan={house} lang={lang} />}
            <header>
              <Pawn seat={seat} name={name} />
              <h3>{name}</h3>
              <PointsBadge key={index} points={points} />
              <b class="total">{EDITOR_WORDS[lang].points(total)}</b>
            </header>
            <p>{capitalised(found)}</p>
          </section>
        ))}
      </div>
      {view.own && (
        <div class="framed">
          <HouseArt plan={itemAt(scores, view.own.seat).house} lang={lang} />
        </div>
      )}
    </PageFrame>
  );
}

/** One house with its sheet, and in its place on request each house that would have scored more. */
function HouseReview({ page, seat }: { readonly page: Page; readonly seat: number }): VNode {
  const { view, lang, extras, isLinked } = page;
  const [chosen, setChosen] = useState(0);
  const picture = useRef<HTMLDivElement>(null);
  const choose = (index: number): void => {
    setChosen(index);
    picture.current?.scrollIntoView({ block: 'nearest' });
  };
  const model = reviewModel(view, extras, seat, chosen, lang);
  const { alternatives, shown, verdict, changes, proof, correct } = model;
  const violations = isLegal(verdict) ? undefined : verdict.violations;
  return (
    <div class="review">
      <div ref={picture}>
        <HouseArt plan={shown.house} marked={shown.changedRoom} violations={violations} lang={lang} />
      </div>
      <div class="stack">
        {alternatives.length > 1 && (
          <div class="alternatives">
            <b>{model.title}</b>
            {alternatives.map((alternative, index) => (
              <Button key={index} variant="plain" aria-pressed={alternative === shown} onPress={() => choose(index)}>
                {alternative.title}
                {alternative.gain > 0 && <PointsBadge points={alternative.gain} />}
              </Button>
            ))}
          </div>
        )}
        {changes.length > 0 && (
          <ul class="lines">
            {changes.map(({ title, asked, gain }, index) => (
              <LineItem key={index} points={gain} title={title} text={asked} />
            ))}
          </ul>
        )}
        {proof && (
          <small class="faint" role="status">
            {proof}
          </small>
        )}
        <h3>{model.total}</h3>
        {isLegal(verdict) && <ScoreSheet sheet={verdict.sheet} lang={lang} />}
        {violations && <ViolationList violations={violations} lang={lang} />}
        {correct && <ActionButton page={page} offer={correct} isDisabled={!isLinked} />}
      </div>
    </div>
  );
}

/** The winner and every house. A phone shows one house under the ranking, and the TV all of them side by side. */
function Results({ page, onReplay }: { readonly page: Page; readonly onReplay: () => void }): VNode {
  const { view, lang, extras, send, isBusy } = page;
  const words = RESULTS_WORDS[lang];
  const { isScored, headline, ranking, notes } = resultsModel(view, extras, lang);
  const isTv = view.own === null;
  const [chosen, choose] = useState(view.own?.seat);
  const review = chosen !== undefined && <HouseReview key={chosen} page={page} seat={chosen} />;
  const bottom = (
    <>
      {isScored && <Button onPress={onReplay}>{words.scoreAgain}</Button>}
      {page.offersRematch && (
        <ConfirmButton
          variant="primary"
          label={capitalised(words.rematch)}
          warning={view.isBox ? `${words.rematchForAll} ${words.familyAtComputer}` : words.rematchForAll}
          onPress={!isBusy && (() => send({ type: 'rematch' }))}
        />
      )}
    </>
  );
  return (
    <PageFrame page={page} name="results" bottom={bottom}>
      <h2 class="winner" aria-live="polite">
        {isScored && <Icon name="crown" />}
        {headline}
      </h2>
      <div class={`contenders of-${ranking.length}`}>
        {ranking.map(({ seat, name, house, place, isWinner, total, best }) => (
          <Button
            key={seat}
            variant="plain"
            class={`contender ${isWinner ? 'is-winner' : ''}`}
            aria-pressed={isTv ? undefined : seat === chosen}
            onPress={() => choose(seat)}
          >
            {isTv && <HouseArt plan={house} lang={lang} />}
            <span class="standing">
              <b class="place">{place}</b>
              <Pawn seat={seat} name={name} />
              <b class="name">{name}</b>
              {isWinner && <Icon name="crown" />}
              <b>{total}</b>
            </span>
            {isTv && <small class="faint">{best ?? '\u00a0'}</small>}
          </Button>
        ))}
      </div>
      {isTv && chosen !== undefined ? (
        <Dialog isWide title={nameAt(view, chosen)} onClose={() => choose(undefined)}>
          {review}
        </Dialog>
      ) : (
        review && <div class="card">{review}</div>
      )}
      <small class="aside">{notes.join(' ')}</small>
    </PageFrame>
  );
}

/** The table's cue, or the step that this page has just asked for. */
function sharedCue({ pending, extras }: Page): Cue {
  const asked = pending.findLast((request) => request.type === 'cue');
  return asked ? { step: asked.step, since: null } : (extras.cue ?? { step: 0, since: null });
}

/**
 * The scoring, and then the results. All pages follow one cue, which any of them controls. A page goes its own way only
 * to skip to the results, to replay the scoring, or without a link.
 */
export function Ending(props: Page): VNode {
  // The houses are drawn again only when they change.
  const page = { ...props, view: useStable(props.view) };
  const { view, lang, now } = page;
  const steps = useMemo(() => scoringSteps(view, lang), [view, lang]);

  const skipKey = `skipped ${view.result?.seed}`;
  const end = { step: Number.POSITIVE_INFINITY, since: null };
  const [ownCue, setOwnCue] = useState<Cue | undefined>(readStored('sessionStorage', skipKey) ? end : undefined);
  const cue = ownCue ?? sharedCue(page);
  useNow(() => timeRun(cue, now()), LINE_MS);
  const step = stepAt(cue, now());

  if (step >= steps.length) return <Results page={page} onReplay={() => setOwnCue(cueAt(0, true, now()))} />;
  return (
    <Scoring
      page={page}
      steps={steps}
      index={step}
      isRunning={cue.since !== null}
      onGoTo={(next, isRunning) =>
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
