import type { Language } from '../../engine/language.js';
import { itemAt, range } from '../../engine/lists.js';
import type { Actor } from '../../engine/rulebook.js';
import type { HostControls } from '../../shared/lobby/terminal.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import { printable } from '../../shared/text/grammar.js';
import { padded, paragraphs, wrapped } from '../../shared/text/layout.js';
import { type KeyHint, keyLegend, type RenderContext, withFooter } from '../../shared/text/render.js';
import { isKey, type ScreenEvent, type Step } from '../../shared/text/screen.js';
import type { DoorSearch } from '../build/doors.js';
import { type Editor, ON_PLOT } from '../build/keys.terminal.js';
import { EDITOR_WORDS } from '../build/words.js';
import type { Reviews } from '../results/review.js';
import type { Cell } from '../rules/grid.js';
import { rulesName } from '../rules/house-rules.words.js';
import { VARIANT_NAMES } from '../rules/names.words.js';
import type { Tile } from '../rules/tile.js';
import { movesOnlyDoors } from './rulebook/building.js';
import type { Action, Move } from './rulebook/moves.js';
import { isEdit } from './rulebook/moves.js';
import { type HomeGame, movesToUndo, seatsInTurn, undoForAll } from './rulebook/rulebook.js';
import { isBuilding, isDrafting, type Phase } from './rulebook/state.js';
import type { OwnView, View } from './rulebook/view.js';
import { PLAY_WORDS } from './words.js';

/** All that the screens are given. The laptop gives its seats their turn one after another. */
export interface HotSeat {
  readonly game: HomeGame;
  readonly reviews: Reviews;
  readonly appraiser: DoorSearch;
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
export function queueOf(laptop: HotSeat, view: View): number[] {
  return isDrafting(view) || isBuilding(view) ? awaitedHere(laptop, view) : [];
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

const FRAME_HEIGHT = 3;

export interface SceneLayout {
  readonly title: string;
  readonly body: readonly string[];
  readonly message?: string;
  readonly hints: readonly KeyHint[];
}

/** One screen of a game. Its look is the room between the title and the footer. */
export interface Scene {
  readonly update: Handler;
  /** Plain lines take the whole window. */
  readonly view: (state: PlayState, look: RenderContext, window: RenderContext) => SceneLayout | string[];
  /** It deals with undo, redo and ? itself, or does without them. */
  readonly hasOwnKeys?: true;
}

export function nameAt({ view }: PlayState, seat: number): string {
  return printable(itemAt(view.seats, seat).name);
}

/** The player's name, or with no seat the variant's, and then the notes. */
export function titleOf(
  state: PlayState,
  seat: number | undefined,
  notes: readonly string[],
  { lang, paint }: RenderContext,
): string {
  const { variant, rules } = state.view;
  const subject = seat === undefined ? VARIANT_NAMES[lang][variant] : nameAt(state, seat);
  return [paint.bold(subject), ...notes, ...(seat === undefined ? [paint.dim(rulesName(rules, lang))] : [])].join(
    paint.dim(' · '),
  );
}

export function helpHint({ view }: PlayState, { lang }: RenderContext): KeyHint {
  return ['?', PLAY_WORDS[lang].keys[view.variant === 'first' ? 'wishes' : 'rules']];
}

/** The most pressing thing that there is to say. */
export function alertOf(
  { warning: remark, hotSeat: laptop }: PlayState,
  { lang, paint }: RenderContext,
): string | undefined {
  if (remark !== undefined) return paint.yellow(remark);
  const { saveProblem } = laptop.game;
  return saveProblem === undefined ? undefined : paint.red(SAVE_WORDS[lang].failing(saveProblem));
}

/** A screen under the name of the phase. */
export function phaseLayout(
  state: PlayState,
  body: readonly string[],
  look: RenderContext,
  hints?: readonly KeyHint[],
): SceneLayout {
  const words = PLAY_WORDS[look.lang];
  const title = titleOf(state, undefined, [words.phases[state.view.phase]], look);
  return { title, body, hints: hints ?? [['Enter', words.keys.next]] };
}

/** A headline and some sentences in the middle of the window. */
export function notice(
  headline: string,
  sentences: readonly string[],
  { paint, width, height }: RenderContext,
): string[] {
  const lines = paragraphs(
    wrapped(headline, width).map((line) => paint.bold(line)),
    sentences.flatMap((sentence) => wrapped(sentence, width - 4)),
  );
  return [...range((height - lines.length) >> 1).map(() => ''), ...lines.map((line) => padded(line, width, 'centre'))];
}

/** Whoever put a seen tile back is named until the end. */
export function takenBackLines(state: PlayState, { lang }: RenderContext): string[] {
  const counts = state.hotSeat
    .takenBack()
    .flatMap((count, seat) => (count > 0 ? `${nameAt(state, seat)} ${count}×` : []));
  return counts.length > 0 ? ['', PLAY_WORDS[lang].takenBack(counts.join(', '))] : [];
}

export function insideOf(window: RenderContext): RenderContext {
  return { ...window, height: window.height - FRAME_HEIGHT };
}

export function framed(scene: Scene, state: PlayState, canRedo: boolean, window: RenderContext): string[] {
  const picture = scene.view(state, insideOf(window), window);
  if (Array.isArray(picture)) return picture;
  const { keys } = EDITOR_WORDS[window.lang];
  const redo: KeyHint[] = canRedo ? [['^Y', keys.redo]] : [];
  const general: KeyHint[] = scene.hasOwnKeys ? [] : [['^Z', keys.undo], ...redo, ['^C', keys.quit]];
  const footer = [alertOf(state, window) ?? picture.message ?? '', keyLegend([...picture.hints, ...general], window)];
  return withFooter([picture.title, ...picture.body], footer, window);
}

// The rules keep the hourglasses and the time limits. The screen shows them, and rings when one runs out.

export const STOP_CLOCKS: Move = { by: 'table', move: 'stop-clocks' };

export function isClockRunning({ seats }: View): boolean {
  return seats.some(({ deadline }) => deadline !== null);
}

export function isFrozen({ own, seats }: View): boolean {
  return own !== null && seats[own.seat]?.isFrozen === true;
}

/** Milliseconds; undefined unless an hourglass is running. */
export function hourglassLeft({ hotSeat: laptop, view }: PlayState): number | undefined {
  return view.hourglass === null ? undefined : Math.max(0, view.hourglass - laptop.game.now());
}

export function hourglassSeconds(state: PlayState): number {
  return Math.ceil((hourglassLeft(state) ?? 0) / 1000);
}

/** Milliseconds; undefined for a builder whom nothing hurries. */
export function timeLeft(state: PlayState, seat: number): number | undefined {
  const limits = [state.view.seats[seat]?.timeLeft ?? undefined, hourglassLeft(state)].filter(
    (left) => left !== undefined,
  );
  return limits.length > 0 ? Math.min(...limits) : undefined;
}

/** When a clock next shows another second, given the time on the screen's own clock. */
export function nextSecondAt({ hotSeat: { game }, view }: PlayState, now: number): number | undefined {
  const ends = [view.hourglass, ...view.seats.map(({ deadline }) => deadline)].filter((end) => end !== null);
  const waits = game.isPaused ? [] : ends.map((end) => Math.max(0, end - game.now()) % 1000 || 1000);
  return waits.length > 0 ? now + Math.min(...waits) : undefined;
}

/** What follows if time has run out since `before`. A tile that a builder holds then goes back where it was. */
export function afterTimeUp(before: View, state: PlayState): PlayStep {
  const { hotSeat: laptop, view, editor } = state;
  if (before.own && !isFrozen(before) && isFrozen(view)) {
    const stopped = { ...state, focus: ON_PHASE, editor: editor && { cursor: editor.cursor, mode: ON_PLOT } };
    return { state: stopped, effects: ['bell'] };
  }
  const isSandOut = before.hourglass !== null && view.hourglass === null && laptop.game.now() >= before.hourglass;
  return { state, effects: isSandOut ? ['bell'] : [] };
}

function undone(state: PlayState, { move }: Move, lang: Language): PlayStep {
  return withWarning(state, PLAY_WORDS[lang].undone(PLAY_WORDS[lang].moves[move]));
}

/** Whether it laid or lifted a tile for a builder who may now only move doors. */
function isBeyondRedo({ view }: PlayState, move: Move): boolean {
  return move.by !== 'table' && itemAt(view.seats, move.by).isFrozen && isEdit(move) && !movesOnlyDoors(move);
}

/** A builder's own step is taken back for them alone where the table's undo would cost others their moves. */
export function undo(state: PlayState, lang: Language): PlayStep {
  const { game, host } = state.hotSeat;
  const seat = state.view.own?.seat;
  const moves = movesToUndo(game);
  const [first] = moves;
  const [own] = seat !== undefined && (host || moves.some(({ by }) => by !== seat)) ? game.wouldUndo(seat) : [];
  if (own) return game.undo(own.by).ok ? undone(state, own, lang) : withWarning(state, PLAY_WORDS[lang].paused);
  if (first === undefined) return withWarning(state, PLAY_WORDS[lang].nothingToUndo);
  if (state.view.seen || host || isBeyondRedo(state, first)) return withFocus(state, { on: 'undoing' });
  undoForAll(game);
  const after = first.by === seat ? withFocus(state).state : heldBy(state, 'table');
  return undone(after, first, lang);
}

/** Whose undo Ctrl-Y would bring back. */
export function redoActor({ hotSeat: laptop, view }: PlayState): Actor | undefined {
  return ['table' as const, ...(view.own ? [view.own.seat] : [])].find((actor) => laptop.game.canRedo(actor));
}

export function redo(state: PlayState, lang: Language): PlayStep {
  const actor = redoActor(state);
  const isRedone = actor !== undefined && state.hotSeat.game.redo(actor).ok;
  return isRedone ? withFocus(state) : withWarning(state, EDITOR_WORDS[lang].nothingToRedo);
}

/** An undo that takes back something seen, a phone's move or one that cannot be made again is announced first. */
export const CONFIRM_UNDO: Scene = {
  hasOwnKeys: true,
  update: (state, event, { lang }) => {
    const [first] = isKey(event, 'enter') ? movesToUndo(state.hotSeat.game) : [];
    if (first === undefined) return isKey(event, 'enter', 'escape') ? withFocus(state) : { state };
    undoForAll(state.hotSeat.game);
    // What was announced to the table leaves the laptop in anybody's hands.
    return undone({ ...state, view: { ...state.view, own: null }, focus: { on: 'phase' } }, first, lang);
  },
  view: (state, look) => {
    const words = PLAY_WORDS[look.lang];
    const { seen } = state.view;
    const [first] = movesToUndo(state.hotSeat.game);
    const sentences = [
      ...(first && first.by !== 'table' ? [words.takesBack(nameAt(state, first.by), words.moves[first.move])] : []),
      ...(first && isBeyondRedo(state, first) ? [words.tooLateToRedo(nameAt(state, Number(first.by)))] : []),
      ...(seen ? [seen.what === 'tile' ? words.seen.tile(nameAt(state, seen.seat)) : words.seen[seen.what]()] : []),
    ];
    return phaseLayout(state, notice(words.undoing, sentences, look), look, [
      ['Enter', words.keys.takeBack],
      ['Esc', EDITOR_WORDS[look.lang].keys.cancel],
    ]);
  },
};
