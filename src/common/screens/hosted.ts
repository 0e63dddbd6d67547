import { padded, widthOf } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { HOST_WORDS } from '../words/host.js';
import { isKey } from './entry.js';
import type { HostControls } from './host-controls.js';
import { type LobbyScreenState, lobbyScreen } from './lobby.js';
import type { Screen } from './screen.js';

export interface HostedState<State> {
  readonly game: State;
  /** While it is in front of the game. */
  readonly lobby?: LobbyScreenState | undefined;
}

/** A game opens on the way in, unless the phones that it waits for have been here before. */
export function initialHostedState<State>(game: State, isNewHere: boolean): HostedState<State> {
  return { game, lobby: isNewHere ? { cursor: 0 } : undefined };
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
        const absent = host.lobby().seats.findIndex(({ holder, isCutOff }) => isCutOff || holder === 'open');
        return { state: { game, lobby: { cursor: Math.max(0, absent) } } };
      }
      const step = screen.update(game, event);
      return { ...step, state: { game: step.state, lobby }, isDone: step.isDone || host.isRematchWanted() };
    },
    view: ({ game, lobby }, look) => (lobby ? lobbyPage.view(lobby, look) : withHint(screen.view(game, look), look)),
    wakeAt: ({ game }) => screen.wakeAt?.(game),
    watch: (onChange) => {
      const stops = [host.subscribe(onChange), screen.watch?.(onChange)];
      return () => {
        for (const stop of stops) stop?.();
      };
    },
  };
}
