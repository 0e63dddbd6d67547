import { itemAt } from '../../../engine/lists.js';
import { wrapped } from '../../../shared/text/layout.js';
import { type KeyHint, keyLegend, type RenderContext } from '../../../shared/text/render.js';
import { isContinueKey, isKey, movedCursor, textOf } from '../../../shared/text/screen.js';
import { EDITOR_WORDS } from '../../build/words.js';
import type { View } from '../../referee/play/view.js';
import { isLegal, judgeTable, type LegalVerdict, ranked } from '../../referee/verdict.js';
import { reviewSummary } from '../../views/play/review.js';
import { rankingLines, scoringLines } from '../../views/play/scoring.js';
import { PLAY_WORDS } from '../../words/play.js';
import { REPORT_WORDS } from '../../words/report.js';
import { REVIEW_WORDS } from '../../words/review.js';
import { nameAt, type Scene, takenBackLines, titleOf } from './scene.js';
import { type HelpPage, type PlayState, playAction, withFocus } from './state.js';

/** By seat. Empty if a bot could build nothing legal, which takes a set with tiles that fit nowhere. */
export function verdictsOf({ result }: View): readonly LegalVerdict[] {
  const verdicts = judgeTable(result?.houses ?? []);
  return verdicts.every(isLegal) ? verdicts : [];
}

export function scoringScene(line: number): Scene {
  return {
    update: (state, event) => {
      const { lines } = itemAt(verdictsOf(state.view), 0).sheet;
      const step = Number(isContinueKey(event) || isKey(event, 'down', 'right')) - Number(isKey(event, 'up', 'left'));
      const isOver = isKey(event, 'escape') || line + step >= lines.length;
      return isOver ? withFocus(state) : withFocus(state, { on: 'scoring', line: Math.max(0, line + step) });
    },
    view: (state, look) => {
      const { scoring, keys } = PLAY_WORDS[look.lang];
      const verdicts = verdictsOf(state.view);
      return {
        title: `${look.paint.bold(scoring)} ${look.paint.dim(`${line + 1}/${itemAt(verdicts, 0).sheet.lines.length}`)}`,
        body: scoringLines(verdicts, line, look),
        hints: [
          ['Enter', keys.next],
          ['↑', EDITOR_WORDS[look.lang].keys.back],
          ['Esc', keys.skip],
        ],
      };
    },
  };
}

const PAGE_KEYS: Readonly<Record<string, HelpPage>> = { b: 'best', p: 'grid' };

function adviceFor(state: PlayState, seat: number | undefined, look: RenderContext): string[] {
  if (seat === undefined) return [];
  const review = state.hotSeat.reviews.all()[seat];
  return [
    look.paint.bold(REVIEW_WORDS[look.lang].couldHave(nameAt(state, seat))),
    ...(review ? reviewSummary(review, look) : [look.paint.dim(PLAY_WORDS[look.lang].searching)]),
  ];
}

export const RESULTS: Scene = {
  update: (state, event, { lang }) => {
    const { view, hotSeat: laptop } = state;
    const order = ranked(verdictsOf(view));
    const key = textOf(event).toLowerCase();
    const seat = order[state.cursor.y];
    if (isKey(event, 'escape') || key === 'q') return { state, isDone: true };
    if (key === 'r') laptop.host?.askForRematch();
    if (seat === undefined) return { state };
    if (key === 'e' && view.isBox) return playAction(state, { move: 'reopen', seat }, lang);
    const page = isKey(event, 'enter') ? 'house' : PAGE_KEYS[key];
    if (page) return withFocus({ ...state, cursor: { ...state.cursor, x: 0 } }, { on: 'page', page, seat, top: 0 });
    return {
      state: { ...state, cursor: { x: 0, y: movedCursor(state.cursor.y, order.length, event) ?? state.cursor.y } },
    };
  },
  view: (state, look) => {
    const { keys, phases } = PLAY_WORDS[look.lang];
    const { view, hotSeat: laptop } = state;
    const verdicts = verdictsOf(view);
    const bots = view.seats.filter(({ bot }) => bot).map(({ name }) => name);
    const ranking =
      verdicts.length > 0
        ? rankingLines(verdicts, state.cursor.y, look)
        : wrapped(REPORT_WORDS[look.lang].tableIllegal(bots), look.width);
    const rematch: KeyHint[] = laptop.host ? [['r', keys.rematch]] : [];
    const correct: KeyHint[] = view.isBox ? [['e', keys.correct]] : [];
    return {
      title: titleOf(state, undefined, [phases.over], look),
      body: [
        '',
        ...ranking,
        ...takenBackLines(state, look),
        '',
        ...adviceFor(state, ranked(verdicts)[state.cursor.y], look),
      ],
      message: keyLegend(
        [
          ['↑↓', EDITOR_WORDS[look.lang].keys.choose],
          ['Enter', keys.house],
          ['b', keys.best],
          ['p', keys.grid],
          ...correct,
        ],
        look,
      ),
      hints: [...rematch, ['Esc', EDITOR_WORDS[look.lang].keys.quit]],
    };
  },
};
