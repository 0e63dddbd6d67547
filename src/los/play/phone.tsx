import './phone.css';
import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { IconButton } from '../../platform/browser/controls.js';
import { SHELL_WORDS } from '../../platform/browser/words.js';
import type { HostError, Request } from '../../shared/lobby/protocol.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { say } from '../../shared/text/grammar.js';
import { Betting, Learning, Narrating, Ready } from '../bet/page.js';
import { Correcting, Entering } from '../entry/page.js';
import { isPast, nextSlot, sheetAt } from '../entry/slots.js';
import { REMOTE_WORDS } from '../entry/words.js';
import { TableMenu } from '../menu/page.js';
import { roundParts } from '../replay/round.model.js';
import { HalfTime, RankingList, ScoreList } from '../results/phone.js';
import { LESSON_LENGTH } from '../rules/narration.js';
import { Button, type LosPages, type LosProps, type PhoneProps, type Route } from './controls.js';
import type { Phase } from './match.js';
import { REFUSALS, type Refused } from './refusals.words.js';
import { moveJson } from './rulebook.js';
import type { MatchView, Sheet } from './view.js';
import { PLAY_WORDS } from './words.js';

const PAGES: Readonly<Record<Exclude<Phase, 'pose' | 'card'>, ComponentType<PhoneProps>>> = {
  lesson: Learning,
  bet: Betting,
  ready: Ready,
  reading: Narrating,
  scores: ScoreList,
  'half-time': HalfTime,
  over: RankingList,
};

function sentenceFor(problem: Refused | HostError, lang: Language): string {
  const isOurs = (refusal: Refused | HostError): refusal is Refused => refusal.code in REFUSALS[lang];
  return isOurs(problem) ? say(REFUSALS[lang], problem) : LOBBY_WORDS[lang].snubs[problem.code];
}

/** The title, and the line under it. */
function headingOf(view: MatchView, sheet: Sheet | undefined, lang: Language): readonly [string, string?] {
  const words = PLAY_WORDS[lang];
  if (view.isTrial) return [REMOTE_WORDS[lang].trial, REMOTE_WORDS[lang].notCounted];
  if (!sheet && view.phase === 'lesson') return [words.lesson(view.lessonPage + 1, LESSON_LENGTH)];
  if (!sheet && view.phase === 'half-time') return [words.halfTime];
  if (!sheet && view.phase === 'over') return [words.over];
  const [title = '', ...roles] = roundParts(view.game, { ...view, ...sheet }, lang);
  return [title, roles.join(' · ')];
}

const roundOf = (detour: Route): number => (detour.to === 'sheet' ? detour.round : detour.slot.round);

/**
 * A detour ends when its round is taken back, or when a poem starts. An entry that was left half done ends with its
 * round too, or the next round's first taps would change the last one.
 */
function isOvertaken(detour: Route, view: MatchView): boolean {
  if (view.phase === 'reading' || !sheetAt(view, roundOf(detour))) return true;
  return detour.to === 'slot' && !detour.backTo && isPast(detour.slot, view);
}

/** The narrator's phone. Any number of them may act for the table at once. */
export function PhonePage({ lang, view, send, pending, canUndo, canRedo, offersRematch }: LosProps): VNode {
  const words = REMOTE_WORDS[lang];
  const [wanted, go] = useState<Route>();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [refusal, setRefusal] = useState<{ readonly problem: Refused | HostError; readonly phase: Phase }>();
  const ask = async (request: Request<LosPages['move']>): Promise<boolean> => {
    const [problem] = await send(request);
    setRefusal(problem && { problem, phase: view.phase });
    return problem === undefined;
  };
  const act: PhoneProps['act'] = (...actions) =>
    ask({ type: 'play', moves: actions.map((action) => moveJson({ ...action, by: 'table' }) as LosPages['move']) });
  const step = (type: 'undo' | 'redo'): void => {
    go(undefined);
    void ask({ type, by: 'table' });
  };
  const props: PhoneProps = { lang, view, act, go };

  const isLost = wanted !== undefined && isOvertaken(wanted, view);
  if (isLost) go(undefined);
  const slot = nextSlot(view);
  const detour: Route | undefined = (isLost ? undefined : wanted) ?? (slot && { to: 'slot', slot });
  const sheet = detour && sheetAt(view, roundOf(detour));
  const [title, subtitle] = headingOf(view, sheet, lang);
  const Page = view.phase === 'pose' || view.phase === 'card' ? undefined : PAGES[view.phase];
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

  return (
    <main class="remote" data-phase={view.phase}>
      <header>
        <h1>
          {title}
          {subtitle && <small class="remote-subtitle">{subtitle}</small>}
        </h1>
        <IconButton icon="undo" label={words.undo} onPress={canUndo && (() => step('undo'))} />
        {canRedo && <IconButton icon="redo" label={words.redo} onPress={() => step('redo')} />}
        <IconButton icon="menu" label={SHELL_WORDS[lang].menu} onPress={() => showMenu(true)} />
      </header>
      {!isMenuOpen && problem}
      {/* Until a tap is answered the page shows what it was aimed at, so a second one must not count. */}
      <fieldset disabled={pending.length > 0}>
        {sheet && detour?.to === 'slot' && (
          <Entering {...props} sheet={sheet} slot={detour.slot} backTo={detour.backTo} />
        )}
        {sheet && detour?.to === 'sheet' && <Correcting {...props} sheet={sheet} />}
        {!sheet && Page && <Page {...props} />}
        {!sheet && view.phase === 'over' && offersRematch && (
          <Button look="primary remote-large" onTap={() => ask({ type: 'rematch' })}>
            {words.rematch}
          </Button>
        )}
      </fieldset>
      {isMenuOpen && <TableMenu {...props} problem={problem} onClose={() => showMenu(false)} />}
    </main>
  );
}
