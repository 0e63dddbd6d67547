import type { Language } from '../../../engine/language.js';
import { itemAt } from '../../../engine/lists.js';
import type { RenderContext } from '../../../shared/text/render.js';
import type { ScreenEvent, Step } from '../../../shared/text/screen.js';
import type { Editor } from '../../build/keys.terminal.js';
import type { Action, Move } from '../../referee/play/moves.js';
import { isDrafting, type Phase } from '../../referee/play/state.js';
import type { OwnView, View } from '../../referee/play/view.js';
import type { Cell } from '../../rules/grid.js';
import type { Tile } from '../../rules/tile.js';
import { PLAY_WORDS } from '../../words/play.js';
import { type HotSeat, isPrivate, mustBegin, queueOf } from './laptop.js';

export type HelpPage = 'rules' | 'hand' | 'house' | 'best' | 'grid';

/** What is in front of the game's own phase, if anything. */
export type Focus =
  | { readonly on: 'phase' }
  | { readonly on: 'drawn' }
  | { readonly on: 'counting' }
  | { readonly on: 'finishing' }
  | { readonly on: 'undoing' }
  | { readonly on: 'scoring'; readonly line: number }
  | { readonly on: 'page'; readonly page: HelpPage; readonly seat: number; readonly top: number };

/** What the screen remembers. None of it is saved. */
export interface PlayState {
  readonly hotSeat: HotSeat;
  /** Of the player who holds the laptop, or else the table's. Nothing else of the game is ever drawn. */
  readonly view: View;
  /** The phase in which the laptop came into its holder's hands. */
  readonly heldSince: Phase;
  readonly focus: Focus;
  /** In a list or among the piles: `y` is the row. */
  readonly cursor: Cell;
  readonly marked: readonly Tile[];
  /** Undefined until the builder's first key. */
  readonly editor?: Editor | undefined;
  /** Keys that came while the bots were picking. */
  readonly typedAhead: readonly ScreenEvent[];
  /** When a clock next shows another second. */
  readonly tickAt?: number | undefined;
  readonly warning?: string | undefined;
}

/** `save-time` keeps a running clock, so that a kill gives no time back. */
export type PlayEffect = 'bell' | 'save-time';
export type PlayStep = Step<PlayState, PlayEffect>;

/** What a key does on one of the game's screens. */
export type Handler = (state: PlayState, event: ScreenEvent<unknown>, look: RenderContext) => PlayStep;

export const ON_PHASE: Focus = { on: 'phase' };

/** Only for the screens of a player who holds the laptop. */
export function ownOf({ view }: PlayState): OwnView {
  return view.own as OwnView;
}

export function withFocus(state: PlayState, focus: Focus = ON_PHASE): PlayStep {
  return { state: { ...state, focus } };
}

export function withWarning(state: PlayState, remark: string): PlayStep {
  return { state: { ...state, warning: remark } };
}

function freshAt(laptop: HotSeat, view: View): PlayState {
  return {
    hotSeat: laptop,
    view,
    heldSince: view.phase,
    focus: ON_PHASE,
    cursor: { x: 0, y: 0 },
    marked: [],
    editor: undefined,
    typedAhead: [],
  };
}

export function initialState(laptop: HotSeat): PlayState {
  return freshAt(laptop, laptop.game.viewFor('table'));
}

/** The laptop in this seat's hands, or on the table. */
export function heldBy(state: PlayState, holder: number | 'table'): PlayState {
  const { hotSeat: laptop, typedAhead, warning: remark } = state;
  return { ...freshAt(laptop, laptop.game.viewFor(holder)), typedAhead, warning: remark };
}

/** A player keeps the laptop while the turn stays theirs, and a draft with nothing to hide needs no handing over. */
function nextHolder({ hotSeat: laptop, view: before, heldSince, focus }: PlayState, table: View): number | 'table' {
  const queue = queueOf(laptop, table);
  const seat = before.own?.seat;
  const isSameStage = heldSince === table.phase || (isDrafting({ phase: heldSince }) && isDrafting(table));
  if (seat !== undefined && (focus.on === 'drawn' || (isSameStage && queue.includes(seat) && !mustBegin(table, seat))))
    return seat;
  return isDrafting(table) && !isPrivate(table) ? (queue[0] ?? 'table') : 'table';
}

/** The screen for the game as it stands now, whoever or whatever has changed it. */
export function refreshed(state: PlayState): PlayState {
  const { hotSeat: laptop, view: before, focus, cursor } = state;
  const table = laptop.game.viewFor('table');
  const holder = nextHolder(state, table);
  const view = holder === 'table' ? table : laptop.game.viewFor(holder);
  const isSamePhase = view.phase === before.phase;
  if (view.own?.seat === before.own?.seat && isSamePhase) return { ...state, view };
  const fresh = heldBy(state, holder);
  if (focus.on === 'drawn') return { ...fresh, focus, heldSince: state.heldSince };
  if (focus.on === 'undoing') return { ...fresh, focus };
  if (view.phase === 'over') return { ...fresh, focus: { on: 'scoring', line: 0 } };
  // Alone with bots, the cursor waits among the piles for the next turn.
  return isSamePhase && !isPrivate(view) && view.phase !== 'discards' ? { ...fresh, cursor } : fresh;
}

/** Plays the moves and shows `focus`, or says why they were refused. */
export function playMoves(state: PlayState, moves: readonly Move[], lang: Language, focus = ON_PHASE): PlayStep {
  const outcome = state.hotSeat.game.play(moves);
  if (outcome.ok) return withFocus(state, focus);
  const words = PLAY_WORDS[lang];
  const { code } = itemAt(outcome.problems, 0);
  const remark = code === 'paused' ? words.paused : code === 'no-more-rooms' ? words.noMoreRooms : words.notNow;
  return { state: { ...state, focus: ON_PHASE, warning: remark } };
}

/** A move of whoever holds the laptop, or else of the table. */
export function playAction(state: PlayState, action: Action, lang: Language, focus = ON_PHASE): PlayStep {
  return playMoves(state, [{ ...action, by: state.view.own?.seat ?? 'table' }], lang, focus);
}
