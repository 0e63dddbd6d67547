import { itemAt } from '../../engine/lists.js';
import type { LobbySeat as Holding } from '../../shared/lobby/protocol.js';
import { holderText } from '../../shared/lobby/terminal.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { printable } from '../../shared/text/grammar.js';
import { paragraphs, table, wrapped } from '../../shared/text/layout.js';
import type { KeyHint, RenderContext } from '../../shared/text/render.js';
import { isContinueKey, textOf } from '../../shared/text/screen.js';
import { EDITOR_WORDS } from '../build/words.js';
import { turnText } from '../draft/terminal.js';
import { hourglassBar } from '../family/hourglass.terminal.js';
import { seatsInTurn } from './rulebook/rulebook.js';
import { HOURGLASS_SECONDS, isBuilding, isDrafting } from './rulebook/state.js';
import type { SeatView, View } from './rulebook/view.js';
import {
  heldBy,
  hourglassSeconds,
  isPrivate,
  mustBegin,
  nameAt,
  notice,
  type PlayState,
  phaseLayout,
  playAction,
  type Scene,
  takenBackLines,
  timeLeft,
  withWarning,
} from './screen.terminal.js';
import { clockText, PAGE_WORDS, PLAY_WORDS, TABLE_SCREEN_WORDS } from './words.js';

// What the terminal shows of a game with phones: only what the table's view holds.

function headline(view: View, { lang }: RenderContext): string {
  const words = PAGE_WORDS[lang];
  const names = seatsInTurn(view).map((seat) => printable(itemAt(view.seats, seat).name));
  const [first = ''] = names;
  if (view.mayTurnHourglass) return words.lastBuilder(first, HOURGLASS_SECONDS);
  if (view.hourglass !== null && isBuilding(view)) return PLAY_WORDS[lang].lastBuilder;
  if (view.phase === 'discards') return words.allDiscard;
  if (isDrafting(view)) return words.picking(first);
  if (view.phase === 'building' && names.length > 1) return view.isBox ? words.allEnter : words.allBuild;
  return view.phase === 'mending' ? names.map(PLAY_WORDS[lang].toMend).join('\n') : words.waitingFor(names);
}

function progressOf(seat: SeatView, view: View, { lang, paint }: RenderContext): string[] {
  const words = PAGE_WORDS[lang];
  const { status, hasPassed, tilesHeld, roomsBuilt, timeLeft, isFrozen } = seat;
  const done = paint.green(`✓ ${words.states.done}`);
  if (isDrafting(view)) {
    const hasDiscarded = view.phase === 'discards' && status === 'idle';
    return [words.tiles(tilesHeld), hasPassed ? words.states.passed : hasDiscarded ? done : ''];
  }
  if (!isBuilding(view)) return [];
  const clock = isFrozen ? paint.red(TABLE_SCREEN_WORDS[lang].timeUp) : timeLeft === null ? '' : clockText(timeLeft);
  return [words.rooms(roomsBuilt), status === 'idle' ? done : clock];
}

/** An arrow marks those whom the game waits for. */
function seatLines(view: View, holdings: readonly Holding[], look: RenderContext): string[] {
  const rows = view.seats.map((seat, index) => {
    const name = printable(seat.name);
    const marked = seat.status === 'idle' ? `  ${name}` : look.paint.bold(`› ${name}`);
    return [marked, ...progressOf(seat, view, look), holderText(itemAt(holdings, index), look)];
  });
  return table(rows);
}

function lastTurnLines(view: View, { lang, paint }: RenderContext): string[] {
  const turns = view.turns.slice(-view.seats.length).map((turn) => `  ${turnText(turn, view, lang)}`);
  return turns.length > 0 ? [paint.dim(TABLE_SCREEN_WORDS[lang].lastTurns), ...turns] : [];
}

/** `secondsOfSand` is undefined unless an hourglass is running. */
function publicLines(
  view: View,
  holdings: readonly Holding[],
  secondsOfSand: number | undefined,
  look: RenderContext,
): string[] {
  return paragraphs(
    wrapped(headline(view, look), look.width).map((line) => look.paint.bold(line)),
    secondsOfSand === undefined ? [] : [hourglassBar(secondsOfSand, look)],
    seatLines(view, holdings, look),
    lastTurnLines(view, look),
  );
}

/** While the game waits only for bots and phones. With phones it is the table's screen. */
export const WAITING: Scene = {
  update: (state, event, { lang }) =>
    state.view.mayTurnHourglass && textOf(event) === 'h' ? playAction(state, { move: 'hourglass' }, lang) : { state },
  view: (state, look) => {
    const { view, hotSeat: laptop } = state;
    if (laptop.host === undefined) {
      const names = seatsInTurn(view).map((seat) => nameAt(state, seat));
      return phaseLayout(state, notice(PLAY_WORDS[look.lang].waitingFor(names), [], look), look, []);
    }
    const { keys, absent } = TABLE_SCREEN_WORDS[look.lang];
    const { seats } = laptop.host.lobby();
    const sand = view.hourglass === null ? undefined : hourglassSeconds(state);
    const body = ['', ...publicLines(view, seats, sand, look), ...takenBackLines(state, look)];
    const hurry: KeyHint[] = view.mayTurnHourglass ? [['h', keys.hourglass]] : [];
    const away = seats.flatMap(({ holder, isCutOff }, seat) =>
      isCutOff || holder === 'open' ? nameAt(state, seat) : [],
    );
    return {
      ...phaseLayout(state, body, look, [...hurry, ['^P', keys.pause]]),
      message: away.length > 0 ? look.paint.red(absent(away)) : '',
    };
  },
};

/** Hides the game, as the phones do, so that nobody studies it while the clock stands. */
export const PAUSED: Scene = {
  update: (state, event) => {
    if (isContinueKey(event)) state.hotSeat.game.pause(false);
    return { state };
  },
  view: (state, look) =>
    phaseLayout(state, notice(LOBBY_WORDS[look.lang].paused, [], look), look, [
      ['Enter', TABLE_SCREEN_WORDS[look.lang].keys.goOn],
    ]),
};

function builderAdvice(state: PlayState, seat: number, { lang }: RenderContext): string[] {
  const words = PLAY_WORDS[lang];
  const { isBox, variant, phase, seats } = state.view;
  const name = nameAt(state, seat);
  const { roomsBuilt, isFrozen } = itemAt(seats, seat);
  const task = isFrozen ? EDITOR_WORDS[lang].frozen : isBox ? words.toEnter(name) : words.toBuild;
  const limit = roomsBuilt === 0 ? words.oneRoom : words.noMoreRooms;
  return [
    phase === 'mending' ? words.toMend(name) : task,
    ...(state.hotSeat.game.viewFor(seat).own?.roomLimit ? [limit] : []),
    ...(isBox ? [words.realBox] : []),
    ...(variant === 'full' ? [isBox ? words.doorTokens : words.doorsCount] : []),
  ];
}

/** Shows nothing private. A private turn opens with Space alone, so that the last player's doubled Enter shows nothing. */
export function handoverScene(seat: number): Scene {
  return {
    update: (state, event, { lang }) => {
      const { view, hotSeat: laptop } = state;
      if (!(isPrivate(view) ? textOf(event) === ' ' : isContinueKey(event))) return { state };
      const isRefused = mustBegin(view, seat) && !laptop.game.play([{ by: 'table', move: 'begin', seat }]).ok;
      return isRefused ? withWarning(state, PLAY_WORDS[lang].paused) : { state: heldBy(state, seat) };
    },
    view: (state, look) => {
      const words = PLAY_WORDS[look.lang];
      const { view } = state;
      const name = nameAt(state, seat);
      const left = timeLeft(state, seat);
      const limit = mustBegin(view, seat) && view.hourglass === null ? words.timeLimit : words.timeLeft;
      const sentences = [
        ...(isPrivate(view) ? [words.lookAway] : []),
        ...(isDrafting(view) ? [] : builderAdvice(state, seat, look)),
        ...(left === undefined ? [] : [limit(clockText(left))]),
        ...takenBackLines(state, look),
      ];
      if (!isPrivate(view)) return phaseLayout(state, notice(words.yourTurn(name), sentences, look), look);
      const hints: KeyHint[] = [[EDITOR_WORDS[look.lang].space, words.iAm(name)]];
      return phaseLayout(state, notice(words.passTo(name), sentences, look), look, hints);
    },
  };
}
