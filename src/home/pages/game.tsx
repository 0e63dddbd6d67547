import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { PauseOverlay } from '../../platform/browser/controls.js';
import type { PageProps } from '../../platform/browser/page.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { Building } from '../build/turn.js';
import { EDITOR_WORDS } from '../build/words.js';
import type { Phase } from '../referee/play/state.js';
import { DRAFT_WORDS } from '../words/draft.js';
import { PAGE_WORDS } from '../words/pages.js';
import { PLAY_WORDS } from '../words/play.js';
import { Discarding, Picking } from './draft/drafting.js';
import { DraftTable } from './draft/table.js';
import { Ending } from './ending/ending.js';
import { FamilyScene } from './family.js';
import { Judging } from './judging.js';
import type { HomePages, Page, SeatPage } from './page.js';
import { LastBuilder, Paper } from './paper.js';
import { BuildingTable } from './waiting.js';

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
