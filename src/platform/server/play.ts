import { dirname, join } from 'node:path';
import type { Language } from '../../engine/language.js';
import type { LiveGame } from '../../engine/live-game.js';
import type { GameTypes } from '../../engine/rulebook.js';
import { isSecretSeed } from '../../engine/shuffle.js';
import { HOST_WORDS } from '../../shared/lobby/host.words.js';
import { type HostedSeat, whyCannotStart } from '../../shared/lobby/seats.js';
import { type HostControls, lobbyScreen } from '../../shared/lobby/terminal.js';
import type { Saved } from '../../shared/play/save.js';
import { BadInput, EXIT, exitWith, Interrupted } from '../cli/exit.js';
import { print, tell } from '../cli/output.js';
import type { PhoneFlags } from '../cli/play.js';
import { type OpenGame, openGame, openNextGame, type SaveFlags } from '../files/saved-games.js';
import { runScreen } from '../tty/screen-loop.js';
import { onInterrupt } from '../tty/signals.js';
import { isInteractive } from '../tty/streams.js';
import { type Endpoint, type Host, hostControlsOf, openHost } from './host.js';
import { HostedTable } from './hosted-table.js';
import type { Hosting, LobbySettings, NewTable, SeatedPlayer } from './hosting.js';
import { type HostRecord, hostFileOf, hostFileWriter, newSecretSeed, randomId } from './secrets.js';

/** A table, on the network and in the terminal. */
interface HostContext {
  readonly hosted: HostedTable;
  readonly host: Host;
  readonly controls: HostControls;
}

interface HostOptions {
  readonly terms: LobbySettings;
  readonly seats: readonly HostedSeat[];
  readonly hasBegun: boolean;
  readonly earlier?: Endpoint | undefined;
}

/** Where phones are shared, nobody waits for one. */
function seatFor({ name, isBot }: SeatedPlayer, { seating }: LobbySettings): HostedSeat {
  return { name, holder: isBot ? 'bot' : seating === 'own' ? 'open' : 'terminal', isReserved: true };
}

async function openHostContext<Game extends GameTypes, Save extends Saved<Game>>(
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
function waitUntil(hosted: HostedTable, hasCome: () => boolean): Promise<{ readonly isInterrupted: boolean }> {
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
async function runLobby<Save>({ hosted, controls }: HostContext, table: NewTable<Save>, lang: Language): Promise<Save> {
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

/** A resumed game's seats go back to those who held them. Without a terminal nobody can play at it. */
function reopening<Game extends GameTypes, Save extends Saved<Game>>(
  hosting: Hosting<Game, Save>,
  save: Save,
  earlier: HostRecord | undefined,
): HostOptions {
  const terms = hosting.termsOf(save);
  const seats = hosting.playersOf(save).map((player, index): HostedSeat => {
    const held = earlier?.seats[index];
    const isStillHeld = held?.name === player.name && (held.holder !== 'terminal' || isInteractive());
    return isStillHeld ? held : seatFor(player, terms);
  });
  return { terms, seats, hasBegun: true, earlier };
}

function freePhones(hosted: HostedTable): void {
  for (const [seat, { holder }] of hosted.seats.entries()) if (holder === 'phone') hosted.handOver(seat, 'open');
}

/** No hourglass runs, and no bot plays, while the players are still scanning the code. */
function pauseUntilSeated(hosted: HostedTable, live: Pick<LiveGame<GameTypes>, 'pause'>): () => void {
  const isSeated = (): boolean => hosted.seats.every(({ holder }) => holder !== 'open');
  if (isSeated()) return () => undefined;
  live.pause();
  const stop = hosted.subscribe(() => {
    if (!isSeated()) return;
    stop();
    live.pause(false);
  });
  return stop;
}

/** Hosts one game until it is left. Gives the rematch, if one is wanted. */
async function hostGame<Game extends GameTypes, Save extends Saved<Game>>(
  hosting: Hosting<Game, Save>,
  open: OpenGame<Game, Save>,
  { hosted, host, controls }: HostContext,
  { earlier, isNewHere }: { readonly earlier?: HostRecord | undefined; readonly isNewHere: boolean },
): Promise<OpenGame<Game, Save> | undefined> {
  const { lang } = open;
  const live = open.start();
  if (earlier?.isPaused) live.pause();
  const id = earlier?.game ?? randomId();
  const isOver = (): boolean => hosting.isOver(open.save);
  const sidework = hosting.startSidework(open, live, () => hosted.announce());
  const file = hostFileOf(open.path, hosting.seedOf(open.save));
  const keeper = hostFileWriter(file, () => ({
    ...host.whereabouts(),
    game: id,
    isPaused: live.isPaused,
    seats: hosted.seats.map(({ name, holder, token }) => ({ name, holder, token })),
  }));
  hosted.host({ ...sidework, id, live, isOver }, keeper.update);
  const stopWaiting = isNewHere && !isOver() ? pauseUntilSeated(hosted, live) : undefined;
  try {
    const { isInterrupted } = await (isInteractive()
      ? hosting.show({ open, live, host: controls, isNewHere })
      : waitUntil(hosted, () => isOver() && !sidework.isBusy?.()));
    if (isInterrupted || !hosted.isRematchWanted) return undefined;
    return openNextGame(hosting.format, hosting.rematchOf(open.save, newSecretSeed()), lang);
  } finally {
    stopWaiting?.();
    sidework.stop?.();
    hosted.release();
    if (isOver()) {
      file.remove();
      hosting.printResult(open);
    } else if (keeper.problem() !== undefined) tell(HOST_WORDS[lang].notKept(String(keeper.problem())), lang);
  }
}

/** `play --phones`, for either game: the lobby or a resumed game, and then rematches for as long as they are wanted. */
export async function playWithPhones<Game extends GameTypes, Save extends Saved<Game>>(
  hosting: Hosting<Game, Save>,
  flags: PhoneFlags & SaveFlags,
  lang: Language,
): Promise<void> {
  let venue: HostContext | undefined;
  let open: OpenGame<Game, Save> | undefined;
  try {
    open = await openGame(hosting.format, flags, lang, async () => {
      const table = await hosting.newTable();
      const seats = table.players.map((player) => seatFor(player, table.terms));
      venue = await openHostContext(hosting, { terms: table.terms, seats, hasBegun: false }, flags, lang);
      return runLobby(venue, table, lang);
    });
    if (open === undefined) return;
    const seed = hosting.seedOf(open.save);
    if (!isSecretSeed(seed)) tell(HOST_WORDS[open.lang].shortSeed, open.lang, 'dim');
    const earlier = venue ? undefined : hostFileOf(open.path, seed).read();
    const isResumed = venue === undefined;
    venue ??= await openHostContext(hosting, reopening(hosting, open.save, earlier), flags, open.lang);
    const isNewHere = isResumed && !venue.host.isKnown;
    // A browser keeps a token for one address only, so at another its phone must be able to pick its name again.
    if (isNewHere) freePhones(venue.hosted);
    let next = await hostGame(hosting, open, venue, { earlier, isNewHere });
    while (next) {
      open.close();
      open = next;
      next = await hostGame(hosting, open, venue, { isNewHere: false });
    }
  } finally {
    venue?.host.close();
    open?.close(['--phones']);
  }
}
