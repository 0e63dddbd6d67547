import type { Language } from '../../engine/language.js';
import { itemAt, range } from '../../engine/lists.js';
import { signed } from '../../shared/text/grammar.js';
import {
  clipped,
  hanging,
  padded,
  paragraphs,
  sideBySide,
  table,
  widestOf,
  wrapped,
} from '../../shared/text/layout.js';
import { type KeyHint, keyLegend, menuLines, type RenderContext } from '../../shared/text/render.js';
import { isContinueKey, isKey, movedCursor, textOf } from '../../shared/text/screen.js';
import { drawHouse, drawingLegend } from '../art/house.terminal.js';
import { clientTitle } from '../art/pieces.terminal.js';
import { verdictOf } from '../build/keys.terminal.js';
import { pointerStyle } from '../build/view.terminal.js';
import { EDITOR_WORDS } from '../build/words.js';
import { pointsText, scoreGrid, sheetLines } from '../check/terminal.js';
import {
  extrasOf,
  ON_PHASE,
  type PlayState,
  playAction,
  type ReadingPage,
  withFocus,
  withPage,
} from '../play/hot-seat.terminal.js';
import type { View } from '../play/rulebook/view.js';
import { hintIf, phaseLayout, type Scene, styled, titleOf } from '../play/screen.terminal.js';
import { HOT_SEAT_WORDS } from '../play/words.js';
import type { PlanWithDoors } from '../rules/plan.js';
import { isLegal } from '../solver/verdict.js';
import {
  type Alternative,
  isWorthTelling,
  judgingModel,
  type ReviewModel,
  resultsModel,
  reviewModel,
  type ScoringStep,
  scoredVerdicts,
  scoringSteps,
} from './model.js';
import { RESULTS_WORDS } from './words.js';

const NAME_WIDTH = 12;
const FEWEST_ROWS = 2;
const NARROWEST_PANEL = 25;
const WIDEST_PANEL = 50;

/** A house, and beside it a panel of text that takes the room left. */
function houseWithPanel(
  house: PlanWithDoors,
  options: Parameters<typeof drawHouse>[2],
  panel: (width: number) => string[],
  ctx: RenderContext,
): string[] {
  const drawing = drawHouse(house, { ...ctx, width: ctx.width - NARROWEST_PANEL - 1 }, options);
  const width = Math.max(NARROWEST_PANEL, Math.min(WIDEST_PANEL, ctx.width - widestOf(drawing) - 1));
  return sideBySide([drawing, panel(width)], 1);
}

export const JUDGING: Scene = {
  update: (state, event, { lang }) => {
    const holds = verdictOf(event);
    const { yes, no } = judgingModel(state.view, lang);
    return holds === undefined ? { state } : playAction(state, (holds ? yes : no).action, lang);
  },
  view: (state, ctx) => {
    const { question, client, wish, house, yes, no } = judgingModel(state.view, ctx.lang);
    const panel = (width: number): string[] =>
      paragraphs(wrapped(question, width), [clientTitle(client, ctx)], styled(wish, ctx.paint.bold, width));
    return phaseLayout(state, houseWithPanel(house, { cellWidth: 4 }, panel, ctx), ctx, [
      [EDITOR_WORDS[ctx.lang].yes, yes.label],
      ['n', no.label],
    ]);
  },
};

function pointsColumn(points: number | null, ctx: RenderContext): string {
  return padded(pointsText(points, ctx), 3, 'right');
}

/** What the line asks for, and then why each house has it or not. */
function reasonLines({ title, asked, scores }: ScoringStep, ctx: RenderContext): string[] {
  const nameWidth = Math.min(NAME_WIDTH, widestOf(scores.map(({ name }) => name)));
  return [
    ...styled(`${title} – ${asked}`, ctx.paint.bold, ctx.width),
    ...scores.flatMap(({ name, points, found }) => {
      const lead = `${padded(clipped(name, nameWidth), nameWidth)} ${pointsColumn(points, ctx)}  `;
      return hanging(lead, wrapped(found, ctx.width - nameWidth - 6));
    }),
  ];
}

/** The sheet down to one step, with the totals so far and that step's reasons. */
function scoringLines(steps: readonly ScoringStep[], index: number, ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const step = itemAt(steps, index);
  const titleWidth = widestOf(steps.map(({ title }) => title));
  const nameWidth = Math.max(3, Math.min(NAME_WIDTH, Math.floor((ctx.width - titleWidth) / step.scores.length) - 2));
  // The same number of rows at every step, so that the reasons stay in one place.
  const longest = Math.max(...steps.map((other) => reasonLines(other, ctx).length));
  const height = Math.max(FEWEST_ROWS, ctx.height - longest - 4);
  const rows = table(
    [
      [padded('', titleWidth), ...step.scores.map(({ name }) => paint.bold(padded(clipped(name, nameWidth), 3)))],
      ...steps
        .slice(0, index + 1)
        .slice(-height)
        .map((row) => [
          row === step ? paint.bold(row.title) : row.title,
          ...row.scores.map(({ points }) => pointsText(points, ctx)),
        ]),
      ...range(height - index - 1).map(() => []),
      [RESULTS_WORDS[lang].soFar, ...step.scores.map(({ total }) => total)].map((cell) => paint.bold(cell)),
    ],
    ['left', ...step.scores.map(() => 'right' as const)],
  );
  return paragraphs(rows.toSpliced(-1, 0, paint.dim('─'.repeat(widestOf(rows)))), reasonLines(step, ctx));
}

/** The scoring at this step, or the results if there is no such step. */
export function scoringScene(view: View, index: number, lang: Language): Scene {
  const steps = scoringSteps(view, lang);
  const words = RESULTS_WORDS[lang];
  if (index >= steps.length) return RESULTS;
  return {
    update: (state, event) => {
      const next =
        index + Number(isContinueKey(event) || isKey(event, 'down', 'right')) - Number(isKey(event, 'up', 'left'));
      const isOver = isKey(event, 'escape') || next === steps.length;
      return withFocus(state, isOver ? ON_PHASE : { on: 'scoring', step: Math.max(0, next) });
    },
    view: (_state, ctx) => ({
      title: `${ctx.paint.bold(words.scoring)} ${ctx.paint.dim(`${index + 1}/${steps.length}`)}`,
      body: scoringLines(steps, index, ctx),
      hints: [
        ['Enter', HOT_SEAT_WORDS[lang].keys.next],
        ['↑', EDITOR_WORDS[lang].keys.back],
        ['Esc', words.skip],
      ],
    }),
  };
}

function reviewOf(state: PlayState, seat: number, chosen: number, { lang }: RenderContext): ReviewModel {
  return reviewModel(state.view, extrasOf(state), seat, chosen, lang);
}

function housePage(seat: number): ReadingPage {
  return {
    title: (state, ctx) => titleOf(state, seat, [RESULTS_WORDS[ctx.lang].keys.house], ctx),
    lines: (state, ctx) => {
      const { shown, verdict, total } = reviewOf(state, seat, 0, ctx);
      const sheet = isLegal(verdict) && { ...verdict.sheet, lines: verdict.sheet.lines.filter(isWorthTelling) };
      const drawing = [...drawHouse(shown.house, ctx), ...drawingLegend(shown.house, ctx)];
      return paragraphs(drawing, sheet ? sheetLines(sheet, ctx) : [total]);
    },
  };
}

/** One house at a time, always in the same place, so that what differs shows as the choice moves between them. */
function reviewPage(seat: number): ReadingPage {
  return {
    title: (state, ctx) => ctx.paint.bold(reviewOf(state, seat, 0, ctx).title),
    choices: (state, ctx) => ({
      count: reviewOf(state, seat, 0, ctx).alternatives.length,
      label: RESULTS_WORDS[ctx.lang].keys.compare,
    }),
    lines: (state, ctx) => {
      const { paint } = ctx;
      const { alternatives, shown, changes, proof = '' } = reviewOf(state, seat, state.cursor.x, ctx);
      const entry = (alternative: Alternative, width: number): string[] => {
        const lead = alternative.gain === 0 ? '' : `${padded(signed(alternative.gain), 3, 'right')} `;
        const lines = hanging(lead, wrapped(alternative.title, width - 2 - lead.length));
        return alternative === shown ? hanging('› ', lines).map((line) => paint.bold(line)) : hanging('  ', lines);
      };
      const panel = (width: number): string[] =>
        paragraphs(
          alternatives.flatMap((alternative) => entry(alternative, width)),
          proof ? styled(proof, paint.dim, width) : [],
          changes.map(({ title, gain }) => `${pointsColumn(gain, ctx)} ${title}`),
        );
      const highlight = shown.changedRoom && { room: shown.changedRoom, style: pointerStyle(ctx).bold };
      return houseWithPanel(shown.house, { highlight }, panel, ctx);
    },
  };
}

const GRID_PAGE: ReadingPage = {
  title: (state, ctx) => titleOf(state, undefined, [RESULTS_WORDS[ctx.lang].keys.grid], ctx),
  lines: ({ view }, ctx) => scoreGrid(scoredVerdicts(view, ctx.lang), ctx),
};

/** The review in a few lines, without its houses. */
function reviewSummary({ title, alternatives, proof }: ReviewModel, ctx: RenderContext): string[] {
  const gains = alternatives
    .slice(1)
    .flatMap((better) => hanging(`${pointsColumn(better.gain, ctx)} `, wrapped(better.title, ctx.width - 4)));
  const lines = proof ? styled(proof, ctx.paint.dim, ctx.width) : gains;
  return lines.length > 0 ? [ctx.paint.bold(title), ...lines] : [];
}

export const RESULTS: Scene = {
  update: (state, event, ctx) => {
    const { ranking, isScored } = resultsModel(state.view, extrasOf(state), ctx.lang);
    const { seat } = itemAt(ranking, state.cursor.y);
    const { correct } = reviewOf(state, seat, 0, ctx);
    const key = textOf(event).toLowerCase();
    if (isKey(event, 'escape') || key === 'q') return { state, isDone: true };
    if (key === 'r') state.hotSeat.host?.askForRematch();
    if (key === 'e' && correct) return playAction(state, correct.action, ctx.lang);
    if (isKey(event, 'enter')) return withPage(state, housePage(seat));
    if (key === 'b' && isScored) return withPage(state, reviewPage(seat));
    if (key === 'p' && isScored) return withPage(state, GRID_PAGE);
    return {
      state: { ...state, cursor: { x: 0, y: movedCursor(state.cursor.y, ranking.length, event) ?? state.cursor.y } },
    };
  },
  view: (state, ctx) => {
    const { lang, paint, width } = ctx;
    const { keys, rematch } = RESULTS_WORDS[lang];
    const { isScored, headline, ranking, notes } = resultsModel(state.view, extrasOf(state), lang);
    const review = reviewOf(state, itemAt(ranking, state.cursor.y).seat, 0, ctx);
    const rows = ranking.map(({ place, name, total, best = '' }) => [place, clipped(name, 30), total, paint.dim(best)]);
    const body = paragraphs(
      styled(headline, isScored ? paint.green.bold : paint.red.bold, width),
      menuLines(table(rows), state.cursor.y, ctx),
      reviewSummary(review, ctx),
      notes.flatMap((note) => styled(note, paint.dim, width)),
    );
    const houseKeys: KeyHint[] = [
      ['↑↓', EDITOR_WORDS[lang].keys.choose],
      ['Enter', keys.house],
      ...hintIf(isScored, 'b', keys.best),
      ...hintIf(isScored, 'p', keys.grid),
      ...hintIf(review.correct, 'e', keys.correct),
    ];
    const hints: KeyHint[] = [...hintIf(state.hotSeat.host, 'r', rematch), ['Esc', EDITOR_WORDS[lang].keys.quit]];
    return { ...phaseLayout(state, ['', ...body], ctx, hints), message: keyLegend(houseKeys, ctx) };
  },
};
