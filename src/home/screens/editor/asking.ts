import { edited, isKey, movedCursor, type ScreenEvent } from '../../../shared/text/screen.js';
import { MAX_ROOMS } from '../../formats/faults.js';
import { quickPlot, quickPlotText } from '../../formats/quick-notation.js';
import type { Edit } from '../../rules/edits.js';
import type { Plot } from '../../rules/plan.js';
import { type EditorContext, type Handler, inMode, type ModeOn, ON_PLOT } from './state.js';

// The editor's questions with one answer: how many tiles are left over, and which plot.

function answerTo({ question, typed }: ModeOn<'asking'>, { set, plan, lang }: EditorContext): Edit | undefined {
  if (question === 'unused') {
    return /^\s*\d+\s*$/.test(typed) && Number(typed) <= MAX_ROOMS
      ? { move: 'unused', count: Number(typed) }
      : undefined;
  }
  const plot = set && quickPlot(typed, { ...set, clients: [] }, plan.variant, lang);
  return plot && { move: 'plot', plot };
}

/** The plots to choose from, each with the answer that names it. */
export function offeredPlots({ set, plan, lang }: EditorContext): { readonly plot: Plot; readonly answer: string }[] {
  const plots = (set?.plots ?? []).filter(({ hall }) => plan.variant === 'full' || hall);
  return plots.map((plot) => ({ plot, answer: plot.code ?? quickPlotText(plot, lang) }));
}

/** The answer after ↑ or ↓; undefined for any other event. */
function chosenPlot(
  { question, typed }: ModeOn<'asking'>,
  desk: EditorContext,
  event: ScreenEvent<unknown>,
): string | undefined {
  const answers = question === 'plot' ? offeredPlots(desk).map(({ answer }) => answer) : [];
  const current = answers.includes(typed) ? answers.indexOf(typed) : isKey(event, 'up') ? 0 : -1;
  return answers[movedCursor(current, answers.length, event) ?? -1];
}

export const asking: Handler<'asking'> = (mode, cursor, desk, event) => {
  if (isKey(event, 'escape')) return inMode(ON_PLOT, cursor);
  if (!isKey(event, 'enter'))
    return inMode({ ...mode, typed: edited(mode.typed, event) ?? chosenPlot(mode, desk, event) ?? mode.typed }, cursor);
  const edit = answerTo(mode, desk);
  if (edit === undefined) return { editor: { cursor, mode, isRefused: true } };
  return inMode(ON_PLOT, edit.move === 'plot' ? { x: 0, y: 0 } : cursor, edit);
};
