import { distance } from 'fastest-levenshtein';
import { groupedBy, itemAt } from '../../engine/lists.js';
import { nameKey, nearest, wordKey } from '../../engine/spelling.js';
import { isJsonObject } from '../json/parse.js';
import { type Finish, inCodeOrder, type LeagueRow, sortKeyOf, standingsOf } from './standings.js';

// Turns played games into a season: drops copies, joins the spellings of each name, and warns of likely mistakes.
// The result does not depend on the order of the games, or on how often each is given.

/** Maps the `nameKey` of each spelling to the player's name. */
export type Roster = ReadonlyMap<string, string>;

/** A game's files, and its name and date if they give them. */
export interface GameSource {
  readonly files: readonly string[];
  readonly name: string | null;
  readonly date: string | null;
}

/** A game that is complete, finished and legal. */
export interface PlayedGame extends GameSource {
  /** Of what all its players share, such as the settings. Each finish has one of that player's own play. */
  readonly fingerprint: string;
  readonly finishes: readonly (Finish & { readonly fingerprint: string; readonly isForfeited?: boolean })[];
}

/** Why a played game does not count. */
export type Exclusion =
  | { readonly code: 'copied-game'; readonly game: GameSource; readonly original: GameSource }
  | { readonly code: 'seated-twice'; readonly game: GameSource; readonly player: string };

/** Something that is counted as it is, but may be a mistake. */
export type SeasonWarning =
  | { readonly code: 'similar-games'; readonly game: GameSource; readonly other: GameSource }
  | { readonly code: 'near-names'; readonly names: readonly string[] }
  | { readonly code: 'not-on-roster'; readonly player: string; readonly meant: string | undefined };

export interface Season<Game extends PlayedGame = PlayedGame> {
  /** The games that count, the earliest first, with one spelling for each player. */
  readonly games: readonly Game[];
  readonly standings: readonly LeagueRow[];
  readonly exclusions: readonly Exclusion[];
  readonly warnings: readonly SeasonWarning[];
}

function withKeysInOrder(_: string, value: unknown): unknown {
  return isJsonObject(value)
    ? Object.keys(value)
        .sort()
        .map((key) => [key, value[key]])
    : value;
}

/**
 * A short text that stands for some JSON, whatever the order of its keys, so that a batch can find copies without
 * keeping the games. It is two 32-bit multiplicative hashes, and not cryptographic.
 */
export function fingerprintOf(json: unknown): string {
  const text = JSON.stringify(json, withKeysInOrder);
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul((high ^ (high >>> 15)) + unit, 0x9e3779b1);
  }
  return String.fromCharCode(low, low >>> 16, high, high >>> 16);
}

/** Limits how many earlier games a game is compared with. */
const MOST_GAMES_COMPARED = 8;

type KeyOf = (player: string) => string;

/** Games' names match whatever their case, accents and spacing, but "1-12" is not "11-2". */
export function gameKey(name: string): string {
  return wordKey(nameKey(name).replace(/(?<=\d)[ _-]+(?=\d)/g, '/'));
}

/** Of two copies, the original is the one with a date, or else the one with the shorter file name. */
function originalFirst(one: GameSource, other: GameSource): number {
  const [first, second] = [one.files.join(), other.files.join()];
  return Number(!one.date) - Number(!other.date) || first.length - second.length || inCodeOrder(first, second);
}

function withoutCopies<Game extends PlayedGame>(games: readonly Game[], keyOf: KeyOf, exclusions: Exclusion[]): Game[] {
  const identityOf = (game: Game): string =>
    JSON.stringify([gameKey(game.name ?? ''), game.fingerprint, playerFingerprints(game, keyOf).sort()]);
  return [...groupedBy(games, identityOf).values()].flatMap((alike) => {
    const byDate = new Map<string | null, Game>();
    for (const game of alike.toSorted(originalFirst)) {
      const original = game.date === null ? byDate.values().next().value : byDate.get(game.date);
      if (original) exclusions.push({ code: 'copied-game', game, original });
      else byDate.set(game.date, game);
    }
    return [...byDate.values()];
  });
}

function playerFingerprints({ finishes }: PlayedGame, keyOf: KeyOf): string[] {
  return finishes.map(({ player, fingerprint }) => fingerprint + keyOf(player));
}

const mayMatch = (one: string | null, other: string | null): boolean => one === null || other === null || one === other;

/** Drops a game made of several files if a single file holds all its finishes, and perhaps more. */
function withoutPartialCopies<Game extends PlayedGame>(
  games: readonly Game[],
  keyOf: KeyOf,
  exclusions: Exclusion[],
): Game[] {
  return [...groupedBy(games, ({ name, fingerprint }) => fingerprint + gameKey(name ?? '')).values()].flatMap(
    (alike) => {
      const singleFiles = alike.filter(({ files }) => files.length === 1).sort(originalFirst);
      const isPartOf = (part: Game, whole: Game): boolean =>
        mayMatch(part.date, whole.date) &&
        playerFingerprints(part, keyOf).every((fingerprint) => playerFingerprints(whole, keyOf).includes(fingerprint));
      return alike.filter((game) => {
        const original = game.files.length > 1 && singleFiles.find((whole) => isPartOf(game, whole));
        if (original) exclusions.push({ code: 'copied-game', game, original });
        return !original;
      });
    },
  );
}

/** A copy that was then corrected or named counts as another game, but some player's play is identical in both. */
function similarGames(games: readonly PlayedGame[], keyOf: KeyOf): SeasonWarning[] {
  const playersOf = ({ finishes }: PlayedGame): string =>
    JSON.stringify(finishes.map(({ player }) => keyOf(player)).sort());
  return [...groupedBy(games, playersOf).values()].flatMap((alike) => {
    const seen = new Map<string, { readonly game: PlayedGame; readonly name: string | null }[]>();
    return alike.flatMap((game): SeasonWarning[] => {
      const name = game.name === null ? null : gameKey(game.name);
      const fingerprints = playerFingerprints(game, keyOf);
      const other = fingerprints
        .flatMap((fingerprint) => seen.get(fingerprint) ?? [])
        .find((earlier) => mayMatch(name, earlier.name) && mayMatch(game.date, earlier.game.date))?.game;
      for (const fingerprint of fingerprints)
        seen.set(fingerprint, [{ game, name }, ...(seen.get(fingerprint) ?? [])].slice(0, MOST_GAMES_COMPARED));
      return other ? [{ code: 'similar-games', game, other }] : [];
    });
  });
}

/** The spelling that is used most. Ties go by the text, not by the order of the files. */
function usualSpelling(spellings: readonly string[]): string {
  const counted = [...groupedBy(spellings, (spelling) => spelling)];
  return itemAt(
    counted.sort(([one, ones], [other, others]) => others.length - ones.length || inCodeOrder(one, other)),
    0,
  )[0];
}

function withOneSpelling<Game extends PlayedGame>(games: readonly Game[], roster: Roster | undefined): Game[] {
  const typed = games.flatMap(({ finishes }) => finishes.map(({ player }) => player));
  const names = new Map<string, string>();
  for (const [key, spellings] of groupedBy(typed, nameKey))
    names.set(key, roster?.get(key) ?? usualSpelling(spellings));
  const nameOf = (player: string): string => names.get(nameKey(player)) as string;
  return games.map((game) =>
    game.finishes.every(({ player }) => nameOf(player) === player)
      ? game
      : { ...game, finishes: game.finishes.map((finish) => ({ ...finish, player: nameOf(finish.player) })) },
  );
}

/** Comparing all pairs of more names is too slow, so then only accents, spaces and punctuation are looked for. */
const MOST_NAMES_COMPARED = 500;
const SHARED_BEGINNING = 3;

const lettersOf = (name: string): string => wordKey(nameKey(name)).replace(/[.,'"]/g, '');
const digitsOf = (name: string): string => name.replace(/\D/g, '');
const wordsOf = (name: string): string[] => name.split(' ').map(lettersOf);

/** "Jan" or "Jan N." for "Jan Novák". */
function isShortFor(short: string, long: string): boolean {
  const [first, ...rest] = wordsOf(short);
  const words = wordsOf(long);
  return words.length > 1 && first === words[0] && rest.every((word, index) => words[index + 1]?.startsWith(word));
}

function areAlike(one: string, other: string): boolean {
  if (digitsOf(one) !== digitsOf(other)) return false;
  if (isShortFor(one, other) || isShortFor(other, one)) return true;
  if (wordsOf(one).toSorted().join() === wordsOf(other).toSorted().join()) return true;
  const [first, second] = [lettersOf(one), lettersOf(other)];
  // Short names often differ by one letter, as Tam and Tom do.
  if (Math.max(first.length, second.length) <= SHARED_BEGINNING) return false;
  const isNickname = first.startsWith(second.slice(0, SHARED_BEGINNING)) && distance(first, second) <= 2;
  return isNickname || nearest(first, [second]) !== undefined;
}

/** Groups of names that may belong to one player. */
export function similarNames(
  names: readonly string[],
  areDifferentPeople: (one: string, other: string) => boolean,
): string[][] {
  const candidates = names.length > MOST_NAMES_COMPARED ? [...groupedBy(names, lettersOf).values()] : [names];
  return candidates.flatMap((some) => {
    const groups: string[][] = [];
    for (const name of some) {
      const group = groups.find(
        (others) =>
          others.some((other) => lettersOf(name) === lettersOf(other) || areAlike(name, other)) &&
          !others.some((other) => areDifferentPeople(name, other)),
      );
      if (group) group.push(name);
      else groups.push([name]);
    }
    return groups.filter((group) => group.length > 1);
  });
}

function nameWarnings(
  games: readonly PlayedGame[],
  players: readonly string[],
  roster: Roster | undefined,
): SeasonWarning[] {
  const isIn = ({ finishes }: PlayedGame, name: string): boolean => finishes.some(({ player }) => player === name);
  const haveMet = (one: string, other: string): boolean => games.some((game) => isIn(game, one) && isIn(game, other));
  const notOnRoster = players.filter((player) => !roster?.has(nameKey(player)));
  const near = similarNames(notOnRoster, haveMet).map((names): SeasonWarning => ({ code: 'near-names', names }));
  if (roster === undefined) return near;
  const unlisted = notOnRoster.map(
    (player): SeasonWarning => ({
      code: 'not-on-roster',
      player,
      meant: roster.get(nearest(player, roster.keys()) ?? ''),
    }),
  );
  return [...unlisted, ...near];
}

function inOrderOfPlay<Game extends PlayedGame>(games: readonly Game[]): Game[] {
  return games
    .map((game) => ({ game, key: `${game.date ?? ''}\0${sortKeyOf(game.name ?? itemAt(game.files, 0))}` }))
    .sort((one, other) => inCodeOrder(one.key, other.key))
    .map(({ game }) => game);
}

/** The season of these games. */
export function seasonOf<Game extends PlayedGame>(given: readonly Game[], roster?: Roster): Season<Game> {
  const keyOf: KeyOf = (player) => nameKey(roster?.get(nameKey(player)) ?? player);
  const exclusions: Exclusion[] = [];
  const counted = withoutPartialCopies(withoutCopies(given, keyOf, exclusions), keyOf, exclusions).filter((game) => {
    const keys = game.finishes.map(({ player }) => keyOf(player));
    const repeated = game.finishes.find(({ player }, seat) => keys.lastIndexOf(keyOf(player)) > seat)?.player;
    if (repeated === undefined) return true;
    exclusions.push({ code: 'seated-twice', game, player: roster?.get(nameKey(repeated)) ?? repeated });
    return false;
  });
  const games = inOrderOfPlay(withOneSpelling(counted, roster));
  const standings = standingsOf(games.flatMap(({ finishes }) => finishes));
  const players = standings.map(({ player }) => player);
  return {
    games,
    standings,
    exclusions,
    warnings: [...similarGames(games, keyOf), ...nameWarnings(games, players, roster)],
  };
}
