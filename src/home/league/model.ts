import type { Language } from '../../engine/language.js';
import { itemAt, sumOf } from '../../engine/lists.js';
import { nameKey, nearest } from '../../engine/spelling.js';
import { partialJson } from '../../shared/json/file.js';
import { fieldOf } from '../../shared/json/parse.js';
import { type GameSource, idOf } from '../../shared/league/games.js';
import {
  type LeagueEntry,
  type LeagueGame,
  leftOut,
  type Reason,
  reasonAt,
  unreadableEntry,
} from '../../shared/league/model.js';
import { SEASON_MESSAGES } from '../../shared/league/words.js';
import { say } from '../../shared/text/grammar.js';
import { thumbnailSvg } from '../art/house.js';
import { houseResults, tableDiagnostics } from '../check/results.js';
import { type HomeFile, plansIn, type ReadFile } from '../formats/read-plan.js';
import { unusualRules } from '../rules/house-rules.words.js';
import { builtRooms } from '../rules/plan.js';
import { wishLinesOf } from '../rules/wishes.js';
import type { LegalVerdict } from '../solver/verdict.js';
import { isContender, judgeTable, mustRearrange, type Verdict } from '../solver/verdict.js';
import { gameFingerprint, layoutFingerprint, nameOf } from '../tables/files.js';
import { COPY_MARK, type TableFiles } from '../tables/grouping.js';
import type { TablePlans } from '../tables/read.js';
import { BEST_HOUSE, TABLE_MESSAGES } from './words.js';

/** The points of the wishes that the players have yet to judge. */
function pointsAtStake({ plan }: LegalVerdict): number[] {
  return wishLinesOf(plan.family, plan.variant, plan.rules)
    .filter(({ id, wish, points }) => wish.form === 'judged' && plan.judged[id] === undefined && points !== 0)
    .map(({ points }) => points);
}

/** Whether the places stay the same however those wishes are judged. */
function arePlacesSettled(verdicts: readonly LegalVerdict[]): boolean {
  const spans = verdicts.map((verdict) => {
    const stakes = pointsAtStake(verdict);
    const { total } = verdict.sheet;
    return {
      least: total + sumOf(stakes, (points) => Math.min(0, points)),
      most: total + sumOf(stakes, (points) => Math.max(0, points)),
    };
  });
  return spans.every((one) =>
    spans.every(
      (other) =>
        one === other ||
        (one.least === one.most && other.least === other.most) ||
        one.most < other.least ||
        other.most < one.least,
    ),
  );
}

/** Why a table that could be read does not count. */
function reasonToLeaveOut(
  seated: readonly ReadFile[],
  verdicts: readonly Verdict[],
  lang: Language,
): Reason | undefined {
  const words = TABLE_MESSAGES[lang];
  const warnings = seated.flatMap(({ contents }) => contents.warnings);
  const builders = verdicts.filter(mustRearrange).map(({ plan }) => plan.player);
  const contenders = verdicts.filter(isContender);
  if (warnings.some(({ code }) => code === 'unfinished-game')) return { code: 'unfinished', message: words.unfinished };
  if (warnings.some((warning) => warning.code === 'several-folders' && warning.game === null)) {
    return { code: 'several-folders', message: words.severalFolders };
  }
  if (builders.length > 0) {
    const isUnbuilt = verdicts.every(({ plan }) => builtRooms(plan).length === 0);
    return { code: 'illegal-house', message: isUnbuilt ? words.unbuilt : words.illegal(builders), exit: 'refused' };
  }
  if (contenders.length === 0) return { code: 'all-forfeited', message: words.allForfeited };
  return arePlacesSettled(contenders) ? undefined : { code: 'unjudged-wishes', message: words.undecided };
}

/** A copy of a separate plan whose player was corrected would sit at the table beside its original. */
function renamedCopyAmong(seated: readonly ReadFile[], layouts: readonly string[], lang: Language): Reason | undefined {
  const stemOf = ({ file }: ReadFile): string => nameKey(file.name.replace(/\.json$/i, '')).replace(COPY_MARK, '');
  const playerOf = ({ contents }: ReadFile): string => itemAt(contents.houses, 0).plan.player;
  const isRenamed = (one: ReadFile, other: ReadFile): boolean => {
    const [first, second] = [nameKey(playerOf(one)), nameKey(playerOf(other))];
    const isTypo = nearest(first, [second]) !== undefined && !/\d/.test(first + second);
    return first !== second && (isTypo || stemOf(one) === stemOf(other));
  };
  for (const [seat, plan] of seated.entries()) {
    const twin = seated.find(
      (other, index) => index < seat && layouts[index] === layouts[seat] && isRenamed(plan, other),
    );
    if (twin)
      return { code: 'conflicting-copies', message: TABLE_MESSAGES[lang].renamed(twin.file.name, plan.file.name) };
  }
  return undefined;
}

function warningsIn(seated: readonly ReadFile[], verdicts: readonly Verdict[], lang: Language): Reason[] {
  const words = TABLE_MESSAGES[lang];
  const { file, contents } = itemAt(seated, 0);
  const warnings = new Map(houseResults(seated, verdicts, lang).map((house) => [house.file, house.warnings]));
  const nameless = contents.isTable && verdicts.find(({ plan }, seat) => plan.player === String(seat + 1));
  const isUnjudged = verdicts.filter(isContender).some((verdict) => pointsAtStake(verdict).length > 0);
  return [
    // A repeated player is reported by `seasonOf`, which leaves the game out.
    ...[...warnings].flatMap(([{ name }, diagnostics]) =>
      diagnostics.filter(({ code }) => code !== 'repeated-player').map((diagnostic) => reasonAt(name, diagnostic)),
    ),
    ...(nameless ? [reasonAt(file.name, { code: 'no-player', message: words.nameless(nameless.plan.player) })] : []),
    ...(isUnjudged ? [reasonAt(file.name, { code: 'unjudged-wishes', message: words.unjudged })] : []),
  ];
}

/** A separate function, so that an entry without pictures keeps no house in memory. */
function pictureDrawer(verdicts: readonly Verdict[], lang: Language): LeagueGame['draw'] {
  return (finishes, parts) =>
    finishes.map(({ player, seat }, finish) => ({
      svg: thumbnailSvg(itemAt(verdicts, seat).plan, player, lang, parts),
      own: { finish, titleAsBest: BEST_HOUSE[lang] },
    }));
}

function isBotAt({ play }: HomeFile, seat: number): boolean {
  const seats = fieldOf(play, 'seats');
  return Array.isArray(seats) && Boolean(fieldOf(seats[seat], 'bot'));
}

/** The league's entry for one table. */
export function leagueEntry(
  table: TableFiles,
  plansRead: TablePlans,
  hasPictures: boolean,
  lang: Language,
): LeagueEntry {
  const source: GameSource = { files: table.files.map(nameOf), name: table.game ?? null, date: table.date ?? null };
  if (table.partOf !== undefined) {
    const original = { ...source, files: [table.partOf] };
    const copy = { code: 'copied-game', game: source, original, isPart: true } as const;
    return leftOut(source, copy.code, say(SEASON_MESSAGES[lang], copy));
  }
  if ('problems' in plansRead) {
    const [diagnostic] = tableDiagnostics(plansRead.problems, lang);
    if (diagnostic === undefined) return unreadableEntry(source, lang);
    const { code, message } = diagnostic.position ? reasonAt('', diagnostic) : diagnostic;
    return { status: 'left-out', game: source, reason: { code, message, exit: 'badInput' } };
  }
  const { seated } = plansRead;
  const { contents } = itemAt(seated, 0);
  const game = { ...source, name: contents.game };
  const plans = plansIn(seated);
  const verdicts = judgeTable(plans);
  const layouts = plans.map(layoutFingerprint);
  const reason = renamedCopyAmong(seated, layouts, lang) ?? reasonToLeaveOut(seated, verdicts, lang);
  if (reason) return { status: 'left-out', game, reason };
  const finishes = verdicts.map((verdict, seat) => ({
    player: verdict.plan.player,
    place: Number(verdict.place),
    points: isContender(verdict) ? verdict.sheet.total : 0,
    isForfeited: !isContender(verdict),
    adjustments: isContender(verdict) ? verdict.plan.adjustments : undefined,
    isBot: isBotAt(contents, seat),
    seat,
    plays: [itemAt(layouts, seat)],
  }));
  const id = seated.map(({ file }) => idOf(partialJson(file))).find(Boolean);
  const draw = hasPictures ? pictureDrawer(verdicts, lang) : undefined;
  const houseRules = unusualRules(itemAt(plans, 0).rules, lang);
  const warnings = warningsIn(seated, verdicts, lang);
  return {
    status: 'played',
    game: { ...game, id, rounds: [gameFingerprint(contents)], finishes, houseRules, draw },
    warnings,
  };
}

/** Drops the entry of a file that may be another table's missing plan, since that table's message already names it. */
export function withoutMissingPlans(entries: readonly LeagueEntry[], tables: readonly TableFiles[]): LeagueEntry[] {
  const missing = new Set(tables.flatMap(({ missingPlan }) => missingPlan?.other ?? []));
  return entries.filter(({ status, game }) => status === 'played' || !game.files.every((file) => missing.has(file)));
}
