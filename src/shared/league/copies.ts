import { groupedBy, itemAt, range, sumOf } from '../../engine/lists.js';
import { fingerprintOf, type GameFinish, type GameSource, gameKey, type KeyOf, type PlayedGame } from './games.js';
import { inCodeOrder } from './standings.js';

// Finds the files that hold one game, and chooses which of them counts. Files with an `id` say so themselves. Those
// without one are compared: they hold one game if few corrections would turn one into the other.

/** Why one version of a game does not count. */
export type Copy =
  | {
      readonly code: 'copied-game';
      readonly game: GameSource;
      readonly original: GameSource;
      readonly isPart?: boolean;
    }
  | { readonly code: 'conflicting-copies'; readonly game: GameSource; readonly other: GameSource };

/** Two games that both count, though they have something in common that two games rarely do. */
export interface SimilarGames {
  readonly code: 'similar-games';
  readonly game: GameSource;
  readonly other: GameSource;
}

/** Limits how many earlier games a game is compared with for each thing that it has in common with them. */
const MOST_GAMES_COMPARED = 8;

/** Where each round of the shorter list stands in the longer, which may have gained rounds at one place. */
function matchingRounds(short: readonly string[], long: readonly string[]): number[] {
  const gained = long.length - short.length;
  const split = short.findIndex((round, index) => round !== long[index]);
  const isShifted = split >= 0 && short[split] === long[split + gained];
  return range(short.length).map((index) => (isShifted && index >= split ? index + gained : index));
}

interface Comparison {
  /** Changed names, cards, plays and settings. */
  readonly corrections: number;
  /** One of the games has players or rounds that the other lacks. */
  readonly hasAdditions: boolean;
  /** Some player did the same in some round of both. */
  readonly hasPlayInCommon: boolean;
  /** How many people did the same with the same cards, in whole games. Bots play one seed alike at any table. */
  readonly agreement: number;
}

function compare(one: PlayedGame, other: PlayedGame, keyOf: KeyOf): Comparison {
  const [short, long] = one.rounds.length <= other.rounds.length ? [one, other] : [other, one];
  const rounds = matchingRounds(short.rounds, long.rounds);
  const changesIn = (few: readonly string[], many: readonly string[]): number =>
    rounds.filter((round, index) => few[index] !== many[round]).length;
  const unmatched = new Map(long.finishes.map((finish) => [keyOf(finish.player), finish]));
  const strangers: GameFinish[] = [];
  let [corrections, hasPlayInCommon, samePlays] = [changesIn(short.rounds, long.rounds), false, 0];
  for (const finish of short.finishes) {
    const namesake = unmatched.get(keyOf(finish.player));
    unmatched.delete(keyOf(finish.player));
    if (namesake === undefined) strangers.push(finish);
    else {
      const changes = changesIn(finish.plays, namesake.plays);
      corrections += changes;
      hasPlayInCommon ||= changes < rounds.length;
      const isSame = (round: number, index: number): boolean =>
        short.rounds[index] === long.rounds[round] && finish.plays[index] === namesake.plays[round];
      if (!finish.isBot) samePlays += rounds.filter(isSame).length;
    }
  }
  // Where each game has a name that the other lacks, one was corrected to the other, and perhaps its play too.
  const others = [...unmatched.values()];
  const renamed = strangers.map((own) => 1 + Math.min(...others.map(({ plays }) => changesIn(own.plays, plays))));
  corrections += sumOf(renamed.sort((a, b) => a - b).slice(0, others.length), (changes) => changes);
  const hasAdditions = rounds.length < long.rounds.length || strangers.length !== others.length;
  return { corrections, hasAdditions, hasPlayInCommon, agreement: samePlays / rounds.length };
}

/** Any one change is a correction. Each further one needs a whole player's play that is the same in both. */
function isOneGame({ corrections, hasAdditions, hasPlayInCommon, agreement }: Comparison): boolean {
  return hasPlayInCommon && corrections + Number(hasAdditions) <= Math.max(1, agreement);
}

/** What a game is filed under. No one correction changes all of these. */
function traitsOf({ rounds, finishes }: PlayedGame, name: string | undefined, keyOf: KeyOf): string[] {
  const players = finishes.map(({ player, plays }) => `${keyOf(player)}\0${plays[0]}`);
  return [`${name}\0${players.toSorted()}\0${rounds}`, ...new Set(rounds.slice(0, 2)), ...players];
}

/** The versions of one game, and what any of them says about it. */
interface Versions<Game> {
  readonly games: Game[];
  id: string | undefined;
  name: string | undefined;
  date: string | undefined;
}

const mayMatch = (one: unknown, other: unknown): boolean => one === undefined || other === undefined || one === other;

/** A spreadsheet itself says which of its rows are one game. */
const isSameSheet = (one: GameSource, other: GameSource): boolean =>
  one.line !== undefined && one.files[0] === other.files[0] && one.line !== other.line;

const sortedPlayers = ({ finishes }: PlayedGame, keyOf: KeyOf, detail: (finish: GameFinish) => unknown): string =>
  JSON.stringify(finishes.map((finish) => [keyOf(finish.player), detail(finish)]).sort());

const placesOf = (game: PlayedGame, keyOf: KeyOf): string => sortedPlayers(game, keyOf, ({ place }) => place);
const playersOf = (game: PlayedGame, keyOf: KeyOf): string => sortedPlayers(game, keyOf, () => 0);

/** By name, date and contents, so that versions lie near each other. What has no name or date comes after what has. */
function inOrderOfComparing<Game extends PlayedGame>(games: readonly Game[], keyOf: KeyOf): Game[] {
  const keyFor = (game: Game): string => {
    const contents = fingerprintOf([game.id, game.rounds, sortedPlayers(game, keyOf, ({ plays }) => plays)].join());
    return [game.name === null ? '\uffff' : gameKey(game.name), game.date ?? '~', game.rounds[0], contents].join('\0');
  };
  return games
    .map((game) => ({ game, key: keyFor(game) }))
    .sort((one, other) => inCodeOrder(one.key, other.key))
    .map(({ game }) => game);
}

function versionsAmong<Game extends PlayedGame>(
  games: readonly Game[],
  keyOf: KeyOf,
  similar: SimilarGames[],
): Game[][] {
  const versionsOf = new Map<Game, Versions<Game>>();
  const byId = new Map<string | undefined, Versions<Game>>();
  const byTrait = new Map<string, Game[]>();
  for (const game of inOrderOfComparing(games, keyOf)) {
    const { id } = game;
    const [name, date] = [game.name === null ? undefined : gameKey(game.name), game.date ?? undefined];
    const traits = traitsOf(game, name, keyOf);
    let versions = byId.get(id);
    let alike: Game | undefined;
    for (const other of versions ? [] : new Set(traits.flatMap((trait) => byTrait.get(trait) ?? []))) {
      const known = versionsOf.get(other) as Versions<Game>;
      if (!mayMatch(id, known.id) || !mayMatch(name, known.name) || !mayMatch(date, known.date)) continue;
      if (isSameSheet(game, other)) continue;
      const comparison = compare(game, other, keyOf);
      if (isOneGame(comparison)) versions = known;
      if (versions) break;
      if (comparison.agreement >= 1 && playersOf(game, keyOf) === playersOf(other, keyOf)) alike = other;
    }
    if (alike && !versions) similar.push({ code: 'similar-games', game, other: alike });
    versions ??= { games: [], id, name, date };
    versions.games.push(game);
    versions.id ??= id;
    versions.name ??= name;
    versions.date ??= date;
    versionsOf.set(game, versions);
    if (id !== undefined) byId.set(id, versions);
    for (const trait of traits) byTrait.set(trait, [game, ...(byTrait.get(trait) ?? [])].slice(0, MOST_GAMES_COMPARED));
  }
  return [...new Set(versionsOf.values())].map((versions) => versions.games);
}

const sizeOf = ({ rounds, finishes }: PlayedGame): number => rounds.length * finishes.length;

/** The fullest first. Of equals, the original is the one with a date, or else the one with the shorter file name. */
function originalFirst(one: PlayedGame, other: PlayedGame): number {
  const [first, second] = [one.files.join(), other.files.join()];
  return (
    sizeOf(other) - sizeOf(one) ||
    Number(!one.date) - Number(!other.date) ||
    first.length - second.length ||
    inCodeOrder(first, second)
  );
}

/** The version that counts. There is none if two give different places, and neither contains the other. */
function chosenVersion<Game extends PlayedGame>(versions: readonly Game[], keyOf: KeyOf, copies: Copy[]): Game | [] {
  const [original, ...others] = versions.toSorted(originalFirst) as [Game, ...Game[]];
  const isPart = (game: Game): boolean =>
    sizeOf(game) < sizeOf(original) && compare(game, original, keyOf).corrections === 0;
  const rival = others.find((game) => !isPart(game) && placesOf(game, keyOf) !== placesOf(original, keyOf));
  if (rival) copies.push({ code: 'conflicting-copies', game: original, other: rival });
  for (const game of others) {
    copies.push(
      rival
        ? { code: 'conflicting-copies', game, other: original }
        : { code: 'copied-game', game, original, isPart: isPart(game) },
    );
  }
  return rival ? [] : original;
}

export interface DistinctGames<Game> {
  readonly games: readonly Game[];
  readonly copies: readonly Copy[];
  readonly similar: readonly SimilarGames[];
}

/** Each game once. A result from a spreadsheet that has the date, players and points of a recorded game is that game. */
export function distinctGames<Game extends PlayedGame>(given: readonly Game[], keyOf: KeyOf): DistinctGames<Game> {
  const copies: Copy[] = [];
  const similar: SimilarGames[] = [];
  const isResult = ({ line }: Game): boolean => line !== undefined;
  const recorded = versionsAmong(
    given.filter((game) => !isResult(game)),
    keyOf,
    similar,
  );
  const results = versionsAmong(given.filter(isResult), keyOf, similar).flatMap((own) =>
    chosenVersion(own, keyOf, copies),
  );
  const games = recorded.flatMap((versions) => chosenVersion(versions, keyOf, copies));
  if (results.length === 0) return { games, copies, similar };

  const scoresOf = (game: Game): string => game.date + sortedPlayers(game, keyOf, ({ points }) => points);
  const outcomeOf = (game: Game): string => game.date + placesOf(game, keyOf);
  const byScores = groupedBy(recorded.flat(), scoresOf);
  const byOutcome = new Map(games.map((game) => [outcomeOf(game), game]));
  for (const game of results) {
    // A record stands for one result only: a second one with the same points is another game.
    const original = byScores.get(scoresOf(game))?.pop();
    const other = byOutcome.get(outcomeOf(game));
    if (original) copies.push({ code: 'copied-game', game, original });
    else games.push(game);
    if (other && itemAt(game.finishes, 0).points === null) similar.push({ code: 'similar-games', game, other });
  }
  return { games, copies, similar };
}
