import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import type { CoreRefusal } from '../../engine/rulebook.js';
import type { HostError, LobbySeat } from '../../shared/lobby/protocol.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { capitalised, printable } from '../../shared/text/grammar.js';
import { plotTitle } from '../art/words.js';
import { EDITOR_WORDS, tileSummary } from '../build/words.js';
import { cellName } from '../formats/notation.js';
import type { Review } from '../results/review.js';
import { SIDE_NAMES } from '../rules/names.words.js';
import type { Plot } from '../rules/plan.js';
import { editOf, movesOnlyDoors } from './rulebook/building.js';
import { seatsOutOfTime } from './rulebook/clocks.js';
import { type Action, isEdit, type Move } from './rulebook/moves.js';
import { seatsInTurn } from './rulebook/rulebook.js';
import { HOURGLASS_SECONDS, isBuilding, isDrafting, type Refusal } from './rulebook/state.js';
import type { View } from './rulebook/view.js';
import { clockText, PLAY_WORDS } from './words.js';

// What every screen says of the game as a whole. The terminal, the phone and the TV only draw it.

/** A move that a scene offers, as a button or under a key. */
export interface OfferedAction {
  readonly label: string;
  readonly action: Action;
  /** What the move loses for good. A page asks before it makes such a move. */
  readonly warning?: string | undefined;
}

/** What the host knows beside the view. */
export interface Extras {
  /** By seat; missing until it is worked out. */
  readonly reviews: readonly (Review | null | undefined)[];
  /** By seat, how many seen tiles an undo has put back. */
  readonly takenBack: readonly number[];
}

export function nameAt({ seats }: View, seat: number): string {
  return printable(itemAt(seats, seat).name);
}

export function isAwaited({ seats }: View, seat: number): boolean {
  return itemAt(seats, seat).status !== 'idle';
}

function awaitedNames(view: View): string[] {
  return seatsInTurn(view).map((seat) => nameAt(view, seat));
}

export function waitingText(view: View, lang: Language): string {
  return PLAY_WORDS[lang].waitingFor(awaitedNames(view));
}

/** What is going on, and whom the game waits for. */
export function statusText(view: View, lang: Language): string {
  const words = PLAY_WORDS[lang];
  const names = awaitedNames(view);
  const [first = ''] = names;
  if (view.phase === 'discards') return words.allDiscard;
  if (isDrafting(view)) return words.picking(first);
  if (view.phase === 'mending') return names.length > 1 ? words.housesToMend(names) : words.houseToMend(first);
  if (view.phase === 'building' && names.length > 1) return view.isBox ? words.allEnter : words.allBuild;
  return words.waitingFor(names);
}

/** Whoever put a seen tile back is named until the end. Empty if nobody has. */
export function takenBackNotes(view: View, { takenBack }: Extras, lang: Language): string[] {
  const counts = takenBack.flatMap((count, seat) => (count > 0 ? `${nameAt(view, seat)} ${count}×` : []));
  return counts.length > 0 ? [`${PLAY_WORDS[lang].takenBack(counts.join(', '))}.`] : [];
}

/** The next of a view's deadlines, if one is still to come. */
export function deadlineAfter({ hourglass, seats }: View, now: number): number | null {
  const ends = [hourglass, ...seats.map(({ deadline }) => deadline)].flatMap((end) =>
    end !== null && end > now ? end : [],
  );
  return ends.length > 0 ? Math.min(...ends) : null;
}

/** The view with its deadlines kept, for a page that may not hear of them: builders stop, and the wishes go. */
export function viewAt(view: View, now: number, isLinked: boolean): View {
  const hasPassed = (deadline: number | null): boolean => deadline !== null && deadline <= now;
  const isSandOut = hasPassed(view.hourglass);
  if (view.phase === 'family') {
    const isHidden = !isLinked && view.variant === 'full' && (isSandOut || view.hourglass === null);
    return isHidden ? { ...view, family: null } : view;
  }
  if (!isSandOut && !view.seats.some(({ deadline }) => hasPassed(deadline))) return view;
  const seats = view.seats.map((seat) =>
    seat.status !== 'idle' && (isSandOut || hasPassed(seat.deadline)) ? { ...seat, isFrozen: true } : seat,
  );
  return { ...view, seats, hourglass: isSandOut ? null : view.hourglass };
}

export interface BuilderTime {
  readonly text: string;
  readonly isShort: boolean;
}

/** A builder's time, by their own limit or the hourglass, whichever ends first. Undefined if there is neither. */
export function builderTime(view: View, seat: number, now: number): BuilderTime | undefined {
  const { timeLeft, deadline, isFrozen } = itemAt(view.seats, seat);
  const limits = [
    isFrozen ? 0 : null,
    deadline === null ? timeLeft : deadline - now,
    view.hourglass === null ? null : view.hourglass - now,
  ].filter((limit) => limit !== null);
  if (limits.length === 0 || !isAwaited(view, seat)) return undefined;
  const left = Math.max(0, Math.min(...limits));
  return { text: clockText(left), isShort: left <= HOURGLASS_SECONDS * 1000 };
}

/** How far a seat has come. */
export interface SeatProgress {
  readonly name: string;
  readonly isAwaited: boolean;
  readonly isFinished: boolean;
  /** "8 tiles" or "3 rooms". */
  readonly count?: string;
  /** Such as "passed" or "done"; nothing while they play on. */
  readonly state?: string | undefined;
  /** The part of their tiles that a builder has laid, from 0 to 1. */
  readonly share?: number | undefined;
  /** They are building against a time limit of their own. */
  readonly hasClock?: boolean;
}

export function seatProgress(view: View, seat: number, lang: Language): SeatProgress {
  const { states, tiles, rooms } = PLAY_WORDS[lang];
  const { hasPassed, tilesHeld, roomsBuilt, timeLeft, isFrozen } = itemAt(view.seats, seat);
  const common = { name: nameAt(view, seat), isAwaited: isAwaited(view, seat) };
  const isIdle = !common.isAwaited;
  if (isDrafting(view)) {
    const state = hasPassed ? states.passed : view.phase === 'discards' && isIdle ? states.done : undefined;
    return { ...common, isFinished: state !== undefined, count: tiles(tilesHeld), state };
  }
  if (!isBuilding(view)) return { ...common, isFinished: isIdle, state: isIdle ? states.ready : states.unready };
  return {
    ...common,
    isFinished: isIdle,
    count: rooms(roomsBuilt),
    state: isIdle ? states.done : isFrozen ? states.timeUp : undefined,
    share: isIdle || view.isBox ? undefined : roomsBuilt / (roomsBuilt + tilesHeld || 1),
    hasClock: !isIdle && !isFrozen && timeLeft !== null,
  };
}

/** Why a seat cannot play now, if its phone is missing. */
export function absenceText(seat: LobbySeat | undefined, lang: Language): string | undefined {
  if (seat?.isCutOff) return LOBBY_WORDS[lang].cutOff;
  return seat?.holder === 'open' ? LOBBY_WORDS[lang].holders.open : undefined;
}

export interface HurryModel {
  readonly text: string;
  readonly turnHourglass?: OfferedAction;
  /** One for each builder whose time is up. */
  readonly goOnWithout?: readonly OfferedAction[];
}

/** What those who are done are told of the last builder: the offer to turn the hourglass, and then its effect. */
export function hurryModel(view: View, lang: Language): HurryModel | undefined {
  const words = PLAY_WORDS[lang];
  if (view.hourglass !== null) return { text: words.lastBuilder };
  if (view.mayTurnHourglass) {
    const text = words.oneIsLeft(itemAt(awaitedNames(view), 0), HOURGLASS_SECONDS);
    return { text, turnHourglass: { label: words.turnHourglass, action: { move: 'hourglass' } } };
  }
  const goOnWithout = seatsOutOfTime(view.seats).map((seat): OfferedAction => {
    const name = nameAt(view, seat);
    return { label: words.goOnWithout(name), action: { move: 'done-for', seat }, warning: words.handsIn(name) };
  });
  return goOnWithout.length > 0 ? { text: EDITOR_WORDS[lang].frozen, goOnWithout } : undefined;
}

export interface PaperModel {
  readonly instructions: string;
  readonly plotsTitle: string;
  /** By seat. */
  readonly plots: readonly { readonly name: string; readonly plot: string }[];
  /** When to go on. */
  readonly when: string;
  readonly next: OfferedAction;
}

/** While the game is played with paper tiles, the screens only say what to do. */
export function paperModel(view: View, lang: Language): PaperModel {
  const words = PLAY_WORDS[lang];
  const isFull = view.variant === 'full';
  return {
    instructions: words.paper[view.variant](nameAt(view, view.firstSeat), view.handSize),
    plotsTitle: words.plots,
    plots: view.seats.map(({ plot }, seat) => ({ name: nameAt(view, seat), plot: plotText(plot, lang) })),
    when: isFull ? words.whenOneIsLeft : words.whenAllAreDone,
    next: { label: isFull ? words.turnHourglass : words.enterHouses, action: { move: 'go-on' } },
  };
}

/** "Linden Avenue (PLOT-1), 12×8, road to the south". */
function plotText(plot: Plot, lang: Language): string {
  return `${plotTitle(plot, lang)}, ${PLAY_WORDS[lang].road(SIDE_NAMES[lang][plot.road])}`;
}

export interface LastBuilderModel {
  readonly text: string;
  readonly isTimeUp: boolean;
  /** Always offered, since the last builder may be done before the time is up. */
  readonly next: OfferedAction;
}

/** The hourglass of a game with paper tiles. */
export function lastBuilderModel({ hourglass }: View, lang: Language): LastBuilderModel {
  const words = PLAY_WORDS[lang];
  const isTimeUp = hourglass === null;
  const warning = isTimeUp ? undefined : words.endsHourglass;
  const next = { label: words.enterHouses, action: { move: 'go-on' }, warning } as const;
  return { text: isTimeUp ? words.stopBuilding : words.lastBuilder, isTimeUp, next };
}

/** Whether the move laid or lifted a tile for a builder who may now only move doors. */
export function cannotBeRedone({ seats }: View, move: Move): boolean {
  return move.by !== 'table' && itemAt(seats, move.by).isFrozen && isEdit(move) && !movesOnlyDoors(move);
}

/** What the table should know before it takes back this move. */
export function undoWarnings(view: View, move: Move, lang: Language): string[] {
  const words = PLAY_WORDS[lang];
  const { seen } = view;
  const name = move.by === 'table' ? undefined : nameAt(view, move.by);
  return [
    name ? words.takesBack(name, words.moves[move.move]) : words.takesBackForAll(words.moves[move.move]),
    ...(name && cannotBeRedone(view, move) ? [words.tooLateToRedo(name)] : []),
    ...(seen ? [seen.what === 'tile' ? words.seen.tile(nameAt(view, seen.seat)) : words.seen[seen.what]()] : []),
  ];
}

export type RefusalCode = (Refusal | CoreRefusal | HostError)['code'];

export function refusalText(code: RefusalCode, lang: Language): string {
  const [{ refusals }, editor, lobby] = [PLAY_WORDS[lang], EDITOR_WORDS[lang], LOBBY_WORDS[lang]];
  const texts: Readonly<Record<RefusalCode, string>> = {
    ...lobby.errors,
    paused: lobby.paused,
    'too-late': refusals.tooLate,
    'nothing-to-undo': editor.nothingToUndo,
    'nothing-to-redo': editor.nothingToRedo,
    'nothing-to-build': refusals.cannotPass,
    'still-illegal': refusals.stillIllegal,
    'no-more-rooms': refusals.noMoreRooms,
    'only-doors': editor.frozen,
    'hall-is-printed': editor.printedHall,
    // No screen offers a move that is refused with one of these, unless it is out of date.
    'out-of-turn': refusals.notNow,
    'not-begun': refusals.notNow,
    'no-such-tile': lobby.errors.stale,
    'no-such-plot': lobby.errors.stale,
    'no-such-room': lobby.errors.stale,
  };
  return texts[code];
}

/** A move that did not count, for its player: which tile it laid and where, or else what sort of move it was. */
export function describeMove(move: Move, { own, box }: View, lang: Language): string {
  const set = box ?? { tiles: [], plots: [] };
  const edit = own && move.move === 'place' ? editOf(move, own.house, { isBox: true, set }) : undefined;
  return edit?.ok && edit.value.move === 'place'
    ? `${tileSummary(edit.value.piece.tile, lang)} → ${cellName(edit.value.at)}`
    : capitalised(PLAY_WORDS[lang].moves[move.move]);
}
