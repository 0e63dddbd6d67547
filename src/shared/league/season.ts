import { distance } from 'fastest-levenshtein';
import type { Language } from '../../engine/language.js';
import { groupedBy, itemAt } from '../../engine/lists.js';
import { memoize } from '../../engine/memoize.js';
import { placeAmong } from '../../engine/scoring.js';
import { nameKey, nearest, wordKey } from '../../engine/spelling.js';
import { type Copy, distinctGames, type SimilarGames } from './copies.js';
import type { GameSource, KeyOf, PlayedGame } from './games.js';
import { BY_WINS, inCodeOrder, type LeagueRow, type Ranking, sortKeyOf, standingsOf } from './standings.js';

// Turns played games into a season: drops copies, joins the spellings of each name, and warns of likely mistakes.
// The result does not depend on the order of the games, or on how often each is given.

/** Maps the `nameKey` of each spelling to the player's name. */
export type Roster = ReadonlyMap<string, string>;

/** Why a played game does not count. */
export type Exclusion =
  | Copy
  | { readonly code: 'seated-twice'; readonly game: GameSource; readonly player: string }
  | { readonly code: 'too-few-people'; readonly game: GameSource };

/** Something that is counted as it is, but may be a mistake. */
export type SeasonWarning =
  | SimilarGames
  | { readonly code: 'near-names'; readonly names: readonly string[] }
  | { readonly code: 'not-on-roster'; readonly player: string; readonly meant: string | undefined };

export interface SeasonOptions {
  readonly roster?: Roster | undefined;
  readonly ranking?: Ranking | undefined;
  /** Bots get no row, and people are ranked among themselves. */
  readonly isPeopleOnly?: boolean;
  /** Whose alphabet orders the players who are level. */
  readonly lang?: Language;
}

export interface Season<Game extends PlayedGame = PlayedGame> {
  /** The games that count, the earliest first, with one spelling for each player. */
  readonly games: readonly Game[];
  readonly ranking: Ranking;
  readonly standings: readonly LeagueRow[];
  readonly exclusions: readonly Exclusion[];
  readonly warnings: readonly SeasonWarning[];
}

/** The spelling that is used most. Ties go by the text, not by the order of the files. */
export function usualSpelling(spellings: readonly string[]): string {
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
  const seats = games.flatMap((game) => game.finishes.map(({ player }) => ({ player, game })));
  const seatsOf = groupedBy(seats, ({ player }) => player);
  const opponentsOf = memoize(
    (name) => new Set(seatsOf.get(name)?.flatMap(({ game }) => game.finishes.map(({ player }) => player))),
  );
  const haveMet = (one: string, other: string): boolean => opponentsOf(one).has(other);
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

function withoutBots<Game extends PlayedGame>(game: Game): Game {
  const people = game.finishes.filter(({ isBot }) => !isBot);
  if (people.length === game.finishes.length) return game;
  const finishes = people.map((own) => ({ ...own, place: placeAmong(own, people, (a, b) => a.place - b.place) }));
  return { ...game, finishes };
}

function exclusionOf(game: PlayedGame, keyOf: KeyOf, roster: Roster | undefined): Exclusion | undefined {
  const keys = game.finishes.map(({ player }) => keyOf(player));
  const repeated = game.finishes.find(({ player }, seat) => keys.lastIndexOf(keyOf(player)) > seat)?.player;
  if (repeated !== undefined) return { code: 'seated-twice', game, player: roster?.get(nameKey(repeated)) ?? repeated };
  return keys.length < 2 ? { code: 'too-few-people', game } : undefined;
}

/** The season of these games. */
export function seasonOf<Game extends PlayedGame>(given: readonly Game[], options: SeasonOptions = {}): Season<Game> {
  const { roster, ranking = BY_WINS, isPeopleOnly = false, lang = 'en' } = options;
  const keyOf: KeyOf = (player) => nameKey(roster?.get(nameKey(player)) ?? player);
  const distinct = distinctGames(given, keyOf);
  const exclusions: Exclusion[] = [...distinct.copies];
  const counted = (isPeopleOnly ? distinct.games.map(withoutBots) : distinct.games).filter((game) => {
    const exclusion = exclusionOf(game, keyOf, roster);
    if (exclusion) exclusions.push(exclusion);
    return !exclusion;
  });
  const games = inOrderOfPlay(withOneSpelling(counted, roster));
  const standings = standingsOf(games, ranking, lang);
  const players = standings.map(({ player }) => player);
  const warnings = [...distinct.similar, ...nameWarnings(games, players, roster)];
  return { games, ranking, standings, exclusions, warnings };
}
