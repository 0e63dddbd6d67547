import { itemAt } from '../../../engine/lists.js';
import { isKey, type ScreenEvent, textOf } from '../../../shared/text/screen.js';
import { type WishLine, wishLinesOf } from '../../rules/wishes.js';
import { type EditorContext, type Handler, inMode, ON_PLOT } from './state.js';

/** The wishes that this editor may ask about. */
export function wishesToJudge({ plan, mayJudge }: EditorContext): WishLine[] {
  return mayJudge
    ? wishLinesOf(plan.family, plan.variant, plan.rules).filter(({ wish }) => wish.form === 'judged')
    : [];
}

/** Y, or A for "ano", and N. */
export function verdictOf(event: ScreenEvent<unknown>): boolean | undefined {
  const key = textOf(event).toLowerCase();
  return /^[yan]$/.test(key) ? key !== 'n' : undefined;
}

export const judging: Handler<'judging'> = (mode, cursor, desk, event) => {
  const holds = verdictOf(event);
  if (holds === undefined) return inMode(isKey(event, 'escape') ? ON_PLOT : mode, cursor);
  const wishes = wishesToJudge(desk);
  const next = mode.index + 1 < wishes.length ? { ...mode, index: mode.index + 1 } : ON_PLOT;
  return inMode(next, cursor, { move: 'verdict', line: itemAt(wishes, mode.index).id, holds });
};
