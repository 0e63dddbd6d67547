import type { Language } from '../../../engine/language.js';
import type { ScreenEvent } from '../../../shared/text/screen.js';
import type { DoorSearch } from '../../referee/appraiser.js';
import type { AvailablePieces } from '../../referee/own-box.js';
import type { HouseStatus } from '../../referee/work-in-progress.js';
import type { Edit, Judgement } from '../../rules/edits.js';
import type { Cell, Turn } from '../../rules/grid.js';
import type { Plan } from '../../rules/plan.js';
import type { Piece, Room } from '../../rules/tile.js';

// The editor holds no plan. Its host, `home build` or a game, lays one on the desk and carries out its requests.

export interface EditorContext {
  readonly plan: Plan;
  readonly lang: Language;
  /** Where further tiles and plots come from, the user's own first; undefined when the builder has only their hand. */
  readonly set: AvailablePieces | undefined;
  /** Neither wishes nor points may show. */
  readonly isBlind: boolean;
  /** A game asks about the wishes that players judge by itself, at its end. */
  readonly mayJudge: boolean;
  /** Only the doors may still change. */
  readonly isFrozen: boolean;
  /** The houses before this one at the table, whose tiles it may not use. */
  readonly earlier: readonly Plan[];
  readonly appraiser: DoorSearch;
}

export function appraisalOf({ plan: own, appraiser, isBlind, earlier }: EditorContext, plan = own): HouseStatus {
  return appraiser.statusOf(plan, isBlind, earlier);
}

export type Mode =
  | { readonly on: 'plot' }
  | { readonly on: 'finding'; readonly typed: string; readonly chosen: number }
  | { readonly on: 'holding'; readonly piece: Piece; readonly turn: Turn; readonly typedRow: number }
  | { readonly on: 'doors'; readonly chosen: number }
  | {
      readonly on: 'describing';
      readonly answers: readonly string[];
      readonly typed: string;
      readonly chosen: number;
      /** The room whose description is being corrected. */
      readonly old?: Room;
    }
  | { readonly on: 'asking'; readonly question: 'unused' | 'plot'; readonly typed: string }
  | { readonly on: 'judging'; readonly index: number }
  | { readonly on: 'details'; readonly top: number };

export type ModeOn<On extends Mode['on']> = Extract<Mode, { readonly on: On }>;

export interface Editor {
  /** While a tile is held, where its north-west cell is wanted. */
  readonly cursor: Cell;
  readonly mode: Mode;
  /** An answer to the last key. */
  readonly remark?: string | undefined;
  /** Enter was pressed on an answer that cannot be read. */
  readonly isRefused?: boolean;
}

export interface EditorStep {
  readonly editor: Editor;
  readonly request?:
    | Edit
    | Judgement
    | { readonly move: 'undo' }
    | { readonly move: 'redo' }
    | { readonly move: 'leave' };
}

export type Handler<On extends Mode['on']> = (
  mode: ModeOn<On>,
  cursor: Cell,
  desk: EditorContext,
  event: ScreenEvent<unknown>,
) => EditorStep;

export const ON_PLOT: Mode = { on: 'plot' };

export function inMode(mode: Mode, cursor: Cell, request?: EditorStep['request']): EditorStep {
  return { editor: { cursor, mode }, ...(request && { request }) };
}

export function editorFor({ plot }: Plan): Editor {
  return { cursor: { x: (plot.width - 1) >> 1, y: (plot.depth - 1) >> 1 }, mode: ON_PLOT };
}

const ARROWS: Readonly<Record<string, Cell>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** The step that an arrow key stands for. */
export function arrowOf(event: ScreenEvent<unknown>): Cell | undefined {
  return event.type === 'key' ? ARROWS[event.key] : undefined;
}

export function clamped(value: number, most: number): number {
  return Math.max(0, Math.min(value, most));
}
