import { printable } from '../text/grammar.js';
import { padded, paragraphs, sideBySide, table, widestOf, widthOf, wrapped } from '../text/layout.js';
import { entryLine, type KeyHint, keyLegend, menuLines, type RenderContext, withFooter } from '../text/render.js';
import { edited, isKey, movedCursor, type Screen, type ScreenEvent, textOf } from '../text/screen.js';
import { HOST_WORDS } from './host.words.js';
import {
  type Holder,
  type HostError,
  isAbsent,
  LIMITS,
  type LobbyRequest,
  type LobbySeat,
  type LobbyView,
  TABLE_PAGE,
} from './protocol.js';
import { LOBBY_WORDS } from './words.js';

/** What the terminal sees of its host, and can do to it. */
export interface HostControls {
  readonly lobby: () => LobbyView;
  /** Drawn by the host, so that a game without phones never loads the library. */
  readonly qrCode: (ctx: RenderContext) => readonly string[];
  /** How many addresses there are to choose from. */
  readonly addressCount: () => number;
  readonly nextAddress: () => void;
  /** What may be keeping the phones away, or why the game could not be set up. */
  readonly advice: () => string | undefined;
  /** Whoever is seated by this plays at the terminal. */
  readonly arrange: (request: LobbyRequest) => HostError | undefined;
  readonly handOver: (seat: number, holder: Exclude<Holder, 'phone'>) => void;
  readonly isRematchWanted: () => boolean;
  readonly askForRematch: () => void;
  readonly subscribe: (listener: () => void) => () => void;
}

const NARROWEST_PANEL = 40;

/** Who plays a seat. An absent player stands out without colour too. */
export function holderText({ holder, isCutOff }: LobbySeat, { lang, paint }: RenderContext): string {
  const words = LOBBY_WORDS[lang];
  if (isCutOff) return paint.red.bold(`! ${words.cutOff}`);
  return holder === 'open' ? paint.magenta(`? ${words.holders.open}`) : paint.dim(words.holders[holder]);
}

function seatLines({ seats, seating, hasBegun }: LobbyView, cursor: number, ctx: RenderContext): string[] {
  const words = LOBBY_WORDS[ctx.lang];
  // Once the game has begun, its own screen lists the players who share a phone.
  if (seating === 'shared' && hasBegun) return [];
  if (seats.length === 0) return [ctx.paint.dim(seating === 'own' ? words.nobody : HOST_WORDS[ctx.lang].noNames)];
  const rows = seats.map((seat) => [printable(seat.name), seating === 'own' ? holderText(seat, ctx) : '']);
  return menuLines(table(rows), cursor, ctx);
}

/** The QR code, and beside it the addresses, the seats and what will be played. */
function lobbyLines(lobby: LobbyView, code: readonly string[], cursor: number, ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const hasRoom = code.length <= ctx.height && widestOf(code) + 2 + NARROWEST_PANEL <= ctx.width;
  const width = hasRoom ? ctx.width - widestOf(code) - 2 : ctx.width;
  const address = lobby.address.replace('http://', '');
  const panel = paragraphs(
    [
      ...wrapped(LOBBY_WORDS[lang].scan, width),
      paint.bold(address),
      ...wrapped(`${HOST_WORDS[lang].tablePage} ${address}/${TABLE_PAGE}`, width).map((line) => paint.dim(line)),
    ],
    seatLines(lobby, cursor, ctx),
    lobby.notes[lang].flatMap((note) => wrapped(note, width)),
  );
  return hasRoom ? sideBySide([code, panel]) : paragraphs(panel, [paint.dim(HOST_WORDS[lang].noRoomForQr)]);
}

// The lobby's screen: before the game, and during it whenever a seat changes hands.

const KEY_LINES = 2;

interface LobbyScreenState {
  readonly cursor: number;
  /** A name, while one is being typed. */
  readonly typed?: string | undefined;
  readonly error?: HostError | undefined;
}

type Event = ScreenEvent<unknown>;

function afterNameKey(state: LobbyScreenState, name: string, event: Event, host: HostControls): LobbyScreenState {
  const { cursor } = state;
  if (isKey(event, 'escape') || (isKey(event, 'enter') && name === '')) return { cursor };
  if (!isKey(event, 'enter')) return { cursor, typed: edited(name, event, LIMITS.nameLength) ?? name };
  const error = host.arrange({ type: 'sit', name });
  return error ? { cursor, typed: name, error } : { cursor };
}

function requestOf(event: Event, name: string | undefined): LobbyRequest | undefined {
  if (isKey(event, 'enter')) return { type: 'start' };
  if (textOf(event) === 'b') return { type: 'add-bot' };
  if (name === undefined) return undefined;
  if (textOf(event) === 'u') return { type: 'raise', name };
  return isKey(event, 'delete', 'backspace') ? { type: 'remove', name } : undefined;
}

function afterKey({ cursor }: LobbyScreenState, event: Event, host: HostControls): LobbyScreenState {
  const { seats, seating, hasBegun, takesBots } = host.lobby();
  const key = textOf(event);
  const seat = seats[cursor];
  if (isKey(event, 'tab')) host.nextAddress();
  if (seating === 'own' && seat && (hasBegun || seat.holder !== 'bot')) {
    if (key === 't') host.handOver(cursor, 'terminal');
    if (key === 'p') host.handOver(cursor, 'open');
    if (key === 'b' && hasBegun && takesBots) host.handOver(cursor, 'bot');
  }
  if (key === 'a' && seating === 'own' && hasBegun) {
    for (const [index, { holder }] of seats.entries()) if (holder !== 'bot') host.handOver(index, 'terminal');
  }
  if (key === 'n' && !hasBegun) return { cursor, typed: '' };
  const request = hasBegun ? undefined : requestOf(event, seat?.name);
  if (request) return { cursor: Math.max(0, cursor - Number(request.type === 'raise')), error: host.arrange(request) };
  return { cursor: movedCursor(cursor, Math.max(1, seats.length), event) ?? cursor };
}

function hintsOf(
  { seats, seating, hasBegun, takesBots }: LobbyView,
  state: LobbyScreenState,
  ctx: RenderContext,
): KeyHint[][] {
  const { keys } = HOST_WORDS[ctx.lang];
  const when = (isOffered: boolean, ...hints: KeyHint[]): KeyHint[] => (isOffered ? hints : []);
  if (state.typed !== undefined) return [[], when(true, ['Enter', keys.add], ['Esc', keys.cancel])];
  const hasList = seats.length > 0 && (seating === 'own' || !hasBegun);
  return [
    when(
      hasList,
      ['↑↓', keys.choose],
      ...when(seating === 'own', ['t', keys.toTerminal], ['p', keys.toPhone]),
      ...(hasBegun ? when(takesBots, ['b', keys.toBot]) : when(true, ['u', keys.raise], ['Del', keys.remove])),
    ),
    [
      ['Enter', hasBegun ? keys.back : keys.start],
      ...when(
        !hasBegun,
        ['n', seating === 'own' ? keys.addHere : keys.addName],
        ...when(takesBots, ['b', keys.addBot]),
      ),
      ...when(hasBegun && seating === 'own', ['a', keys.allToTerminal]),
      ['^C', keys.quit],
    ],
  ];
}

function messageLines({ typed, error }: LobbyScreenState, host: HostControls, ctx: RenderContext): string[] {
  const { lang, paint, width } = ctx;
  const words = HOST_WORDS[lang];
  const problem = error && error.code !== 'cannot-deal' ? LOBBY_WORDS[lang].errors[error.code] : undefined;
  const advice = problem ?? (typed === undefined ? host.advice() : undefined);
  const lines = advice === undefined ? [] : wrapped(advice, width).map((line) => paint.magenta(line));
  if (typed !== undefined) return [...lines, entryLine(words.askName, typed, ctx)];
  return host.addressCount() > 1 ? [...lines, paint.dim(words.addressChoice(host.addressCount()))] : lines;
}

/** It is done when the game begins or, if it had begun, when it is left. */
export function lobbyScreen(host: HostControls): Screen<LobbyScreenState, never, unknown> {
  const hadBegun = host.lobby().hasBegun;
  return {
    update: (before, event) => {
      const isPress = event.type === 'key' || event.type === 'text';
      const { typed } = before;
      const state = !isPress
        ? before
        : typed === undefined
          ? afterKey(before, event, host)
          : afterNameKey(before, typed, event, host);
      const { seats, hasBegun } = host.lobby();
      return {
        state: { ...state, cursor: Math.max(0, Math.min(state.cursor, seats.length - 1)) },
        isDone: hadBegun ? isKey(event, 'enter', 'escape', 'ctrl-t') : hasBegun,
      };
    },
    view: (state, ctx) => {
      const lobby = host.lobby();
      const keys = hintsOf(lobby, state, ctx).map((hints) => keyLegend(hints, ctx));
      const body = lobbyLines(lobby, host.qrCode(ctx), state.cursor, { ...ctx, height: ctx.height - 1 - KEY_LINES });
      return withFooter(['', ...body], [...messageLines(state, host, ctx), ...keys], ctx);
    },
    watch: host.subscribe,
  };
}

export interface HostedState<State> {
  readonly game: State;
  /** While it is in front of the game. */
  readonly lobby?: LobbyScreenState | undefined;
}

/** The lobby is shown first while phones have yet to join. */
export function initialHostedState<State>(game: State, showsLobby: boolean): HostedState<State> {
  return { game, lobby: showsLobby ? { cursor: 0 } : undefined };
}

function withHint([title = '', ...lines]: readonly string[], { lang, paint, width }: RenderContext): string[] {
  const hint = `  ${paint.bold('^T')} ${paint.dim(HOST_WORDS[lang].phones)}`;
  const room = width - widthOf(hint);
  return [widthOf(title) <= room ? padded(title, room) + hint : title, ...lines];
}

/** A game's screen with the lobby behind Ctrl-T. It is also done when anyone asks for a rematch. */
export function hostedScreen<State, Effect, Reply>(
  screen: Screen<State, Effect, Reply>,
  host: HostControls,
): Screen<HostedState<State>, Effect, Reply> {
  const lobbyPage = lobbyScreen(host);
  return {
    update: ({ game, lobby }, event) => {
      if (lobby && (event.type === 'key' || event.type === 'text')) {
        const { state, isDone } = lobbyPage.update(lobby, event);
        return { state: { game, lobby: isDone ? undefined : state } };
      }
      if (isKey(event, 'ctrl-t')) {
        const absent = host.lobby().seats.findIndex(isAbsent);
        return { state: { game, lobby: { cursor: Math.max(0, absent) } } };
      }
      const step = screen.update(game, event);
      return { ...step, state: { game: step.state, lobby }, isDone: step.isDone || host.isRematchWanted() };
    },
    view: ({ game, lobby }, ctx) => (lobby ? lobbyPage.view(lobby, ctx) : withHint(screen.view(game, ctx), ctx)),
    wakeAt: ({ game }) => screen.wakeAt?.(game),
    watch: (onChange) => {
      const stops = [host.subscribe(onChange), screen.watch?.(onChange)];
      return () => {
        for (const stop of stops) stop?.();
      };
    },
  };
}
