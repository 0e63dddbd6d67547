import { entryLine, type KeyHint, keyLegend, withFooter } from '../../common/views/controls.js';
import { clipped, paragraphs, sideBySide, wrapped } from '../../common/views/layout.js';
import type { RenderContext } from '../../common/views/look.js';
import { say } from '../../common/words/catalogue.js';
import { signed } from '../../common/words/grammar.js';
import { itemAt } from '../../engine/lists.js';
import { paceAfter } from '../rules/practice.js';
import { bestScores, type Score, scorePose } from '../rules/scoring.js';
import { withKeys } from '../views/codes.js';
import { dealLines } from '../views/deal.js';
import { comparisonLines } from '../views/meeting.js';
import { linesMet } from '../views/met.js';
import { bestLine, callOf, reasonLines } from '../views/scores.js';
import { CODE_WORDS } from '../words/codes.js';
import { DEAL_WORDS } from '../words/deal.js';
import { MENU_WORDS } from '../words/menu.js';
import { MESSAGES, PLAY_WORDS } from '../words/play.js';
import { PRACTICE_WORDS } from '../words/practice.js';
import { shownPose } from '../words/shown.js';
import { typedCode } from './entries.js';
import { centred, livePicture, poseText } from './entry-view.js';
import { poemStateOf } from './narration.js';
import type { PracticeState, Stage } from './practice-state.js';

interface Page {
  readonly body: readonly string[];
  readonly message: string;
  readonly hints: readonly KeyHint[];
}

function legendOf({ stock }: PracticeState, look: RenderContext): string[] {
  const codes = CODE_WORDS[look.lang];
  const example = stock.level === 'full' ? codes.exampleWithTongue : codes.example;
  return [codes.ownOrder, ...codes.hands, example, itemAt(codes.shortcuts, 0)].map((line) => withKeys(line, look));
}

function inMiddle(lines: readonly string[], look: RenderContext): string[] {
  return [...Array<string>(Math.max(0, look.height - lines.length) >> 1).fill(''), ...centred(lines, look)];
}

function startPage(state: PracticeState, look: RenderContext): Page {
  const words = PRACTICE_WORDS[look.lang];
  const howTo = words.howTo.flatMap((line) => wrapped(line, look.width));
  const sample = sideBySide([livePicture({ left: 'BU', right: 'CD' }, look), legendOf(state, look)], 4);
  const hints: KeyHint[] = [
    ['Enter', words.keys.deal],
    ['Esc', PLAY_WORDS[look.lang].keys.quit],
  ];
  return { body: inMiddle(paragraphs(howTo, sample), look), message: '', hints };
}

function posePage(state: PracticeState, stage: Extract<Stage, { readonly on: 'pose' }>, look: RenderContext): Page {
  const { lang, paint } = look;
  const { value, sketch, objection } = typedCode(stage, state.stock.level);
  const entry = entryLine(PRACTICE_WORDS[lang].askPose, stage.entry, look);
  const block = sideBySide([livePicture(value ?? sketch, look), legendOf(state, look)], 4);
  const lines = [...block, '', value ? `${entry}  → ${poseText(value, look)}` : entry];
  const { keys } = PLAY_WORDS[lang];
  return {
    body: inMiddle(lines.slice(-Math.max(1, look.height)), look),
    message: objection ? paint.red(say(MESSAGES[lang], objection)) : '',
    hints: [
      ['Enter', keys.confirm],
      ['Ctrl-C', keys.quit],
    ],
  };
}

function resultPage(
  { stock: { level }, streak }: PracticeState,
  stage: Extract<Stage, { readonly on: 'result' }>,
  look: RenderContext,
): Page {
  const { lang, paint } = look;
  const words = PRACTICE_WORDS[lang];
  const { cards, pose, showsWhy } = stage;
  const [own, best] = [scorePose(pose, cards), itemAt(bestScores(level, cards), 0)];
  const explained = (score: Score): string[] => [
    paint.bold(`${shownPose(score.pose, lang)}  ${callOf(score, look)}`),
    ...reasonLines(score, look),
  ];
  const whyOf = (scores: readonly Score[]): string[] => [...scores.flatMap(explained), bestLine(cards, level, look)];
  const scores = streak > 0 ? [own] : [own, best];
  // In a low window only the cards that counted are explained.
  const whole = whyOf(scores);
  const why =
    whole.length <= look.height ? whole : whyOf(scores.map((score) => ({ ...score, lines: linesMet(score) })));
  const praise = paint.bold.green(stage.isRecord ? words.record : words.hit);
  return {
    body: showsWhy ? why : comparisonLines({ cards, level, pose }, look),
    message: streak > 0 ? praise : words.miss(signed(own.points), signed(best.points)),
    hints: [
      ['Enter', words.keys.deal],
      ['↑↓', showsWhy ? words.keys.picture : words.keys.why],
      ['Esc', PLAY_WORDS[lang].keys.quit],
    ],
  };
}

export function practiceView(state: PracticeState, look: RenderContext): string[] {
  const { stage, streak, best } = state;
  const { lang, paint, width } = look;
  const title = PRACTICE_WORDS[lang].title(streak, best);
  if (stage.on === 'reading')
    return dealLines(poemStateOf(stage.narration), `${title} · ${DEAL_WORDS[lang].pauseKey}`, look);
  const room = { ...look, height: Math.max(0, look.height - 3) };
  const page =
    stage.on === 'start'
      ? startPage(state, room)
      : stage.on === 'pose'
        ? posePage(state, stage, room)
        : resultPage(state, stage, room);
  const heading = `${paint.bold(title)} · ${MENU_WORDS[lang].pace(paceAfter(streak, state.pace))}`;
  return withFooter(
    [clipped(heading, width), ...page.body],
    [clipped(page.message, width), keyLegend(page.hints, look)],
    look,
  );
}
