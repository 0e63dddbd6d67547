import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { totalOf } from '../../engine/scoring.js';
import { capitalised, printable } from '../../shared/text/grammar.js';
import { withRoomNames } from '../art/room-names.js';
import { EDITOR_WORDS } from '../build/words.js';
import { REPORT_WORDS } from '../check/words.js';
import { type Extras, nameAt, type OfferedAction, takenBackNotes } from '../play/model.js';
import type { Action } from '../play/rulebook/moves.js';
import type { View } from '../play/rulebook/view.js';
import type { Client } from '../rules/family.js';
import type { HouseRules } from '../rules/house-rules.js';
import { rulesLine } from '../rules/house-rules.words.js';
import type { PlanWithDoors } from '../rules/plan.js';
import { type Line, longestLines, type Sheet } from '../rules/scoring.js';
import { askedBy, foundFor, LINE_TITLES, lineTitle } from '../rules/scoring.words.js';
import type { Room } from '../rules/tile.js';
import { wishText } from '../rules/wishes.words.js';
import type { Improvement } from '../solver/improvements.js';
import { isLegal, judgeTable, type LegalVerdict, ranked, type Verdict } from '../solver/verdict.js';
import type { Review } from './review.js';
import { changeText, RESULTS_WORDS, REVIEW_WORDS } from './words.js';

// What the end of a game shows and offers: the judged wishes, the scoring line by line, the results and each house's review.

export interface JudgingModel {
  readonly question: string;
  readonly client: Client;
  readonly wish: string;
  readonly house: PlanWithDoors;
  readonly yes: OfferedAction;
  readonly no: OfferedAction;
}

/** A wish that only the players can judge. Anyone gives the table's answer. */
export function judgingModel(view: View, lang: Language): JudgingModel {
  const { seat, line, house } = view.question as NonNullable<View['question']>;
  const { yes, no } = EDITOR_WORDS[lang].keys;
  const answer = (holds: boolean): Action => ({ move: 'judge', seat, line: line.id, holds });
  return {
    question: RESULTS_WORDS[lang].judge(nameAt(view, seat)),
    client: line.client,
    wish: capitalised(`${line.isDislike ? `${LINE_TITLES[lang].dislike}: ` : ''}${wishText(line.wish, lang)}`),
    house,
    yes: { label: yes, action: answer(true) },
    no: { label: no, action: answer(false) },
  };
}

function housesOf({ result }: View): readonly PlanWithDoors[] {
  return result?.houses ?? [];
}

/** Their reasons call the rooms by name. */
function verdictsOf(houses: readonly PlanWithDoors[], lang: Language): Verdict[] {
  return judgeTable(houses.map((house) => withRoomNames(house, lang)));
}

/** By seat. Empty if a bot could build nothing legal, which takes a set with tiles that fit nowhere. */
export function scoredVerdicts(view: View, lang: Language): readonly LegalVerdict[] {
  const verdicts = verdictsOf(housesOf(view), lang);
  return verdicts.every(isLegal) ? verdicts : [];
}

function totalText(verdict: Verdict, lang: Language): string {
  return isLegal(verdict) ? EDITOR_WORDS[lang].points(verdict.sheet.total) : REPORT_WORDS[lang].statuses.illegal;
}

/** Nobody needs to hear that a house escapes the penalty for having no kitchen. */
export function isWorthTelling({ id, points }: Line): boolean {
  return points !== 0 || !id.startsWith('no-');
}

/** One line of the score sheets, for all houses. */
export interface ScoringStep {
  readonly title: string;
  /** What the line asks for. */
  readonly asked: string;
  /** Whose wish it is, if anyone's. */
  readonly client: Client | undefined;
  /** By seat. `found` says why the house has the line or not, and `total` counts up to this line. */
  readonly scores: readonly {
    readonly name: string;
    readonly house: PlanWithDoors;
    readonly points: number | null;
    readonly found: string;
    readonly total: number;
  }[];
}

export function scoringSteps(view: View, lang: Language): ScoringStep[] {
  const sheets = scoredVerdicts(view, lang).map(({ sheet }) => sheet.lines);
  return longestLines(sheets).flatMap((line, index) => {
    const lines = sheets.map((sheet) => sheet[index]);
    if (!lines.some((own) => own && isWorthTelling(own))) return [];
    return {
      title: lineTitle(line, lang),
      asked: askedBy(line, view.rules, lang),
      client: line.reason.code === 'wish' ? line.reason.client : undefined,
      scores: lines.map((own, seat) => ({
        name: nameAt(view, seat),
        house: itemAt(housesOf(view), seat),
        points: own ? own.points : 0,
        found: own ? foundFor(own, lang) : '',
        total: totalOf(itemAt(sheets, seat).slice(0, index + 1)),
      })),
    };
  });
}

export interface RankingRow {
  readonly seat: number;
  readonly name: string;
  readonly house: PlanWithDoors;
  readonly place: string;
  readonly isWinner: boolean;
  readonly total: string;
  /** What the same tiles could have scored, once that is known. */
  readonly best: string | undefined;
}

export interface ResultsModel {
  /** False if a house is illegal, and so nobody has a place. */
  readonly isScored: boolean;
  readonly headline: string;
  /** The winner first. */
  readonly ranking: readonly RankingRow[];
  /** The small print. */
  readonly notes: readonly string[];
}

function headlineOf(verdicts: readonly Verdict[], lang: Language): string {
  const words = REPORT_WORDS[lang];
  const namesOf = (some: readonly Verdict[]): string[] => some.map(({ plan }) => printable(plan.player));
  if (!verdicts.every(isLegal)) return words.tableIllegal(namesOf(verdicts.filter((verdict) => !isLegal(verdict))));
  const winners = verdicts.filter(({ place }) => place === 1);
  return words.winners(namesOf(winners), itemAt(winners, 0).sheet.total);
}

export function resultsModel(view: View, extras: Extras, lang: Language): ResultsModel {
  const words = RESULTS_WORDS[lang];
  const verdicts = verdictsOf(housesOf(view), lang);
  const ranking = ranked(verdicts).map((seat) => {
    const verdict = itemAt(verdicts, seat);
    const review = extras.reviews[seat];
    return {
      seat,
      name: nameAt(view, seat),
      house: itemAt(housesOf(view), seat),
      place: verdict.place === null ? '–' : `${verdict.place}.`,
      isWinner: verdict.place === 1,
      total: totalText(verdict, lang),
      best: review ? words.bestWas(EDITOR_WORDS[lang].points(review.best.total)) : undefined,
    };
  });
  return {
    isScored: verdicts.every(isLegal),
    headline: headlineOf(verdicts, lang),
    ranking,
    notes: [
      ...takenBackNotes(view, extras, lang),
      rulesLine(view.rules, lang),
      words.seed(printable(view.result?.seed ?? '')),
    ],
  };
}

/** One of the houses that a review compares. */
export interface Alternative {
  readonly title: string;
  readonly house: PlanWithDoors;
  readonly gain: number;
  /** The room that was changed, where it stands afterwards. */
  readonly changedRoom?: Room | undefined;
}

function changedRoom({ plan, change }: Improvement): Room | undefined {
  if (change.code === 'doors') return undefined;
  const { id } = change.code === 'replace' ? change.other : change.piece;
  return plan.rooms.find((room) => room.id === id);
}

function betterHouses({ total, best, improvements }: Review, lang: Language): Alternative[] {
  const changed = improvements.map((improvement) => ({
    title: changeText(improvement.change, lang),
    house: improvement.plan,
    gain: improvement.gain,
    changedRoom: changedRoom(improvement),
  }));
  const title = REVIEW_WORDS[lang].best[best.isProven ? 'proven' : 'unproven'];
  return best.total > total ? [...changed, { title, house: best.plan, gain: best.total - total }] : changed;
}

/** What is known of the best house. */
function proofText(review: Review | null | undefined, lang: Language): string {
  const words = REVIEW_WORDS[lang];
  if (!review) return words.searching;
  const { total, best } = review;
  if (best.total > total) return `${best.isProven ? words.proven : words.unproven(best.bound)} ${words.practise}`;
  return best.isProven ? words.perfect : words.noneFound;
}

export interface ChangedLine {
  readonly title: string;
  readonly asked: string;
  readonly gain: number;
}

/** The lines that another house would have scored otherwise at the same table. */
export function changedLines(built: Sheet, other: Sheet, rules: HouseRules, lang: Language): ChangedLine[] {
  return other.lines.flatMap((line, index) => {
    const gain = Number(line.points) - Number(itemAt(built.lines, index).points);
    return gain === 0 ? [] : { title: lineTitle(line, lang), asked: askedBy(line, rules, lang), gain };
  });
}

export interface ReviewModel {
  readonly title: string;
  /** The house as built, and then each that would have scored more, the best last. */
  readonly alternatives: readonly Alternative[];
  /** This and the next four are about the chosen one. */
  readonly shown: Alternative;
  readonly verdict: Verdict;
  readonly total: string;
  readonly changes: readonly ChangedLine[];
  readonly proof: string | undefined;
  /** Only with paper tiles, whose house may have been entered wrongly. */
  readonly correct: OfferedAction | undefined;
}

/** One seat's house. `chosen` is an index into the alternatives. */
export function reviewModel(view: View, extras: Extras, seat: number, chosen: number, lang: Language): ReviewModel {
  const words = REVIEW_WORDS[lang];
  const houses = housesOf(view);
  const review = extras.reviews[seat];
  const built = itemAt(verdictsOf(houses, lang), seat);
  const asBuilt = { title: `${words.asBuilt}: ${totalText(built, lang)}`, house: itemAt(houses, seat), gain: 0 };
  const alternatives = [asBuilt, ...(review ? betterHouses(review, lang) : [])];
  const shown = alternatives[chosen] ?? asBuilt;
  const verdict = shown === asBuilt ? built : itemAt(verdictsOf(houses.with(seat, shown.house), lang), seat);
  return {
    title: seat === view.own?.seat ? words.youCouldHave : words.couldHave(nameAt(view, seat)),
    alternatives,
    shown,
    verdict,
    total: totalText(verdict, lang),
    changes: isLegal(built) && isLegal(verdict) ? changedLines(built.sheet, verdict.sheet, view.rules, lang) : [],
    proof: built.place !== null && shown === alternatives.at(-1) ? proofText(review, lang) : undefined,
    correct: view.isBox
      ? { label: words.correct, action: { move: 'reopen', seat }, warning: words.reopens(nameAt(view, seat)) }
      : undefined,
  };
}

/** How long the pages show each line of the scoring. */
export const LINE_MS = 4000;

/** Where the scoring stands. Pages work out the line from the game's clock, so all show the same one. */
export interface Cue {
  readonly step: number;
  /** When that step began; null while it is held. */
  readonly since: number | null;
}

export function cueAt(step: number, isRunning: boolean, now: number): Cue {
  return { step, since: isRunning ? now : null };
}

/** Milliseconds for which the cue has run. A page's clock may be a little behind the host's. */
export function timeRun({ since }: Cue, now: number): number {
  return since === null ? 0 : Math.max(0, now - since);
}

export function stepAt(cue: Cue, now: number): number {
  return cue.step + Math.floor(timeRun(cue, now) / LINE_MS);
}
