import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { isAbsent, type LobbyView } from '../../shared/lobby/protocol.js';
import { Button, ConfirmButton, Dialog, LanguageChoice, TableContext } from './controls.js';
import { Invitation, type LobbyProps, Seats, useLobby } from './lobby.js';
import { SHELL_WORDS } from './words.js';

// The code and the seats while a game is on, so that the table never needs the computer.

/** For a game with a menu of its own. */
export function SeatsButton(): VNode {
  const [lang] = useContext(LanguageChoice);
  return <Button onPress={useContext(TableContext).showSeats}>{SHELL_WORDS[lang].seats}</Button>;
}

export function SeatsDialog({ onClose, ...props }: LobbyProps & { readonly onClose: () => void }): VNode {
  const [part, problem] = useLobby(props);
  const { lang, lobby, seat, game, ask } = part;
  const words = SHELL_WORDS[lang];
  const name = lobby.seats.find((_, index) => index === seat)?.name;
  // Otherwise the lobby, or the game itself, lists the players.
  const listsSeats = game !== undefined && lobby.seating === 'own';
  return (
    <Dialog staysInPause isWide={listsSeats} title={listsSeats ? words.seats : words.qr} onClose={onClose}>
      <div class="lobby panels">
        {listsSeats && (
          <section class="stack">
            <Seats {...part} />
            {name && (
              <ConfirmButton
                staysInPause
                label={words.leave}
                warning={words.leaveWarning}
                onPress={async () => (await ask({ type: 'remove', name })) && onClose()}
              />
            )}
            {problem}
          </section>
        )}
        <Invitation {...part} />
      </div>
    </Dialog>
  );
}

export function missingNames({ seats }: LobbyView): string[] {
  return seats.filter(isAbsent).map(({ name }) => name);
}

/** In a corner of the TV for the whole game: where to join, and who is missing. */
export function JoinTag({ lang, state: { lobby, game } }: LobbyProps): VNode {
  const missing = game?.isOver ? [] : missingNames(lobby);
  return (
    <p class={`join-tag ${missing.length > 0 ? 'is-urgent' : ''}`} role="status">
      {missing.length > 0 && `${SHELL_WORDS[lang].missing(missing.join(', '))}\n`}
      {lobby.address.replace('http://', '')}
    </p>
  );
}
