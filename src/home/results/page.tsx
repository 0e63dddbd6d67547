import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { itemAt, range } from '../../engine/lists.js';
import { totalOf } from '../../engine/scoring.js';
import { Dialog, Icon, IconButton, Pawn, useNow } from '../../platform/browser/controls.js';
import { readStored, writeStored } from '../../platform/browser/storage.js';
import { capitalised } from '../../shared/text/grammar.js';
import { HouseArt } from '../art/page.js';
import { clientColour } from '../art/pieces.js';
import { withRoomNames } from '../art/room-names.js';
import { ViolationList } from '../build/page.js';
import { EDITOR_WORDS } from '../build/words.js';
import { REPORT_WORDS } from '../check/words.js';
import { ClientBand } from '../family/cards.js';
import { Button, ConfirmButton, nameAt, type Page, PageFrame, StatusLine, useStable } from '../play/frame.js';
import { PAGE_WORDS, PLAY_WORDS } from '../play/words.js';
import { rulesLine } from '../rules/house-rules.words.js';
import type { PlanWithDoors } from '../rules/plan.js';
import type { Line } from '../rules/scoring.js';
import { askedBy, foundFor, LINE_TITLES, lineTitle } from '../rules/scoring.words.js';
import { wishText } from '../rules/wishes.words.js';
import { isLegal, judgeTable, type LegalVerdict, ranked, type Verdict } from '../solver/verdict.js';
import {
  alternativesOf,
  type Cue,
  changedLines,
  changedRoom,
  cueAt,
  LINE_MS,
  proofOf,
  stepAt,
  timeRun,
} from './model.js';
import { isWorthTelling, LineItem, PointsBadge, ScoreSheet } from './score-sheet.js';
import { REVIEW_WORDS } from './words.js';

/** A wish that only the players can judge. Anyone gives the table's answer. */
export function Judging(page: Page): VNode | null {
  const { view, lang, play, isBusy } = page;
  if (view.question === null) return null;
  const { seat, line, house } = view.question;
  const { yes, no } = EDITOR_WORDS[lang].keys;
  const answers = [false, true].map((holds) => (
    <Button
      key={holds}
      icon={holds ? 'check' : 'close'}
      onPress={!isBusy && (() => play({ move: 'judge', seat, line: line.id, holds }))}
    >
      {holds ? yes : no}
    </Button>
  ));
  return (
    <PageFrame
      page={page}
      name="judging"
      top={<StatusLine>{PLAY_WORDS[lang].judge(nameAt(view, seat))}</StatusLine>}
      bottom={answers}
    >
      <section class="client">
        <ClientBand client={line.client} lang={lang} />
        <h2>{capitalised(`${line.isDislike ? `${LINE_TITLES[lang].dislike}: ` : ''}${wishText(line.wish, lang)}`)}</h2>
      </section>
      <div class="framed">
        <HouseArt plan={house} lang={lang} />
      </div>
    </PageFrame>
  );
}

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
function toldLines(verdicts: readonly LegalVerdict[]): number[] {
  const indexes = range(itemAt(verdicts, 0).sheet.lines.length);
  return indexes.filter((index) => verdicts.some(({ sheet }) => isWorthTelling(itemAt(sheet.lines, index))));
}

function Scoring({ page, houses, verdicts, step, isRunning, onSteer, onSkip }: ScoringProps): VNode {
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

interface ReviewProps {
  readonly page: Page;
  readonly seat: number;
  readonly house: PlanWithDoors;
  readonly verdict: Verdict;
}

/** One house with its sheet, and in its place on request each house that would have scored more. */
function HouseReview({ page, seat, house, verdict: asBuilt }: ReviewProps): VNode {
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
function Results({ page, houses, verdicts, onReplay }: ResultsProps): VNode {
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
