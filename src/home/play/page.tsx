import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { itemAt } from '../../engine/lists.js';
import { PauseOverlay, Pawn, useHasPassed } from '../../platform/browser/controls.js';
import type { PageProps } from '../../platform/browser/page.js';
import { Building, BuildingTable } from '../build/turn.js';
import { Discarding, DraftTable, Picking } from '../draft/page.js';
import { ClientCards } from '../family/cards.js';
import { FamilyScene } from '../family/page.js';
import { Ending, Judging } from '../results/page.js';
import { ActionButton, type HomePages, Hourglass, type Page, PageFrame, type SeatPage, useFitToTv } from './frame.js';
import { deadlineAfter, lastBuilderModel, paperModel, type RefusalCode, refusalText, viewAt } from './model.js';
import type { Phase } from './rulebook/state.js';

function Paper(page: Page): VNode {
  const { view, lang } = page;
  const { instructions, plotsTitle, plots, when, next } = paperModel(view, lang);
  const bottom = (
    <>
      <p class="lead">{when}</p>
      <ActionButton page={page} offer={next} variant="primary" />
    </>
  );
  return (
    <PageFrame page={page} name="paper" bottom={bottom}>
      <section class="card stack">
        <p>{instructions}</p>
        <h3>{plotsTitle}</h3>
        <ul class="lines">
          {plots.map(({ name, plot }, seat) => (
            <li key={name}>
              <Pawn seat={seat} name={name} />
              <p>
                <b>{name}</b> {plot}
              </p>
            </li>
          ))}
        </ul>
      </section>
      <ClientCards view={view} lang={lang} />
    </PageFrame>
  );
}

function LastBuilder(page: Page): VNode {
  const { text, isTimeUp, next } = lastBuilderModel(page.view, page.lang);
  const bottom = <ActionButton page={page} offer={next} variant={isTimeUp ? 'primary' : 'normal'} />;
  return (
    <PageFrame page={page} name="notice" bottom={bottom}>
      <Hourglass deadline={page.view.hourglass ?? 0} now={page.now} />
      <h2 aria-live="polite">{text}</h2>
    </PageFrame>
  );
}

const TOAST_MS = 4000;

/** For each phase what the table shows, and what a seat shows in its place. */
const SCENES: Readonly<Record<Phase, readonly [(page: Page) => VNode, ((page: SeatPage) => VNode)?]>> = {
  ready: [FamilyScene],
  family: [FamilyScene],
  'first-wave': [DraftTable, Picking],
  discards: [DraftTable, Discarding],
  'second-wave': [DraftTable, Picking],
  paper: [Paper],
  'last-builder': [LastBuilder],
  building: [BuildingTable, Building],
  mending: [BuildingTable, Building],
  judging: [Judging],
  over: [Ending],
};

/** The game on a phone or at the table. */
export function Game(props: PageProps<HomePages>): VNode {
  const { lang, pending, now } = props;
  useHasPassed(now, deadlineAfter(props.view, now()));
  const view = viewAt(props.view, now(), props.isLinked);
  useFitToTv(view.own === null);
  const [problem, setProblem] = useState<{ readonly code: RefusalCode }>();
  useEffect(() => {
    const timer = problem && setTimeout(() => setProblem(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [problem]);

  const { own } = view;
  const by = own?.seat ?? 'table';
  const send: Page['send'] = (request) => void props.send(request).then(([first]) => setProblem(first));
  const page: Page = {
    ...props,
    view,
    send,
    play: (...actions) => send({ type: 'play', moves: actions.map((action) => ({ ...action, by })) }),
    undo: props.canUndo ? () => send({ type: 'undo', by }) : undefined,
    redo: props.canRedo ? () => send({ type: 'redo', by }) : undefined,
    isBusy: pending.length > 0,
  };
  const [Shared, Own] = SCENES[view.phase];
  const isPlaying = own && itemAt(view.seats, own.seat).bot === null;
  return (
    <>
      <div inert={props.isPaused}>{isPlaying && Own ? <Own {...page} own={own} /> : <Shared {...page} />}</div>
      {problem && (
        <p class="toast problem" role="alert">
          {refusalText(problem.code, lang)}
        </p>
      )}
      <PauseOverlay {...page} />
    </>
  );
}
