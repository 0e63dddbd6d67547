import type { Saved } from '../common/formats/save.js';
import { HOST_WORDS } from '../common/words/host.js';
import type { Language } from '../engine/language.js';
import type { LiveGame } from '../engine/live-game.js';
import type { GameTypes } from '../engine/rulebook.js';
import { isSecretSeed } from '../engine/shuffle.js';
import { tell } from '../terminal/messages.js';
import { type OpenGame, openGame, openNextGame, type SaveFlags } from '../terminal/open-game.js';
import type { PhoneFlags } from '../terminal/phone-options.js';
import { isInteractive } from '../terminal/surroundings.js';
import type { HostedTable } from './hosted-table.js';
import type { Hosting } from './hosting.js';
import { type HostRecord, hostFileOf, hostFileWriter } from './private-file.js';
import type { HostedSeat } from './seats.js';
import { newSecretSeed, randomId } from './secrets.js';
import { type HostContext, type HostOptions, openHostContext, runLobby, seatFor, waitUntil } from './venue.js';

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
