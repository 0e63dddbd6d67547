import type { Language } from '../../engine/language.js';
import { itemAt, sumOf } from '../../engine/lists.js';
import {
  type LeagueEntry,
  type LeagueGame,
  type Reason,
  reasonAt,
  unreadableEntry,
} from '../../shared/league/model.js';
import type { GameSource } from '../../shared/league/season.js';
import { thumbnailSvg } from '../art/house.js';
import { houseResults, tableDiagnostics } from '../check/results.js';
import { plansIn, type ReadFile } from '../formats/read-plan.js';
import { unusualRules } from '../rules/house-rules.words.js';
import { builtRooms } from '../rules/plan.js';
import { wishLinesOf } from '../rules/wishes.js';
import type { LegalVerdict } from '../solver/verdict.js';
import { isContender, judgeTable, mustRearrange, type Verdict } from '../solver/verdict.js';
import { gameFingerprint, houseFingerprint, nameOf } from '../tables/files.js';
import type { TableFiles } from '../tables/grouping.js';
import type { TablePlans } from '../tables/read.js';
import { TABLE_MESSAGES } from './words.js';

/** The points of the wishes that the players have yet to judge. */
function pointsAtStake({ plan }: LegalVerdict): number[] {
  return wishLinesOf(plan.family, plan.variant, plan.rules)
    .filter(({ id, wish, points }) => wish.form === 'judged' && plan.judged[id] === undefined && points !== 0)
    .map(({ points }) => points);
}

/** Whether the places stand however those wishes are judged. */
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

/** Why a table that could be formed does not count. */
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

function warningsIn(seated: readonly ReadFile[], verdicts: readonly Verdict[], lang: Language): Reason[] {
  const words = TABLE_MESSAGES[lang];
  const { file, contents } = itemAt(seated, 0);
  const warnings = new Map(houseResults(seated, verdicts, lang).map((house) => [house.file, house.warnings]));
  const nameless = contents.isTable && verdicts.find(({ plan }, seat) => plan.player === String(seat + 1));
  const isUnjudged = verdicts.filter(isContender).some((verdict) => pointsAtStake(verdict).length > 0);
  return [
    // The season itself leaves out a game in which a player has two seats.
    ...[...warnings].flatMap(([{ name }, notices]) =>
      notices.filter(({ code }) => code !== 'repeated-player').map((notice) => reasonAt(name, notice)),
    ),
    ...(nameless ? [reasonAt(file.name, { code: 'no-player', message: words.nameless(nameless.plan.player) })] : []),
    ...(isUnjudged ? [reasonAt(file.name, { code: 'unjudged-wishes', message: words.unjudged })] : []),
  ];
}

/** Apart, so that an entry with no pictures holds on to no house. */
function drawerOf(verdicts: readonly Verdict[], lang: Language): LeagueGame['draw'] {
  return (players) =>
    verdicts.map(({ plan }, finish) => ({ svg: thumbnailSvg(plan, itemAt(players, finish), lang), finish }));
}

/** What the league makes of one table. */
export function leagueEntry(table: TableFiles, seating: TablePlans, hasPictures: boolean, lang: Language): LeagueEntry {
  const source: GameSource = { files: table.files.map(nameOf), name: table.game ?? null, date: table.date ?? null };
  if ('problems' in seating) {
    const [notice] = tableDiagnostics(seating.problems, lang);
    if (notice === undefined) return unreadableEntry(source, lang);
    const { code, message } = notice.position ? reasonAt('', notice) : notice;
    return { status: 'left-out', game: source, reason: { code, message, exit: 'badInput' } };
  }
  const { seated } = seating;
  const { contents } = itemAt(seated, 0);
  const game = { ...source, name: contents.game };
  const plans = plansIn(seated);
  const verdicts = judgeTable(plans);
  const obstacle = reasonToLeaveOut(seated, verdicts, lang);
  if (obstacle) return { status: 'left-out', game, reason: obstacle };
  const finishes = verdicts.map((verdict, seat) => ({
    player: verdict.plan.player,
    place: Number(verdict.place),
    points: isContender(verdict) ? verdict.sheet.total : 0,
    isForfeited: !isContender(verdict),
    fingerprint: houseFingerprint(itemAt(plans, seat)),
  }));
  const draw = hasPictures ? drawerOf(verdicts, lang) : undefined;
  const houseRules = unusualRules(itemAt(plans, 0).rules, lang);
  const doubts = warningsIn(seated, verdicts, lang);
  return {
    status: 'played',
    game: { ...game, fingerprint: gameFingerprint(contents), finishes, houseRules, draw },
    warnings: doubts,
  };
}

/** A file that may be another table's missing plan is no game of its own, and that table's cause names it. */
export function withoutMissingPlans(entries: readonly LeagueEntry[], tables: readonly TableFiles[]): LeagueEntry[] {
  const absent = new Set(tables.flatMap(({ missingPlan: absentee }) => absentee?.other ?? []));
  return entries.filter(({ status, game }) => status === 'played' || !game.files.every((file) => absent.has(file)));
}
