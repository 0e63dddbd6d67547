import './phone.css';
import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { useBackButton } from '../../platform/browser/back-button.js';
import { IconButton } from '../../platform/browser/controls.js';
import { SHELL_WORDS } from '../../platform/browser/words.js';
import type { HostError, Request } from '../../shared/lobby/protocol.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { say } from '../../shared/text/grammar.js';
import { BetPhone } from '../bet/page.js';
import { nextSlot, openSheet, type Slot } from '../entry/model.js';
import { SheetPhone, SlotPhone } from '../entry/page.js';
import { HalfTimePhone, LessonPhone } from '../lesson/page.js';
import { MenuPhone } from '../menu/page.js';
import { PodiumPhone } from '../podium/page.js';
import { Bang, PoemPhone, useBang } from '../poem/page.js';
import { ResultsPhone } from '../results/page.js';
import { type LosPages, type LosProps, type PhoneProps, RematchButton, type Route } from './controls.js';
import type { Phase } from './match.js';
import { headingModel } from './model.js';
import { moveJson } from './rulebook.js';
import type { MatchView, Sheet } from './view.js';
import { PLAY_WORDS, REFUSALS, type Refused } from './words.js';

/** The phases that have no sheet in front of them. */
const SCENES: Readonly<Record<Exclude<Phase, Slot['kind']>, ComponentType<PhoneProps>>> = {
  lesson: LessonPhone,
  bet: BetPhone,
  ready: BetPhone,
  reading: PoemPhone,
  scores: ResultsPhone,
  'half-time': HalfTimePhone,
  over: PodiumPhone,
};

/** The narrator has poses to enter, so the bang leaves a phone sooner than the TV. */
const BANG_SHARE = 0.5;

function sentenceFor(problem: Refused | HostError, lang: Language): string {
  const isOurs = (refusal: Refused | HostError): refusal is Refused => refusal.code in REFUSALS[lang];
  return isOurs(problem) ? say(REFUSALS[lang], problem) : LOBBY_WORDS[lang].errors[problem.code];
}

/** Undefined once the game has moved on so that the route leads nowhere. */
function sheetOf(route: Route, view: MatchView): Sheet | undefined {
  if (route.to === 'sheet') return openSheet(view, route.round, true);
  return openSheet(view, route.slot.round, route.backTo !== undefined);
}

/** The narrator's phone. Any number of them may act for the table at once. */
export function PhonePage(page: LosProps): VNode {
  const { lang, view, send, pending, canUndo, canRedo, offersRematch, isClosed } = page;
  const words = PLAY_WORDS[lang];
  const [chosen, go] = useState<Route>();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [refusal, setRefusal] = useState<{ readonly problem: Refused | HostError; readonly phase: Phase }>();
  const ask = async (request: Request<LosPages['move']>): Promise<boolean> => {
    const [problem] = await send(request);
    setRefusal(problem && { problem, phase: view.phase });
    return problem === undefined;
  };
  const act: PhoneProps['act'] = (action) =>
    ask({ type: 'play', moves: [moveJson({ ...action, by: 'table' }) as LosPages['move']] });
  const step = (type: 'undo' | 'redo'): void => {
    go(undefined);
    void ask({ type, by: 'table' });
  };
  const props: PhoneProps = { lang, view, act, go };

  const isOutdated = chosen !== undefined && sheetOf(chosen, view) === undefined;
  if (isOutdated) go(undefined);
  const slot = nextSlot(view);
  const route: Route | undefined = (isOutdated ? undefined : chosen) ?? (slot && { to: 'slot', slot });
  const sheet = route && sheetOf(route, view);
  const { title, details } = headingModel(view, lang, sheet);
  const Scene = sheet || view.phase === 'pose' || view.phase === 'card' ? undefined : SCENES[view.phase];
  const problem =
    refusal?.phase === view.phase ? (
      <p class="problem" role="alert">
        {sentenceFor(refusal.problem, lang)}
      </p>
    ) : null;
  const showMenu = (isOpen: boolean): void => {
    setRefusal(undefined);
    setMenuOpen(isOpen);
  };
  const [before, backTo] = route?.to === 'slot' ? [route.before, route.backTo] : [];
  const stepBack = (): void => (isMenuOpen ? showMenu(false) : go(before ?? backTo));
  const isLeaving = useBackButton(isMenuOpen || chosen ? stepBack : undefined);
  // Halfway through a pose or a card, the last thing done is its last answer.
  const undo = before && pending.length === 0 ? () => go(before) : canUndo && (() => step('undo'));
  const isBang = useBang(view, BANG_SHARE);

  return (
    <main class="phone" data-phase={view.phase}>
      <header>
        <h1>
          {title}
          {details.length > 0 && <small class="phone-subtitle">{details.join(' · ')}</small>}
        </h1>
        <IconButton icon="undo" label={words.undo} onPress={undo} />
        {canRedo && <IconButton icon="redo" label={words.redo} onPress={() => step('redo')} />}
        <IconButton icon="menu" label={SHELL_WORDS[lang].menu} onPress={() => showMenu(true)} />
      </header>
      {!isMenuOpen && problem}
      {isLeaving && (
        <p class="problem" role="alert">
          {words.leaving}
        </p>
      )}
      {/* Until a tap is answered the page shows what it was aimed at, so a second one must not count. */}
      <fieldset disabled={isClosed || pending.length > 0} data-meaning={`${view.round} ${view.lessonPage}`}>
        {sheet && route?.to === 'slot' && <SlotPhone {...props} sheet={sheet} route={route} />}
        {sheet && route?.to === 'sheet' && <SheetPhone {...props} sheet={sheet} />}
        {Scene && <Scene {...props} />}
        {Scene && view.phase === 'over' && offersRematch && (
          <RematchButton lang={lang} class="phone-large" onPress={() => ask({ type: 'rematch' })} />
        )}
      </fieldset>
      {isMenuOpen && <MenuPhone {...props} isClosed={isClosed} problem={problem} onClose={() => showMenu(false)} />}
      {isBang && <Bang view={view} lang={lang} />}
    </main>
  );
}
