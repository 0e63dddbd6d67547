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
import { hostControlsOf } from './controls.js';
import { type Endpoint, type Host, openHost } from './host.js';
import { HostedTable } from './hosted-table.js';
import type { Hosting, LobbySettings, NewTable, SeatedPlayer } from './hosting.js';
import { type HostedSeat, whyCannotStart } from './seats.js';
import { newSecretSeed } from './secrets.js';

/** A table, on the network and in the terminal. */
export interface HostContext {
  readonly hosted: HostedTable;
  readonly host: Host;
  readonly controls: HostControls;
}

export interface HostOptions {
  readonly terms: LobbySettings;
  readonly seats: readonly HostedSeat[];
  readonly hasBegun: boolean;
  readonly earlier?: Endpoint | undefined;
}

/** Where phones are shared, nobody waits for one. */
export function seatFor({ name, isBot }: SeatedPlayer, { seating }: LobbySettings): HostedSeat {
  return { name, holder: isBot ? 'bot' : seating === 'own' ? 'open' : 'terminal', isReserved: true };
}

export async function openHostContext<Game extends GameTypes, Save extends Saved<Game>>(
  { format, move }: Hosting<Game, Save>,
  { terms, seats, hasBegun, earlier }: HostOptions,
  flags: PhoneFlags,
  lang: Language,
): Promise<HostContext> {
  const hosted = new HostedTable({ ...terms, move, offersRematch: isInteractive() }, seats, hasBegun);
  const host = await openHost(hosted, join(dirname(__filename), 'pages', format.game), flags, earlier, lang);
  if (!isInteractive()) print(host.urls());
  return { hosted, host, controls: hostControlsOf(hosted, host, lang) };
}

/** What a screen does where there is no terminal: waits for something, or for Ctrl-C. */
export function waitUntil(hosted: HostedTable, hasCome: () => boolean): Promise<{ readonly isInterrupted: boolean }> {
  return new Promise((resolve) => {
    const end = (isInterrupted: boolean): void => {
      for (const stop of stops) stop();
      if (isInterrupted) exitWith(EXIT.interrupted);
      resolve({ isInterrupted });
    };
    const stops = [onInterrupt(() => end(true)), hosted.subscribe(() => hasCome() && end(false))];
    hosted.announce();
  });
}

/** Runs the lobby, and gives the game that it ends in. */
export async function runLobby<Save>(
  { hosted, controls }: HostContext,
  table: NewTable<Save>,
  lang: Language,
): Promise<Save> {
  let save: Save | undefined;
  hosted.onStart = (seats) => {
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
    const wasExpected = hosted.seats.some(({ holder, isReserved }) => isReserved && holder === 'phone');
    const isComplete = wasExpected && whyCannotStart(hosted.seats, table.terms) === undefined;
    if (isComplete && save === undefined && hosted.setupProblem === undefined)
      hosted.arrange({ type: 'start' }, 'terminal');
    return save !== undefined;
  };
  const { isInterrupted } = await (isInteractive()
    ? runScreen(lobbyScreen(controls), { cursor: 0 }, lang)
    : waitUntil(hosted, hasStarted));
  if (isInterrupted || save === undefined) throw new Interrupted();
  return save;
}
