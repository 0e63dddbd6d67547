import { dirname, join } from 'node:path';
import type { Language } from '../../engine/language.js';
import type { LiveGame } from '../../engine/live-game.js';
import type { GameTypes } from '../../engine/rulebook.js';
import { isSecretSeed } from '../../engine/shuffle.js';
import { HOST_WORDS } from '../../shared/lobby/host.words.js';
import { type HostedSeat, whyCannotStart } from '../../shared/lobby/seats.js';
import { type HostControls, hostedScreen, initialHostedState, lobbyScreen } from '../../shared/lobby/terminal.js';
import type { Saved } from '../../shared/play/save.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import type { Screen } from '../../shared/text/screen.js';
import { BadInput, EXIT, exitWith, Interrupted } from '../cli/exit.js';
import type { Lobby, NewGame, PlayRun, Session } from '../cli/game.js';
import { print, tell } from '../cli/output.js';
import { type OpenGame, openGame, openNextGame } from '../files/saved-games.js';
import { runScreen } from '../tty/screen-loop.js';
import { onInterrupt } from '../tty/signals.js';
import { isInteractive } from '../tty/streams.js';
import { type Host, type HostFlags, hostControlsOf, openHost } from './host.js';
import { HostedTable, type TableRules } from './hosted-table.js';
import type { HostedGame } from './requests.js';
import { type HostRecord, hostFileOf, hostFileWriter, newSecretSeed, randomId } from './secrets.js';

// `play --phones`: the lobby or a resumed game, and then rematches for as long as they are wanted.

/** A table, its server, and the terminal's controls for both. */
interface HostContext {
  readonly hosted: HostedTable;
  readonly host: Host;
  readonly controls: HostControls;
}

/** A resumed game's seats go back to those who held them, except that nobody can play at a missing terminal. */
function seatsOf({ settings, players }: Lobby, earlier: HostRecord | undefined): HostedSeat[] {
  // Where phones are shared, no seat waits for one.
  const forPeople = settings.seating === 'own' ? 'open' : 'terminal';
  return players.map(({ name, isBot }, index) => {
    const held = earlier?.seats[index];
    const isStillHeld = held?.name === name && (held.holder !== 'terminal' || isInteractive());
    return isStillHeld ? held : { name, holder: isBot ? 'bot' : forPeople, isReserved: true };
  });
}

async function serve(
  hosted: HostedTable,
  game: string,
  flags: HostFlags,
  lang: Language,
  earlier?: HostRecord,
): Promise<HostContext> {
  const host = await openHost(hosted, join(dirname(__filename), 'pages', game), flags, earlier, lang);
  if (!isInteractive()) print(host.urls());
  return { hosted, host, controls: hostControlsOf(hosted, host, lang) };
}

function startHosting<Types extends GameTypes, Save extends Saved<Types>, Flags>(
  { play, saves, flags }: PlayRun<Types, Save, Flags>,
  lobby: Lobby,
  lang: Language,
  earlier?: HostRecord,
): Promise<HostContext> {
  const rules = { ...lobby.settings, move: play.hosting.move, offersRematch: isInteractive() };
  const hosted = new HostedTable(rules, seatsOf(lobby, earlier), flags.resume !== undefined);
  return serve(hosted, saves.game, flags, lang, earlier);
}

/** Stands in for a screen where there is no terminal: waits for a condition, or for Ctrl-C. */
function waitUntil(hosted: HostedTable, isDone: () => boolean): Promise<{ readonly isInterrupted: boolean }> {
  return new Promise((resolve) => {
    const end = (isInterrupted: boolean): void => {
      for (const stop of stops) stop();
      if (isInterrupted) exitWith(EXIT.interrupted);
      resolve({ isInterrupted });
    };
    const stops = [onInterrupt(() => end(true)), hosted.subscribe(() => isDone() && end(false))];
    hosted.announce();
  });
}

/** Runs the lobby, and returns the game that is started from it. */
async function runLobby<Save>({ hosted, controls }: HostContext, game: NewGame<Save>, lang: Language): Promise<Save> {
  let save: Save | undefined;
  hosted.onStart = (seats) => {
    try {
      const players = seats.map(({ name, holder }) => ({ name, isBot: holder === 'bot' }));
      save = game.create(players, newSecretSeed());
      return undefined;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      if (!isInteractive()) tell(error.message, lang);
      return error.message;
    }
  };
  const hasStarted = (): boolean => {
    const wasExpected = hosted.seats.some(({ holder, isReserved }) => isReserved && holder === 'phone');
    const isComplete = wasExpected && whyCannotStart(hosted.seats, game.settings) === undefined;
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

function freePhones(hosted: HostedTable): void {
  for (const [seat, { holder }] of hosted.seats.entries()) if (holder === 'phone') hosted.handOver(seat, 'open');
}

/** No timer runs, and no bot plays, while the players are still scanning the code. */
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

/** Says on standard error what a screen would show. */
function tellWhenSavingFails(
  hosted: HostedTable,
  live: Pick<LiveGame<GameTypes>, 'saveProblem'>,
  lang: Language,
): () => void {
  let told: string | undefined;
  return hosted.subscribe(() => {
    if (live.saveProblem !== undefined && live.saveProblem !== told)
      tell(SAVE_WORDS[lang].failing(live.saveProblem), lang);
    told = live.saveProblem;
  });
}

/** Runs the game's screen with the lobby behind Ctrl-T, or in front of it if phones have yet to join. */
async function showSession<Types extends GameTypes>(
  session: Session<Types>,
  controls: HostControls,
  mustRejoin: boolean,
  lang: Language,
): Promise<{ readonly isInterrupted: boolean }> {
  const exit = await session.show(async (screen, game, perform) => {
    const first = initialHostedState(game, mustRejoin);
    const { state, isInterrupted } = await runScreen(hostedScreen(screen, controls), first, lang, perform);
    return { state: state.game, isInterrupted };
  });
  if (exit.wantsRematch) controls.askForRematch();
  return exit;
}

/** Hosts one game until it is left. Returns the rematch, if one is wanted. */
async function hostGame<Types extends GameTypes, Save extends Saved<Types>, Flags>(
  { play, saves, flags }: PlayRun<Types, Save, Flags>,
  open: OpenGame<Types, Save>,
  { hosted, host, controls }: HostContext,
  earlier?: HostRecord,
  mustRejoin = false,
): Promise<OpenGame<Types, Save> | undefined> {
  const { lang } = open;
  const live = open.start();
  if (earlier?.isPaused) live.pause();
  const id = earlier?.game ?? randomId();
  const session = play.startSession({ open, live, host: controls, onExtrasChange: () => hosted.announce() }, flags);
  const writer = hostFileWriter(
    () => open.keptIn,
    open.save.log.setup.seed,
    () => ({
      ...host.endpoint(),
      game: id,
      isPaused: live.isPaused,
      seats: hosted.seats.map(({ name, holder, token, formerToken }) => ({ name, holder, token, formerToken })),
    }),
  );
  hosted.host({ ...session, id, live, isOver: () => open.isOver }, writer.update);
  const stopWaiting = mustRejoin && !open.isOver ? pauseUntilSeated(hosted, live) : undefined;
  const stopTelling = isInteractive() ? undefined : tellWhenSavingFails(hosted, live, lang);
  try {
    const { isInterrupted } = await (isInteractive()
      ? showSession(session, controls, mustRejoin, lang)
      : waitUntil(hosted, () => open.isOver && !session.isBusy?.()));
    if (isInterrupted || !hosted.isRematchWanted) return undefined;
    return openNextGame(saves, await play.rematch(open.save, newSecretSeed(), lang), lang);
  } finally {
    stopWaiting?.();
    stopTelling?.();
    session.stop?.();
    hosted.release();
    if (open.isOver) {
      writer.remove();
      play.printResult(open, flags);
    } else if (writer.problem() !== undefined) tell(HOST_WORDS[lang].notKept(String(writer.problem())), lang);
  }
}

export async function playWithPhones<Types extends GameTypes, Save extends Saved<Types>, Flags>(
  run: PlayRun<Types, Save, Flags>,
  lang: Language,
): Promise<void> {
  const { play, saves, names, flags } = run;
  let context: HostContext | undefined;
  let open: OpenGame<Types, Save> | undefined;
  try {
    open = await openGame(saves, flags, lang, async () => {
      const game = await play.newGame(names, flags, lang);
      if (game === undefined) return undefined;
      context = await startHosting(run, game, lang);
      return runLobby(context, game, lang);
    });
    if (open === undefined) return;
    const { seed } = open.save.log.setup;
    if (!isSecretSeed(seed)) tell(HOST_WORDS[open.lang].shortSeed, open.lang, 'dim');
    const isResumed = flags.resume !== undefined;
    const earlier = isResumed ? hostFileOf(open.path, seed).read() : undefined;
    context ??= await startHosting(run, play.hosting.lobbyOf(open.save), open.lang, earlier);
    // A browser keeps a token for one address only, so at another its player must be able to pick their name again.
    const mustRejoin = isResumed && !context.host.isAtEarlierAddress;
    if (mustRejoin) freePhones(context.hosted);
    let next = await hostGame(run, open, context, earlier, mustRejoin);
    while (next) {
      open.close();
      open = next;
      next = await hostGame(run, open, context);
    }
  } finally {
    context?.host.close();
    open?.close(['--phones']);
  }
}

/** Something that the table plays alone, with no seats and no save. */
export interface SoloGame<State> extends Pick<TableRules, 'notes' | 'move'> {
  /** The command's name, which is that of its pages. */
  readonly name: string;
  readonly game: Omit<HostedGame, 'id'>;
  readonly screen: Screen<State>;
  readonly first: State;
}

/** Any phone that joins plays it, and so may the terminal, until it is over or left. */
export async function hostAlone<State>(
  { name, notes, move, game, screen, first }: SoloGame<State>,
  flags: HostFlags,
  lang: Language,
): Promise<void> {
  const rules = { seating: 'shared', fewest: 0, most: 0, takesBots: false, offersRematch: false, notes, move } as const;
  const { hosted, host, controls } = await serve(new HostedTable(rules, [], true), name, flags, lang);
  hosted.host({ ...game, id: randomId() });
  try {
    await (isInteractive()
      ? runScreen(hostedScreen(screen, controls), initialHostedState(first, true), lang)
      : waitUntil(hosted, game.isOver));
  } finally {
    host.close();
    hosted.release();
  }
}
