import { wrapped } from '../../shared/text/layout.js';
import { entryLine, type KeyHint, keyLegend, type RenderContext, withFooter } from '../../shared/text/render.js';
import { type HostError, LIMITS, type LobbyRequest, type LobbyView } from '../formats/link.js';
import { lobbyLines } from '../views/lobby.js';
import { HOST_WORDS } from '../words/host.js';
import { LOBBY_WORDS } from '../words/lobby.js';
import { edited, isKey, movedCursor, textOf } from './entry.js';
import type { HostControls } from './host-controls.js';
import type { Screen, ScreenEvent } from './screen.js';

// The seats and the way in: before the game, and during it whenever a seat changes hands.

const KEY_LINES = 2;

export interface LobbyScreenState {
  readonly cursor: number;
  /** A name, while one is being typed. */
  readonly typed?: string | undefined;
  readonly snub?: HostError | undefined;
}

type Event = ScreenEvent<unknown>;

function typing(state: LobbyScreenState, name: string, event: Event, host: HostControls): LobbyScreenState {
  const { cursor } = state;
  if (isKey(event, 'escape') || (isKey(event, 'enter') && name === '')) return { cursor };
  if (!isKey(event, 'enter')) return { cursor, typed: edited(name, event, LIMITS.nameLength) ?? name };
  const snub = host.arrange({ type: 'sit', name });
  return snub ? { cursor, typed: name, snub } : { cursor };
}

function requestOf(event: Event, name: string | undefined): LobbyRequest | undefined {
  if (isKey(event, 'enter')) return { type: 'start' };
  if (textOf(event) === 'b') return { type: 'add-bot' };
  if (name === undefined) return undefined;
  if (textOf(event) === 'u') return { type: 'raise', name };
  return isKey(event, 'delete', 'backspace') ? { type: 'remove', name } : undefined;
}

function pressed({ cursor }: LobbyScreenState, event: Event, host: HostControls): LobbyScreenState {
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
  if (request) return { cursor: Math.max(0, cursor - Number(request.type === 'raise')), snub: host.arrange(request) };
  return { cursor: movedCursor(cursor, Math.max(1, seats.length), event) ?? cursor };
}

function hintsOf(
  { seats, seating, hasBegun, takesBots }: LobbyView,
  state: LobbyScreenState,
  look: RenderContext,
): KeyHint[][] {
  const { keys } = HOST_WORDS[look.lang];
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

function messageLines({ typed, snub }: LobbyScreenState, host: HostControls, look: RenderContext): string[] {
  const { lang, paint, width } = look;
  const words = HOST_WORDS[lang];
  const problem = snub && snub.code !== 'cannot-deal' ? LOBBY_WORDS[lang].snubs[snub.code] : undefined;
  const advice = problem ?? (typed === undefined ? host.advice() : undefined);
  const lines = advice === undefined ? [] : wrapped(advice, width).map((line) => paint.magenta(line));
  if (typed !== undefined) return [...lines, entryLine(words.askName, typed, look)];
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
          ? pressed(before, event, host)
          : typing(before, typed, event, host);
      const { seats, hasBegun } = host.lobby();
      return {
        state: { ...state, cursor: Math.max(0, Math.min(state.cursor, seats.length - 1)) },
        isDone: hadBegun ? isKey(event, 'enter', 'escape', 'ctrl-t') : hasBegun,
      };
    },
    view: (state, look) => {
      const lobby = host.lobby();
      const keys = hintsOf(lobby, state, look).map((hints) => keyLegend(hints, look));
      const body = lobbyLines(lobby, host.qrCode(look), state.cursor, { ...look, height: look.height - 1 - KEY_LINES });
      return withFooter(['', ...body], [...messageLines(state, host, look), ...keys], look);
    },
    watch: host.subscribe,
  };
}
