import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { PauseOverlay, Pawn } from '../../platform/browser/controls.js';
import type { PageProps } from '../../platform/browser/page.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { plotTitle } from '../art/words.js';
import { BOX_WORDS } from '../box/words.js';
import { Building } from '../build/turn.js';
import { BuildingTable } from '../build/waiting.js';
import { EDITOR_WORDS } from '../build/words.js';
import { Discarding, DraftTable, Picking } from '../draft/page.js';
import { DRAFT_WORDS } from '../draft/words.js';
import { ClientCards } from '../family/cards.js';
import { FamilyScene } from '../family/page.js';
import { Ending, Judging } from '../results/page.js';
import { SIDE_NAMES } from '../rules/names.words.js';
import { Button, type HomePages, Hourglass, nameAt, type Page, PageFrame, type SeatPage } from './frame.js';
import type { Phase } from './rulebook/state.js';
import { PAGE_WORDS, PLAY_WORDS } from './words.js';

// While the game is played with paper tiles, the pages only say what to do and keep the time.

function Paper(page: Page): VNode {
  const { view, lang, play, isBusy } = page;
  const [words, told] = [PAGE_WORDS[lang], PLAY_WORDS[lang]];
  const isFull = view.variant === 'full';
  const [course] = told.paper[view.variant](nameAt(view, view.firstSeat), view.handSize).split('\n');
  const bottom = (
    <>
      <p class="lead">{isFull ? words.whenOneIsLeft : words.whenAllAreDone}</p>
      <Button isPrimary onPress={!isBusy && (() => play({ move: 'go-on' }))}>
        {isFull ? words.turnHourglass : words.enterHouses}
      </Button>
    </>
  );
  return (
    <PageFrame page={page} name="paper" bottom={bottom}>
      <section class="card stack">
        <p>{course}</p>
        <h3>{told.plots}</h3>
        <ul class="lines">
          {view.seats.map(({ name, plot }, seat) => (
            <li key={name}>
              <Pawn seat={seat} name={name} />
              <p>
                <b>{name}</b> {plotTitle(plot, lang)}, {BOX_WORDS[lang].road.toLowerCase()}:{' '}
                {SIDE_NAMES[lang][plot.road]}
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
  const { view, lang, now, play, isBusy } = page;
  const words = PLAY_WORDS[lang];
  const bottom = (
    <Button isPrimary={view.hourglass === null} onPress={!isBusy && (() => play({ move: 'go-on' }))}>
      {PAGE_WORDS[lang].enterHouses}
    </Button>
  );
  return (
    <PageFrame page={page} name="notice" bottom={bottom}>
      <Hourglass deadline={view.hourglass ?? 0} now={now} />
      <h2 aria-live="polite">{view.hourglass === null ? words.stopBuilding : words.lastBuilder}</h2>
    </PageFrame>
  );
}

const TOAST_MS = 4000;

/** For each phase what the table shows, and what a seat shows in its place. */
const SCENES: Readonly<Record<Phase, readonly [(page: Page) => VNode | null, ((page: SeatPage) => VNode)?]>> = {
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

type Problem = Awaited<ReturnType<PageProps<HomePages>['send']>>[number];

/** The pages offer only what the rules allow, so any other refusal means that the game has moved on. */
function refusalText({ code }: Problem, lang: Language): string {
  const [editor, lobby] = [EDITOR_WORDS[lang], LOBBY_WORDS[lang]];
  const texts: Partial<Record<Problem['code'], string>> = {
    ...lobby.snubs,
    paused: lobby.paused,
    'too-late': PAGE_WORDS[lang].tooLate,
    'only-doors': editor.frozen,
    'nothing-to-undo': editor.nothingToUndo,
    'nothing-to-redo': editor.nothingToRedo,
    'hall-is-printed': editor.printedHall,
    'no-more-rooms': PLAY_WORDS[lang].noMoreRooms,
    'nothing-to-build': DRAFT_WORDS[lang].cannotPass,
  };
  return texts[code] ?? lobby.snubs.stale;
}

/** The game on a phone or at the table. */
export function Game(props: PageProps<HomePages>): VNode {
  const { view, lang, pending } = props;
  const [problem, setProblem] = useState<Problem>();
  useEffect(() => {
    const timer = problem && setTimeout(() => setProblem(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [problem]);

  const { own } = view;
  const by = own?.seat ?? 'table';
  const send: Page['send'] = (request) => void props.send(request).then(([first]) => setProblem(first));
  const page: Page = {
    ...props,
    send,
    play: (...actions) => send({ type: 'play', moves: actions.map((action) => ({ ...action, by })) }),
    undo: props.canUndo || pending.length > 0 ? () => send({ type: 'undo', by }) : undefined,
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
          {refusalText(problem, lang)}
        </p>
      )}
      <PauseOverlay {...page} />
    </>
  );
}
