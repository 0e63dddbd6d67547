import { groupedBy, itemAt } from '../../engine/lists.js';
import { memoize } from '../../engine/memoize.js';
import { nameKey, nearest } from '../../engine/spelling.js';
import { gameKey } from '../../shared/league/games.js';
import { usualSpelling } from '../../shared/league/season.js';
import { inCodeOrder } from '../../shared/league/standings.js';
import type { HomeWarning, MissingPlan } from '../formats/problems.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/plan.js';
import { type FileRef, type FileSource, type FileSummary, houseKeysOf, nameOf, SeparatePlan } from './files.js';

// Groups a batch's files into tables, in four steps: drop copies, group plans by game and date, look for each table's
// missing plan, and warn of groups that may be wrong.

/** What file managers and browsers add to the name of a copy: "ann (1)", "ann - Copy", "ann – kopie (2)", "Copy of ann". */
export const COPY_MARK =
  /^(copy of|kopie)[ _-]+|([ _-]{0,3}\(\d{1,3}\)|[ _-]{1,3}\(?(another )?(copy|kopie)( \d+)?\)?)+$/g;

/** The player's name or, if it comes from the file's name, that name without the mark of a copy. */
function ownerOf({ summary, player }: SeparatePlan): string {
  return summary.isNameless ? player.replace(COPY_MARK, '') : player;
}

function originalFirst(one: SeparatePlan, other: SeparatePlan): number {
  const missingFacts = ({ summary }: SeparatePlan): number =>
    Number(summary.date === null) + Number(summary.isNameless);
  return (
    missingFacts(one) - missingFacts(other) || one.name.length - other.name.length || inCodeOrder(one.name, other.name)
  );
}

/** Keeps the first of each key. */
function withoutRepeats(plans: readonly SeparatePlan[], keyOf: (plan: SeparatePlan) => string): SeparatePlan[] {
  return [...groupedBy(plans, keyOf).values()].map((alike) => {
    const original = itemAt(alike, 0);
    for (const { name, copies } of alike.slice(1)) original.copies.push(name, ...copies);
    return original;
  });
}

/**
 * Drops the copies among plans that name the same game. If a player has different houses under that name, each folder
 * may be a different game, so a folder's plans are then dropped only if all of them have copies in other folders.
 */
function withoutCopies(given: readonly SeparatePlan[]): readonly SeparatePlan[] {
  const hasNoCopies =
    given.every(({ summary }) => !summary.isNameless) && new Set(given.map(ownerOf)).size === given.length;
  if (hasNoCopies || given.length === 1) return given;
  const identityOf = (plan: SeparatePlan): string => plan.houseKey + ownerOf(plan);
  const files = withoutRepeats(
    given.toSorted(originalFirst),
    (plan) => plan.fileSource.realPathOf(plan.name) + plan.houseKey,
  );
  const plans = withoutRepeats(files, (plan) => `${plan.summary.folder}\0${identityOf(plan)}`);
  const duplicates = groupedBy(plans, identityOf);
  const isOneGame = duplicates.size === new Set(plans.map(ownerOf)).size;
  const kept = new Set(isOneGame ? withoutRepeats(plans, identityOf) : plans);
  for (const alike of duplicates.values()) alike.reverse();
  const originalOf = (plan: SeparatePlan): SeparatePlan | undefined => {
    const alike = duplicates.get(identityOf(plan)) as SeparatePlan[];
    // What was dropped is not looked at again.
    while (!kept.has(itemAt(alike, alike.length - 1))) alike.pop();
    return alike.findLast((match) => match !== plan && kept.has(match));
  };
  const folders = [...groupedBy(kept, ({ summary }) => summary.folder).values()].reverse();
  for (const folder of folders.sort((one, other) => one.length - other.length)) {
    if (!folder.every(originalOf)) continue;
    for (const plan of folder) {
      originalOf(plan)?.copies.push(plan.name, ...plan.copies);
      kept.delete(plan);
    }
  }
  return given.filter((plan) => kept.has(plan));
}

/** The separate plans of one game. There may be too few or too many of them. */
type PlanGroup = readonly SeparatePlan[];

const spellingOf = ({ summary }: SeparatePlan): string => nameKey(String(summary.game));
const folderOf = ({ summary }: SeparatePlan): string => summary.folder;

function gameKeyOf({ game }: { readonly game: string | null }): string | null {
  return game === null ? null : gameKey(game);
}

function dateOfTable(plans: PlanGroup): string | null {
  return plans.find(({ summary }) => summary.date !== null)?.summary.date ?? null;
}

const idOfTable = (plans: PlanGroup): string | undefined => plans.find(({ summary }) => summary.id)?.summary.id;

const mayMatch = (one: string | null | undefined, other: string | null | undefined): boolean =>
  !one || !other || one === other;

/** Limits the work of comparing all pairs. */
const MOST_COMPARED = 50;

/** Finds a limited number of the files that have a key, those of a given date first. */
function candidateFinder<Item extends { readonly summary: FileSummary }>(
  items: readonly Item[],
  keyOf: (item: Item) => string | null | undefined,
): (key: string | null | undefined, date: string | null) => Item[] {
  const byKey = groupedBy(items, keyOf);
  const byDate = groupedBy(items, (item) => `${keyOf(item)}\0${item.summary.date}`);
  return (key, date) =>
    [byDate.get(`${key}\0${date}`), byDate.get(`${key}\0null`), byKey.get(key)].flatMap(
      (some) => some?.slice(0, MOST_COMPARED) ?? [],
    );
}

/** Whether these could be one table: each player once, and one family, set and rules. */
function fitTogether(plans: PlanGroup): boolean {
  if (plans.length > MAX_PLAYERS || new Set(plans.map(({ player }) => player)).size < plans.length) return false;
  return new Set(plans.flatMap(({ fingerprints }) => fingerprints?.game ?? [])).size <= 1;
}

/** Splits plans by their date or their id. A plan that has none takes that of the others in its folder, if they agree. */
function splitByKey(plans: PlanGroup, key: 'date' | 'id'): PlanGroup[] {
  const valuesIn = (some: PlanGroup): string[] => [...new Set(some.flatMap(({ summary }) => summary[key] ?? []))];
  if (valuesIn(plans).length <= 1) return [plans];
  const folders = new Map([...groupedBy(plans, folderOf)].map(([folder, some]) => [folder, valuesIn(some)]));
  const valueFor = ({ summary }: SeparatePlan): unknown => {
    const values = folders.get(summary.folder);
    return summary[key] ?? (values?.length === 1 ? values[0] : null);
  };
  return [...groupedBy(plans, valueFor).values()];
}

/** Plans that name one game but cannot be one table may be several games. Splits them by each key in turn. */
function splitBy(plans: PlanGroup, [keyOf, ...others]: readonly ((plan: SeparatePlan) => unknown)[]): PlanGroup[] {
  if (keyOf === undefined) return [plans];
  const parts = [...groupedBy(plans, keyOf).values()];
  if (parts.length === 1 || parts.every(({ length }) => length < MIN_PLAYERS)) return splitBy(plans, others);
  return fitTogether(plans) ? [plans] : parts.flatMap((part) => splitBy(part, others));
}

/** Plans with one id are of one game, even if one of them has a slip in its name. */
function gameKeyFinder(plans: readonly SeparatePlan[]): (plan: SeparatePlan) => string | null {
  const withIds = plans.filter(({ summary }) => summary.id !== undefined);
  const games = new Map<string | undefined, string>();
  for (const [id, alike] of groupedBy(withIds, ({ summary }) => summary.id)) {
    const names = alike.flatMap(({ summary }) => gameKeyOf(summary) ?? []);
    // A plan that was copied to begin another game keeps its id, but then its player has two.
    if (names.length > 0 && new Set(alike.map(({ player }) => player)).size === alike.length)
      games.set(id, usualSpelling(names));
  }
  return ({ summary }) => games.get(summary.id) ?? gameKeyOf(summary);
}

/** Groups plans by `game`, `id` and `date`, and then, if a named game needs it, by folder and by the name's spelling. */
function tablesOf(plans: readonly SeparatePlan[]): PlanGroup[] {
  return [...groupedBy(plans, gameKeyFinder(plans))].flatMap(([game, named]) =>
    splitByKey(named, 'id')
      .flatMap((some) => splitByKey(some, 'date'))
      .flatMap((dated) => splitBy(withoutCopies(dated), game === null ? [] : [folderOf, spellingOf])),
  );
}

/** For each lone plan that a table file also holds, the name of that file. */
function tableFilesOf(
  alone: readonly SeparatePlan[],
  summaries: readonly FileSummary[],
  fileSource: FileSource,
): Map<SeparatePlan, string> {
  const players = new Set(alone.map(({ player }) => player));
  const seats = summaries.flatMap((summary) => {
    if (summary.kind !== 'table' || !summary.players.some((player) => players.has(player))) return [];
    const opened = fileSource.open(fileSource.fetch(summary.file));
    return opened.ok
      ? houseKeysOf(opened.value).map((key, seat) => ({ summary, key: key + summary.players[seat] }))
      : [];
  });
  const seatsLike = candidateFinder(seats, ({ key }) => key);
  return new Map(
    (seats.length > 0 ? alone : []).flatMap((plan) => {
      const own = plan.summary;
      const found = seatsLike(plan.houseKey + plan.player, own.date).find(
        ({ summary }) =>
          mayMatch(own.id, summary.id) &&
          mayMatch(own.date, summary.date) &&
          mayMatch(gameKeyOf(own), gameKeyOf(summary)),
      );
      return found ? [[plan, nameOf(found.summary.file)] as const] : [];
    }),
  );
}

/** The files that belong to no table. */
interface UngroupedFiles {
  readonly unknown: readonly FileSummary[];
  /** The unreadable files that seem to name a game with no plan in their own folder. */
  readonly misplaced: readonly FileSummary[];
  readonly alone: readonly SeparatePlan[];
  /** The solver's plans whose player has no real house. */
  readonly mightHaveBeens: readonly FileSummary[];
}

/** Finds a file that may be a table's missing plan. Without it the others' points and places would be wrong. */
function missingPlanFinder({
  unknown,
  misplaced,
  alone,
  mightHaveBeens,
}: UngroupedFiles): (table: PlanGroup) => MissingPlan | undefined {
  const unknownIn = groupedBy(unknown, ({ folder }) => folder);
  const misplacedOf = groupedBy(misplaced, ({ likelyGame }) => gameKeyOf({ game: likelyGame }));
  const aloneIn = candidateFinder(alone, folderOf);
  const aloneOf = candidateFinder(alone, ({ summary }) => gameKeyOf(summary));
  const aloneWith = candidateFinder(alone, ({ fingerprints }) => fingerprints?.game);
  const aloneById = groupedBy(alone, ({ summary }) => summary.id);
  const solvedOf = candidateFinder(
    mightHaveBeens.map((summary) => ({ summary })),
    ({ summary }) => gameKeyOf(summary),
  );

  return (table) => {
    if (table.length >= MAX_PLAYERS) return undefined;
    const first = itemAt(table, 0);
    const [game, date, folder] = [gameKeyOf(first.summary), dateOfTable(table), folderOf(first)];
    // If the table's plans are in several folders, the missing one may be in any folder.
    const isSpread = table.some((plan) => folderOf(plan) !== folder);
    const broken = isSpread || game === null ? unknown[0] : (unknownIn.get(folder) ?? misplacedOf.get(game))?.[0];
    if (broken) return { other: nameOf(broken.file), why: 'unknown-game' };
    if (alone.length + mightHaveBeens.length === 0) return undefined;

    const id = idOfTable(table);
    const hasNoSeat = ({ summary }: { readonly summary: FileSummary }): boolean =>
      mayMatch(id, summary.id) && !table.some(({ player }) => summary.players.includes(player));
    const isThatDay = ({ summary }: { readonly summary: FileSummary }): boolean => mayMatch(summary.date, date);
    const settings = first.fingerprints?.game;
    // A single mistake may have separated it from the table: in its game or date, or else in its family or rules.
    const hasSlipInHeading = (plan: SeparatePlan): boolean => {
      const { summary, fingerprints } = plan;
      if (fingerprints && fingerprints.game !== settings) return false;
      if (isSpread || summary.folder === folder) return isThatDay(plan) || gameKeyOf(summary) === game;
      // From another folder it takes more: the table's own date or, with no dates, nearly its name.
      if (fingerprints === null || summary.date !== date) return false;
      return date !== null || (game !== null && summary.game !== null && mayBeOneName(summary.game, gameOf(table)));
    };
    const [sameGame, sameSettings] = [aloneOf(game, date), aloneWith(settings, date)];
    const unreadable = isSpread ? aloneWith(undefined, date) : [];
    const separated = [
      ...(id === undefined ? [] : (aloneById.get(id)?.slice(0, MOST_COMPARED) ?? [])),
      ...[...aloneIn(folder, date), ...sameSettings, ...sameGame, ...unreadable].filter(hasSlipInHeading),
      ...sameGame.filter(isThatDay),
    ].find(hasNoSeat);
    if (separated) return { other: separated.name, why: 'alone' };
    const solved = game === null ? undefined : solvedOf(game, date).filter(isThatDay).find(hasNoSeat);
    return solved && { other: nameOf(solved.summary.file), why: 'might-have-been' };
  };
}

/** Each warning with the plan at which it is shown. */
type PlanWarnings = (readonly [SeparatePlan, HomeWarning])[];

const gameOf = (table: PlanGroup): string | null => itemAt(table, 0).summary.game;

/** The numbers and single letters in a game's name. "Table 1" and "Table 2" differ on purpose, and are no typo. */
const numberingOf = memoize((game) => String(nameKey(game).match(/\d+|(?<!\p{L})(\p{L}|[ivx]+)(?!\p{L})/gu)));

function mayBeOneName(one: string | null, other: string | null): boolean {
  if (one === null || other === null) return one !== other;
  return numberingOf(one) === numberingOf(other) && nearest(one, [other]) !== undefined;
}

function mayBeOneTable(one: PlanGroup, other: PlanGroup): boolean {
  if (!mayMatch(idOfTable(one), idOfTable(other)) || !mayBeOneName(gameOf(one), gameOf(other))) return false;
  const dates = new Set([dateOfTable(one), dateOfTable(other)]);
  return (dates.size === 1 || dates.has(null)) && fitTogether([...one, ...other]);
}

/** The same typo in the `game` or `date` of two plans splits a table into two that both look complete. */
function splitTableWarnings(tables: readonly PlanGroup[]): PlanWarnings {
  const warningAt = (table: PlanGroup, match: PlanGroup): PlanWarnings[number] => [
    itemAt(table, 0),
    { code: 'near-games', other: itemAt(match, 0).name, path: ['game'] },
  ];
  return [...groupedBy(tables, (table) => folderOf(itemAt(table, 0))).values()].flatMap((folder) =>
    folder.flatMap((table, index) => {
      const match = folder
        .slice(Math.max(0, index - MOST_COMPARED), index)
        .find((other) => mayBeOneTable(table, other));
      return match ? [warningAt(table, match), warningAt(match, table)] : [];
    }),
  );
}

function tableWarnings(table: PlanGroup): PlanWarnings {
  const game = gameOf(table);
  const warnings: PlanWarnings = table.flatMap((plan) =>
    plan.copies.map((copy) => [plan, { code: 'copied-plan', copy }] as const),
  );
  const spellings = [...groupedBy(table, spellingOf).values()];
  if (spellings.length > 1) {
    const rarest = spellings.toSorted((one, other) => one.length - other.length).flat();
    const names = spellings.map((alike) => String(gameOf(alike)));
    warnings.push([itemAt(rarest, 0), { code: 'game-spellings', names, path: ['game'] }]);
  }
  const folders = [...groupedBy(table, folderOf).values()];
  const isOneDay = table.every(({ summary }) => summary.date !== null);
  const hasOneId = table.every(({ summary }) => summary.id !== undefined);
  const mayBeTwo = !hasOneId && (game === null || (!isOneDay && folders.every(({ length }) => length >= MIN_PLAYERS)));
  if (folders.length > 1 && mayBeTwo) warnings.push([itemAt(table, 0), { code: 'several-folders', game }]);
  for (const plan of table.filter(({ summary }) => summary.isNameless)) {
    const match = table.find(({ houseKey }) => houseKey === plan.houseKey) as SeparatePlan;
    if (match !== plan) warnings.push([plan, { code: 'same-house', other: match.name }]);
  }
  return warnings;
}

/** The files of one table. */
export interface TableFiles {
  /** Null for plans that name no game. Undefined for a file that is not grouped: a table, or an unreadable file. */
  readonly game: string | null | undefined;
  readonly files: readonly FileRef[];
  readonly date?: string | null;
  readonly missingPlan?: MissingPlan | undefined;
  /** For a lone plan, the table file that also holds it. */
  readonly partOf?: string | undefined;
  /** By the index of the file. */
  readonly warnings?: readonly (readonly HomeWarning[])[];
}

export interface Grouping {
  /** In the order of their first files. */
  readonly tables: readonly TableFiles[];
  readonly mightHaveBeens: number;
}

/** When to skip a plan that the solver wrote: always, or only if its player has a real house in the same game. */
export type SkipSolved = 'always' | 'beside-real';

/** Those of the solver's houses whose player has a real one in the same game. */
function besideReal(solved: readonly FileSummary[], summaries: readonly FileSummary[]): Set<FileSummary> {
  const seats = (solved.length > 0 ? summaries : []).flatMap((summary) =>
    summary.isMightHaveBeen ? [] : summary.players.map((player) => ({ summary, player })),
  );
  const seatsOf = candidateFinder(seats, ({ summary, player }) => `${gameKeyOf(summary)}\0${player}`);
  const hasReal = (own: FileSummary): boolean =>
    seatsOf(`${gameKeyOf(own)}\0${own.players[0]}`, own.date).some(({ summary }) => mayMatch(own.date, summary.date));
  return new Set(solved.filter(hasReal));
}

function misplacedAmong(unknown: readonly FileSummary[], summaries: readonly FileSummary[]): FileSummary[] {
  const named = unknown.filter(({ likelyGame }) => likelyGame !== null);
  const plans = named.length > 0 ? summaries.filter(({ kind }) => kind === 'plan') : [];
  const places = new Set(plans.map((plan) => `${plan.folder}\0${gameKeyOf(plan)}`));
  return named.filter(({ folder, likelyGame }) => !places.has(`${folder}\0${gameKeyOf({ game: likelyGame })}`));
}

/** Puts an unreadable file before the table that it makes incomplete, so that its errors are reported first. */
function causesFirst(tables: readonly TableFiles[]): TableFiles[] {
  const byName = new Map(
    tables.filter(({ game }) => game === undefined).map((own) => [nameOf(itemAt(own.files, 0)), own]),
  );
  return [...new Set(tables.flatMap((table) => [byName.get(table.missingPlan?.other ?? '') ?? table, table]))];
}

/** Sorts a batch's files into tables. The groups do not depend on the order of the files. */
export function groupIntoTables(
  summaries: readonly FileSummary[],
  fileSource: FileSource,
  skipping: SkipSolved,
): Grouping {
  const solved = summaries.filter(({ kind, isMightHaveBeen }) => kind === 'plan' && isMightHaveBeen);
  const redundant = besideReal(solved, summaries);
  const skipped = skipping === 'always' ? new Set(solved) : redundant;
  const tables = tablesOf(
    summaries.flatMap((summary, index) =>
      summary.kind === 'plan' && !skipped.has(summary) ? new SeparatePlan(summary, index, fileSource) : [],
    ),
  );
  const hasValidSize = ({ length }: PlanGroup): boolean => length >= MIN_PLAYERS && length <= MAX_PLAYERS;
  const validTables = tables.filter(hasValidSize);
  const unknown = summaries.filter(({ kind }) => kind === 'unknown');
  const alone = tables.filter(({ length }) => length < MIN_PLAYERS).flat();
  const tableFiles = tableFilesOf(alone, summaries, fileSource);
  const missingPlanOf = missingPlanFinder({
    unknown,
    misplaced: misplacedAmong(unknown, summaries),
    alone: alone.filter((plan) => !tableFiles.has(plan)),
    mightHaveBeens: [...skipped].filter((summary) => !redundant.has(summary)),
  });
  const warnings = groupedBy(
    [...validTables.flatMap(tableWarnings), ...splitTableWarnings(validTables)],
    ([plan]) => plan,
  );

  const byFirstFile = new Map(tables.map((table) => [itemAt(table, 0).index, table]));
  const groups = summaries.flatMap(({ kind, file, game, date }, index): TableFiles | [] => {
    if (kind !== 'plan') return { game: undefined, files: [file], date };
    const table = byFirstFile.get(index);
    if (table === undefined) return [];
    return {
      game,
      files: table.map(({ summary }) => summary.file),
      date: dateOfTable(table),
      missingPlan: hasValidSize(table) ? missingPlanOf(table) : undefined,
      partOf: tableFiles.get(itemAt(table, 0)),
      warnings: table.map((plan) => warnings.get(plan)?.map(([, warning]) => warning) ?? []),
    };
  });
  return { tables: causesFirst(groups), mightHaveBeens: skipped.size };
}
