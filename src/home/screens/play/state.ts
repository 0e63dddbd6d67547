import type { ScreenEvent, Step } from '../../../common/screens/screen.js';
import type { Look } from '../../../common/views/look.js';
import { itemAt } from '../../../engine/lists.js';
import { play, stateOf } from '../../../engine/moves.js';
import { unwrap } from '../../../engine/result.js';
import { afterBots } from '../../bots/bots.js';
import type { Save } from '../../formats/play/save.js';
import type { Cell } from '../../rules/grid.js';
import { GAME_RULES, type GameLog } from '../../rules/play/course.js';
import { type Game, houseOf, isBuilding, isDrafting, type Move, moverOf } from '../../rules/play/game.js';
import type { Tile } from '../../rules/tile.js';
import type { Progress } from '../../solver/solve.js';
import { type Editor, editorFor } from '../editor/state.js';
import type { Hourglass } from '../hourglass.js';

export type Page = 'rules' | 'hand' | 'house' | 'best' | 'grid';

/** What is in front of the game's own phase, if anything. None of it is saved. */
export type Focus =
  | { readonly on: 'phase' }
  | { readonly on: 'drawn'; readonly seat: number }
  | { readonly on: 'counting' }
  | { readonly on: 'finishing' }
  | { readonly on: 'undoing' }
  | { readonly on: 'scoring'; readonly line: number }
  | { readonly on: 'page'; readonly page: Page; readonly seat: number; readonly top: number };

export interface Play extends Save {
  /** The people's moves that were undone, the next to redo last. */
  readonly undone: readonly Move[];
  readonly focus: Focus;
  /** The player to move has said that they hold the laptop. */
  readonly isHandedOver: boolean;
  /** In a list or among the piles: `y` is the row. */
  readonly cursor: Cell;
  readonly marked: readonly Tile[];
  readonly editor: Editor;
  readonly hourglass?: Hourglass | undefined;
  /** When the builder's time was last counted. */
  readonly timedAt?: number | undefined;
  /** By seat, once it has been looked for. */
  readonly best: ReadonlyMap<number, Progress>;
  readonly remark?: string | undefined;
  /** The cause, for as long as saving fails. */
  readonly saveFailure?: string | undefined;
}

export type PlayEffect = { readonly type: 'save'; readonly save: Save } | { readonly type: 'bell' };
export type PlayStep = Step<Play, PlayEffect>;

/** What a key does on one of the game's screens. */
export type Handler = (state: Play, event: ScreenEvent<unknown>, look: Look) => PlayStep;

export const ON_PHASE: Focus = { on: 'phase' };

export function gameOf({ log }: Play): Game {
  return stateOf(log);
}

export function focused(state: Play, focus: Focus = ON_PHASE): PlayStep {
  return { state: { ...state, focus } };
}

export function remarking(state: Play, remark: string): PlayStep {
  return { state: { ...state, remark } };
}

export function saving(state: Play): PlayStep {
  return { state, effects: [{ type: 'save', save: state }] };
}

export function peopleIn({ setup }: Game): number {
  return setup.seats.filter(({ bot }) => bot === undefined).length;
}

/** A person's turn begins behind a screen that shows nothing private. Alone with bots, only the building does. */
export function awaitsHandover(state: Play): boolean {
  const game = gameOf(state);
  const mover = moverOf(game);
  return mover !== undefined && !mover.bot && !state.isHandedOver && (isBuilding(game) || peopleIn(game) > 1);
}

function isSameTurn(one: Game, other: Game): boolean {
  return one.seat === other.seat && (one.phase === other.phase || (isDrafting(one) && isDrafting(other)));
}

export function playOf(save: Save): Play {
  const log = afterBots(save.log, isDrafting);
  const editor = editorFor(houseOf(stateOf(log)));
  return {
    ...save,
    log,
    undone: [],
    focus: ON_PHASE,
    isHandedOver: false,
    cursor: { x: 0, y: 0 },
    marked: [],
    editor,
    best: new Map(),
  };
}

/** The game at another log. Whoever holds the laptop keeps their place only while the turn stays theirs. */
export function arrivedAt(state: Play, log: GameLog, undone: readonly Move[]): PlayStep {
  const fresh = playOf({ ...state, log });
  const [before, game] = [gameOf(state), gameOf(fresh)];
  const { isHandedOver, editor, cursor } = isSameTurn(before, game) ? state : fresh;
  const isScoringNext = game.phase === 'over' && before.phase !== 'over';
  return saving({
    ...fresh,
    undone,
    isHandedOver,
    editor,
    cursor: before.phase === game.phase ? cursor : fresh.cursor,
    focus: isScoringNext ? { on: 'scoring', line: 0 } : ON_PHASE,
    timeUsed: isDrafting(game) ? state.timeUsed.map(() => 0) : state.timeUsed,
    hourglass: undefined,
  });
}

/** The screens offer only moves that the rules allow. */
export function made(state: Play, move: Move): PlayStep {
  return arrivedAt(state, unwrap(play(GAME_RULES, state.log, move)), []);
}

/** Milliseconds; undefined where no limit applies. */
export function timeLeft(state: Play): number | undefined {
  const { setup, phase, seat } = gameOf(state);
  if (phase !== 'building' || setup.seconds === undefined) return undefined;
  return Math.max(0, setup.seconds * 1000 - itemAt(state.timeUsed, seat));
}
