import { dirname, join } from 'node:path';
import type { Saved } from '../common/formats/save.js';
import type { HostControls } from '../common/screens/host-controls.js';
import { lobbyScreen } from '../common/screens/lobby.js';
import type { Language } from '../engine/language.js';
import type { GameTypes } from '../engine/rulebook.js';
import { BadInput, EXIT, exitWith, Interrupted } from '../terminal/exit.js';
import { onInterrupt } from '../terminal/interrupts.js';
import { tell } from '../terminal/messages.js';
import { print } from '../terminal/output.js';
import type { PhoneFlags } from '../terminal/phone-options.js';
import { runScreen } from '../terminal/screen-loop.js';
import { isInteractive } from '../terminal/surroundings.js';
import { controlsOf } from './controls.js';
import { type Host, openHost, type Whereabouts } from './host.js';
import type { Hosting, NewTable, Player, Terms } from './hosting.js';
import { Room } from './room.js';
import { objectionToStart, type Seat } from './seats.js';
import { newSecretSeed } from './secrets.js';

/** A room, on the network and in the terminal. */
export interface Venue {
  readonly room: Room;
  readonly host: Host;
  readonly controls: HostControls;
}

export interface Opening {
  readonly terms: Terms;
  readonly seats: readonly Seat[];
  readonly hasBegun: boolean;
  readonly earlier?: Whereabouts | undefined;
}

/** Where phones are shared, nobody waits for one. */
export function seatFor({ name, isBot }: Player, { seating }: Terms): Seat {
  return { name, holder: isBot ? 'bot' : seating === 'own' ? 'open' : 'terminal', isReserved: true };
}

export async function openVenue<Game extends GameTypes, Save extends Saved<Game>>(
  { format, move }: Hosting<Game, Save>,
  { terms, seats, hasBegun, earlier }: Opening,
  flags: PhoneFlags,
  lang: Language,
): Promise<Venue> {
  const room = new Room({ ...terms, move, offersRematch: isInteractive() }, seats, hasBegun);
  const host = await openHost(room, join(dirname(__filename), 'pages', format.game), flags, earlier, lang);
  if (!isInteractive()) print(host.urls());
  return { room, host, controls: controlsOf(room, host, lang) };
}

/** What a screen does where there is no terminal: waits for something, or for Ctrl-C. */
export function waitUntil(room: Room, hasCome: () => boolean): Promise<{ readonly isInterrupted: boolean }> {
  return new Promise((resolve) => {
    const end = (isInterrupted: boolean): void => {
      for (const stop of stops) stop();
      if (isInterrupted) exitWith(EXIT.interrupted);
      resolve({ isInterrupted });
    };
    const stops = [onInterrupt(() => end(true)), room.subscribe(() => hasCome() && end(false))];
    room.announce();
  });
}

/** Runs the lobby, and gives the game that it ends in. */
export async function gather<Save>({ room, controls }: Venue, table: NewTable<Save>, lang: Language): Promise<Save> {
  let save: Save | undefined;
  room.onStart = (seats) => {
    try {
      const players = seats.map(({ name, holder }) => ({ name, isBot: holder === 'bot' }));
      save = table.deal(players, newSecretSeed());
      return undefined;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      if (!isInteractive()) tell(error.message, lang);
      return error.message;
    }
  };
  const hasStarted = (): boolean => {
    const wasExpected = room.seats.some(({ holder, isReserved }) => isReserved && holder === 'phone');
    const isComplete = wasExpected && objectionToStart(room.seats, table.terms) === undefined;
    if (isComplete && save === undefined && room.setupProblem === undefined)
      room.arrange({ type: 'start' }, 'terminal');
    return save !== undefined;
  };
  const { isInterrupted } = await (isInteractive()
    ? runScreen(lobbyScreen(controls), { cursor: 0 }, lang)
    : waitUntil(room, hasStarted));
  if (isInterrupted || save === undefined) throw new Interrupted();
  return save;
}
