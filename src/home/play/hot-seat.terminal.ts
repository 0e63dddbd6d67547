import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import type { Actor } from '../../engine/rulebook.js';
import type { HostControls } from '../../shared/lobby/terminal.js';
import type { RenderContext } from '../../shared/text/render.js';
import type { ScreenEvent, Step } from '../../shared/text/screen.js';
import type { DoorSearch } from '../build/doors.js';
import type { Editor } from '../build/keys.terminal.js';
import type { Reviews } from '../results/review.js';
import type { Cell } from '../rules/grid.js';
import { cannotBeRedone, type Extras, refusalText } from './model.js';
import type { Action, Move } from './rulebook/moves.js';
import { type HomeGame, movesToUndo, seatsInTurn, undoForAll } from './rulebook/rulebook.js';
import { isBuilding, isDrafting, type Phase } from './rulebook/state.js';
import type { OwnView, View } from './rulebook/view.js';
import { HOT_SEAT_WORDS, PLAY_WORDS } from './words.js';

// Several players at one laptop: who holds it, what the screen remembers, and how moves are made and undone.

/** All that the screens are given. */
export interface HotSeat {
  readonly game: HomeGame;
  readonly reviews: Reviews;
  readonly doorSearch: DoorSearch;
  /** By seat, the seen tiles that undos have put back. */
  readonly takenBack: () => readonly number[];
  /** Only in a game with phones. */
  readonly host?: HostControls | undefined;
}

/** The people whom the game waits for and who play at this laptop, in turn. */
export function awaitedHere({ host }: HotSeat, view: View): number[] {
  const held = host?.lobby().seats;
  return seatsInTurn(view).filter((seat) => !view.seats[seat]?.bot && (!held || held[seat]?.holder === 'terminal'));
}

/** Those of them who need the laptop to themselves. */
export function queueOf(hotSeat: HotSeat, view: View): number[] {
  return isDrafting(view) || isBuilding(view) ? awaitedHere(hotSeat, view) : [];
}

/** Whether a player's screen holds something that another person may not see. */
export function isPrivate(view: View): boolean {
  const isOpen = view.isBox || (view.isOpenDraft && isDrafting(view));
  return !isOpen && view.seats.filter(({ bot }) => bot === null).length > 1;
}

/** Whether the builder has a time limit, and their clock is yet to be started. */
export function mustBegin({ seats }: View, seat: number): boolean {
  const { timeLeft, status } = itemAt(seats, seat);
  return timeLeft !== null && status === 'called';
}

/** Text that opens in front of the game, scrolls and closes. */
export interface ReadingPage {
  readonly title: (state: PlayState, ctx: RenderContext) => string;
  readonly lines: (state: PlayState, ctx: RenderContext) => string[];
  /** With several versions the arrows choose one, as `cursor.x`, and no longer scroll. */
  readonly choices?: (state: PlayState, ctx: RenderContext) => { readonly count: number; readonly label: string };
}

/** What is in front of the game's own phase, if anything. */
export type Focus =
  | { readonly on: 'phase' }
  | { readonly on: 'drawn' }
  | { readonly on: 'counting' }
  | { readonly on: 'finishing' }
  | { readonly on: 'undoing' }
  | { readonly on: 'scoring'; readonly step: number }
  | { readonly on: 'page'; readonly page: ReadingPage; readonly top: number };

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
  /** The codes of the tiles to discard. */
  readonly marked: readonly string[];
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

export const ON_PHASE: Focus = { on: 'phase' };

/** Only for the screens of a player who holds the laptop. */
export function ownOf({ view }: PlayState): OwnView {
  return view.own as OwnView;
}

export function extrasOf({ hotSeat }: PlayState): Extras {
  return { reviews: hotSeat.reviews.all(), takenBack: hotSeat.takenBack() };
}

export function withFocus(state: PlayState, focus: Focus = ON_PHASE): PlayStep {
  return { state: { ...state, focus } };
}

export function withPage(state: PlayState, page: ReadingPage): PlayStep {
  const cursor = page.choices ? { ...state.cursor, x: 0 } : state.cursor;
  return withFocus({ ...state, cursor }, { on: 'page', page, top: 0 });
}

export function withWarning(state: PlayState, warning: string): PlayStep {
  return { state: { ...state, warning } };
}

function freshState(hotSeat: HotSeat, view: View): PlayState {
  return {
    hotSeat,
    view,
    heldSince: view.phase,
    focus: ON_PHASE,
    cursor: { x: 0, y: 0 },
    marked: [],
    editor: undefined,
    typedAhead: [],
  };
}

export function initialState(hotSeat: HotSeat): PlayState {
  return freshState(hotSeat, hotSeat.game.viewFor('table'));
}

/** The laptop in this seat's hands, or on the table. */
export function heldBy(state: PlayState, holder: number | 'table'): PlayState {
  const { hotSeat, typedAhead, warning } = state;
  return { ...freshState(hotSeat, hotSeat.game.viewFor(holder)), typedAhead, warning };
}

/** A player keeps the laptop while the turn stays theirs, and a draft with nothing to hide needs no handing over. */
function nextHolder({ hotSeat, view: before, heldSince, focus }: PlayState, table: View): number | 'table' {
  const queue = queueOf(hotSeat, table);
  const seat = before.own?.seat;
  const isSameStage = heldSince === table.phase || (isDrafting({ phase: heldSince }) && isDrafting(table));
  if (seat !== undefined && (focus.on === 'drawn' || (isSameStage && queue.includes(seat) && !mustBegin(table, seat))))
    return seat;
  return isDrafting(table) && !isPrivate(table) ? (queue[0] ?? 'table') : 'table';
}

/** The screen for the game as it stands now, whoever or whatever has changed it. */
export function refreshed(state: PlayState): PlayState {
  const { hotSeat, view: before, focus, cursor } = state;
  const table = hotSeat.game.viewFor('table');
  const holder = nextHolder(state, table);
  const view = holder === 'table' ? table : hotSeat.game.viewFor(holder);
  const isSamePhase = view.phase === before.phase;
  if (view.own?.seat === before.own?.seat && isSamePhase) return { ...state, view };
  const fresh = heldBy(state, holder);
  if (focus.on === 'drawn') return { ...fresh, focus, heldSince: state.heldSince };
  if (focus.on === 'undoing') return { ...fresh, focus };
  if (view.phase === 'over') return { ...fresh, focus: { on: 'scoring', step: 0 } };
  // Alone with bots, the cursor waits among the piles for the next turn.
  return isSamePhase && !isPrivate(view) && view.phase !== 'discards' ? { ...fresh, cursor } : fresh;
}

/** Plays the moves and shows `focus`, or says why they were refused. */
export function playMoves(state: PlayState, moves: readonly Move[], lang: Language, focus = ON_PHASE): PlayStep {
  const outcome = state.hotSeat.game.play(moves);
  if (outcome.ok) return withFocus(state, focus);
  return withWarning({ ...state, focus: ON_PHASE }, refusalText(itemAt(outcome.problems, 0).code, lang));
}

/** A move of whoever holds the laptop, or else of the table. */
export function playAction(state: PlayState, action: Action, lang: Language, focus = ON_PHASE): PlayStep {
  return playMoves(state, [{ ...action, by: state.view.own?.seat ?? 'table' }], lang, focus);
}

export const STOP_CLOCKS: Move = { by: 'table', move: 'stop-clocks' };

export function isClockRunning({ seats }: View): boolean {
  return seats.some(({ deadline }) => deadline !== null);
}

export function afterUndoOf(state: PlayState, { move }: Move, lang: Language): PlayStep {
  return withWarning(state, HOT_SEAT_WORDS[lang].undone(PLAY_WORDS[lang].moves[move]));
}

/** A builder's own step is taken back for them alone where the table's undo would cost others their moves. */
export function undo(state: PlayState, lang: Language): PlayStep {
  const { game, host } = state.hotSeat;
  const seat = state.view.own?.seat;
  const moves = movesToUndo(game);
  const [first] = moves;
  const [own] = seat !== undefined && (host || moves.some(({ by }) => by !== seat)) ? game.wouldUndo(seat) : [];
  if (own)
    return game.undo(own.by).ok ? afterUndoOf(state, own, lang) : withWarning(state, refusalText('paused', lang));
  if (first === undefined) return withWarning(state, HOT_SEAT_WORDS[lang].nothingToUndo);
  if (state.view.seen || host || cannotBeRedone(state.view, first)) return withFocus(state, { on: 'undoing' });
  undoForAll(game);
  const after = first.by === seat ? withFocus(state).state : heldBy(state, 'table');
  return afterUndoOf(after, first, lang);
}

/** Whose undo Ctrl-Y would bring back. */
export function redoActor({ hotSeat, view }: PlayState): Actor | undefined {
  return ['table' as const, ...(view.own ? [view.own.seat] : [])].find((actor) => hotSeat.game.canRedo(actor));
}

export function redo(state: PlayState, lang: Language): PlayStep {
  const actor = redoActor(state);
  const isRedone = actor !== undefined && state.hotSeat.game.redo(actor).ok;
  return isRedone ? withFocus(state) : withWarning(state, refusalText('nothing-to-redo', lang));
}
