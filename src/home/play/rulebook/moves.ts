import { ok } from '../../../engine/result.js';
import type { Actor } from '../../../engine/rulebook.js';
import { cellName, plotJson, sizeText, tileJson } from '../../formats/notation.js';
import type { NamedDoor } from '../../rules/edits.js';
import type { Cell, Size, Turn } from '../../rules/grid.js';
import type { Back } from '../../rules/kinds.js';
import type { Plot } from '../../rules/plan.js';
import {
  beginBuilding,
  type EditAction,
  editHouse,
  finishBuilding,
  judge,
  type NamedPiece,
  type Openings,
  openingsInView,
  reopen,
} from './building.js';
import { interrupted, mayTurnHourglass, seatsOutOfTime, withClocksStopped } from './clocks.js';
import {
  afterFamily,
  discard,
  goOn,
  isGettingReady,
  mayHideWishes,
  pass,
  pastFamilyIfUnattended,
  salvage,
  take,
  withReady,
} from './draft.js';
import type { BotLevel } from './setup.js';
import {
  awaitedSeats,
  isBuilding,
  OUT_OF_TURN,
  type Outcome,
  type Phase,
  type Player,
  playerAt,
  type State,
  type TileBack,
  withHourglass,
  withPlayer,
} from './state.js';

// Every move of the game. A new one gets its type in `Action`, and the compiler then asks for its entry in `MOVES`.

/** Tiles are named by their codes. */
export type DraftAction =
  | { readonly move: 'take'; readonly pile: TileBack }
  | { readonly move: 'discard'; readonly tiles: readonly string[] }
  | { readonly move: 'salvage'; readonly tile: string }
  | { readonly move: 'pass' };

/** A move without its actor. */
export type Action =
  | { readonly move: 'ready' }
  /** Leaves a screen that all are looking at. Where each is to say `ready`, only the table may say it for all. */
  | { readonly move: 'go-on' }
  /** Turns the family's cards over, once the sand has run out. Anyone may. */
  | { readonly move: 'hide-wishes' }
  | DraftAction
  /** Starts the builder's own clock. With a time limit no edit is taken before it. The table names the seat. */
  | { readonly move: 'begin'; readonly seat?: number }
  | EditAction
  /** `doneAction` makes this move. */
  | ({ readonly move: 'done' } & Openings)
  /** Hands in the house of a builder whose time is up, as it stands. */
  | { readonly move: 'done-for'; readonly seat: number }
  /** Turns the hourglass on the last builder. */
  | { readonly move: 'hourglass' }
  | { readonly move: 'judge'; readonly seat: number; readonly line: string; readonly holds: boolean }
  /** Opens a paper house for a correction after the scoring. */
  | { readonly move: 'reopen'; readonly seat: number }
  /** Gives a seat to a bot, or with null back to a person. */
  | { readonly move: 'hand-over'; readonly seat: number; readonly bot: BotLevel | null }
  /** Stops every builder's clock until they `begin` again. `left` is the most milliseconds that each seat keeps. */
  | { readonly move: 'stop-clocks'; readonly left?: readonly number[] };

export type Move = Action & { readonly by: Actor };

interface SavedValues {
  id: string;
  tile: string;
  /** Made of `id` and either `tile` or the keys of a spelled-out tile. */
  piece: NamedPiece;
  at: Cell;
  turn: Turn;
  back: Back;
  size: Size;
  tiles: readonly string[];
  doors: readonly NamedDoor[];
  entrance: string;
  count: number;
  plot: Plot | string;
  seat: number;
  line: string;
  holds: boolean;
  bot: BotLevel;
  left: readonly number[];
}

/** The keys that a saved move can have, each already parsed. */
export type MoveFields = { readonly [Key in keyof SavedValues]?: SavedValues[Key] | undefined };

interface MoveDefinition<Own extends Action> {
  /** Its own values from a save; false or undefined when a key is missing. */
  read(fields: MoveFields): Omit<Own, 'move'> | false | undefined;
  /** Its own keys for a save. Those that are undefined are left out. */
  write(action: Own): object;
  /** Any player can open the table's page, so what concerns another's seat or clock is left to the terminal. */
  mayPageSend(action: Own): boolean;
  apply(state: State, action: Own, by: Actor, time: number): Outcome;
  /** Whether its player may take it back alone: only what nobody has seen or acted on, and what wins no time. */
  readonly mayUndo?: (state: State, player: Player) => boolean;
  /** The program makes it for the players, so the table's undo does not stop at it. */
  readonly isAutomatic?: true;
  readonly isEdit?: true;
}

type Apply<Own> = (state: State, action: Own, by: Actor, time: number) => Outcome;

const always = (): boolean => true;
const never = (): boolean => false;

const during =
  (...phases: readonly Phase[]) =>
  ({ phase }: State): boolean =>
    phases.includes(phase);

function isAwaited(state: State, actor: Actor | undefined): actor is number {
  return typeof actor === 'number' && awaitedSeats(state).includes(actor);
}

/** A move of a seat that the game waits for. */
function inTurn<Own>(
  isTime: (state: State) => boolean,
  apply: (state: State, seat: number, action: Own, time: number) => Outcome,
): Apply<Own> {
  return (state, action, by, time) =>
    isAwaited(state, by) && isTime(state) ? apply(state, by, action, time) : OUT_OF_TURN;
}

function pieceKeys({ id, tile }: NamedPiece): object {
  return typeof tile === 'object' ? { id, ...tileJson(tile) } : { id: id === tile ? undefined : id, tile };
}

/** Saves may repeat a door, but from a page that would only swell the save. */
function hasNoDoorTwice({ doors }: Pick<Openings, 'doors'>): boolean {
  return doors === null || new Set(doors.map((door) => JSON.stringify(door.toSorted()))).size === doors.length;
}

const NO_KEYS = { read: () => ({}), write: () => ({}) };

const ROOM_EDIT = {
  isEdit: true,
  mayPageSend: always,
  apply: inTurn(isBuilding, editHouse),
  mayUndo: (_: State, { status, isFrozen }: Player) => status === 'working' && !isFrozen,
} as const;

const DOOR_EDIT = { ...ROOM_EDIT, mayUndo: (_: State, { status }: Player) => status === 'working' };

const MOVES: { readonly [Own in Action as Own['move']]: MoveDefinition<Own> } = {
  ready: {
    ...NO_KEYS,
    mayPageSend: always,
    apply: inTurn(isGettingReady, (state, seat, _, time) => ok(withReady(state, seat, time))),
    mayUndo: isGettingReady,
  },
  'go-on': { ...NO_KEYS, mayPageSend: always, apply: (state, _, by, time) => goOn(state, by, time) },
  'hide-wishes': {
    ...NO_KEYS,
    mayPageSend: always,
    apply: (state) => (mayHideWishes(state) ? ok(afterFamily(state)) : OUT_OF_TURN),
  },
  take: {
    read: ({ back, size }) => back && size && { pile: { back, ...size } },
    write: ({ pile }) => ({ back: pile.back, size: sizeText(pile) }),
    mayPageSend: always,
    apply: inTurn(during('first-wave', 'second-wave'), (state, seat, { pile }) => take(state, seat, pile)),
  },
  discard: {
    read: ({ tiles }) => tiles && { tiles },
    write: ({ tiles }) => ({ tiles }),
    mayPageSend: always,
    apply: inTurn(during('discards'), (state, seat, { tiles }) => discard(state, seat, tiles)),
    mayUndo: during('discards'),
  },
  salvage: {
    read: ({ tile }) => tile !== undefined && { tile },
    write: ({ tile }) => ({ tile }),
    mayPageSend: always,
    apply: inTurn(during('second-wave'), (state, seat, { tile }) => salvage(state, seat, tile)),
  },
  pass: { ...NO_KEYS, mayPageSend: always, apply: inTurn(during('second-wave'), pass) },
  begin: {
    read: ({ seat }) => (seat === undefined ? {} : { seat }),
    write: ({ seat }) => ({ seat }),
    mayPageSend: ({ seat }) => seat === undefined,
    apply: (state, action, by, time) => {
      const seat = by === 'table' ? action.seat : by;
      return isAwaited(state, seat) && isBuilding(state) ? beginBuilding(state, seat, time) : OUT_OF_TURN;
    },
    isAutomatic: true,
  },
  place: {
    ...ROOM_EDIT,
    read: ({ piece, at, turn = 0 }) => piece && at && { ...piece, at, turn },
    write: (action) => ({ ...pieceKeys(action), at: cellName(action.at), turn: action.turn || undefined }),
  },
  keep: { ...ROOM_EDIT, read: ({ piece }) => piece, write: pieceKeys },
  remove: { ...ROOM_EDIT, read: ({ id }) => id !== undefined && { id }, write: ({ id }) => ({ id }) },
  doors: {
    ...DOOR_EDIT,
    read: ({ doors = null }) => ({ doors }),
    write: ({ doors }) => ({ doors: doors ?? undefined }),
    mayPageSend: hasNoDoorTwice,
  },
  entrance: { ...DOOR_EDIT, read: ({ id }) => id !== undefined && { id }, write: ({ id }) => ({ id }) },
  'automatic-doors': { ...DOOR_EDIT, ...NO_KEYS },
  unused: { ...ROOM_EDIT, read: ({ count }) => count !== undefined && { count }, write: ({ count }) => ({ count }) },
  plot: {
    ...ROOM_EDIT,
    read: ({ plot }) => plot !== undefined && { plot },
    write: ({ plot }) => ({ plot: typeof plot === 'string' ? plot : plotJson(plot) }),
  },
  done: {
    read: ({ doors = null, entrance = null }) => ({ doors, entrance }),
    write: ({ doors, entrance }) => ({ doors: doors ?? undefined, entrance: entrance ?? undefined }),
    mayPageSend: hasNoDoorTwice,
    apply: inTurn(isBuilding, finishBuilding),
    mayUndo: ({ phase, setup, wasHurried }, { isFrozen }) =>
      phase === 'building' && setup.seconds === undefined && !wasHurried && !isFrozen,
  },
  'done-for': {
    read: ({ seat }) => seat !== undefined && { seat },
    write: ({ seat }) => ({ seat }),
    mayPageSend: always,
    apply: (state, { seat }, _, time) =>
      seatsOutOfTime(state.players).includes(seat)
        ? finishBuilding(state, seat, openingsInView(playerAt(state, seat).house), time)
        : OUT_OF_TURN,
  },
  hourglass: {
    ...NO_KEYS,
    mayPageSend: always,
    apply: (state, _, by, time) =>
      mayTurnHourglass(state) && !isAwaited(state, by)
        ? ok(withHourglass({ ...state, wasHurried: true }, time))
        : OUT_OF_TURN,
  },
  judge: {
    read: ({ seat, line, holds }) =>
      seat !== undefined && line !== undefined && holds !== undefined && { seat, line, holds },
    write: ({ seat, line, holds }) => ({ seat, line, holds }),
    mayPageSend: always,
    apply: (state, { seat, line, holds }) => judge(state, seat, line, holds),
  },
  reopen: {
    read: ({ seat }) => seat !== undefined && { seat },
    write: ({ seat }) => ({ seat }),
    mayPageSend: always,
    apply: (state, { seat }) => reopen(state, seat),
  },
  'hand-over': {
    read: ({ seat, bot = null }) => seat !== undefined && { seat, bot },
    write: ({ seat, bot }) => ({ seat, bot: bot ?? undefined }),
    mayPageSend: never,
    apply: (state, { seat, bot }, by, time) => (by === 'table' ? handOver(state, seat, bot, time) : OUT_OF_TURN),
    isAutomatic: true,
  },
  'stop-clocks': {
    read: ({ left }) => (left ? { left } : {}),
    write: ({ left }) => ({ left }),
    mayPageSend: never,
    apply: (state, { left }, by, time) => (by === 'table' ? ok(withClocksStopped(state, time, left)) : OUT_OF_TURN),
    isAutomatic: true,
  },
};

function handOver(before: State, seat: number, bot: BotLevel | null, time: number): Outcome {
  const player = before.players[seat];
  // No bot can enter a paper house.
  if (player === undefined || before.setup.isBox || before.phase === 'over') return OUT_OF_TURN;
  const state = withPlayer(before, seat, { ...interrupted(player, time), bot });
  return ok(bot && isGettingReady(state) ? withReady(state, seat, time) : pastFamilyIfUnattended(state));
}

export const MOVE_NAMES = Object.keys(MOVES) as readonly Action['move'][];

export function definitionOf({ move }: Pick<Action, 'move'>): MoveDefinition<Action> {
  return MOVES[move];
}

export function isEdit(action: Action): action is EditAction {
  return definitionOf(action).isEdit === true;
}

/** A move as a save holds it and as a page sends it. */
export function moveJson(move: Move): object {
  return { by: move.by, move: move.move, ...definitionOf(move).write(move) };
}
