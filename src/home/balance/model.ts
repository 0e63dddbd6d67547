import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { diagnosticJson } from '../../shared/json/diagnostics.js';
import type { Estimate } from '../../shared/statistics.js';
import { estimateText, type FigureStyle, figureText, intervalText } from '../../shared/text/figures.js';
import { capitalised, printable } from '../../shared/text/grammar.js';
import { plotTitle, roomName } from '../art/words.js';
import type { SetInUse } from '../formats/problems.js';
import { changesIn } from '../rules/house-rules.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { VARIANT_NAMES } from '../rules/names.words.js';
import type { BoxEntry } from '../rules/own-box.js';
import { wishText } from '../rules/wishes.words.js';
import { type SetFault, slotOf } from '../set/faults.js';
import { type FaultDiagnostic, faultDiagnostic } from '../set/faults.words.js';
import type { Terms } from './games.js';
import { MEASURES, MEASURES_OF, type MeasureName, PARTS, type Part, type Subject } from './measures.js';
import { type Change, type Comparison, type Finding, pieceOf, type Report, type Row } from './report.js';
import { BALANCE_WORDS } from './words.js';

// A run in words and figures, which the terminal and the page only draw, and the same as JSON.

/** The rest are only marked in their tables. */
const MOST_FINDINGS = 8;
/** With fewer, only a gross imbalance shows. */
const ENOUGH_GAMES = 100;

export interface Run {
  readonly set: SetInUse;
  readonly terms: Terms;
  readonly faults: readonly SetFault[];
  readonly games: number;
  readonly isInterrupted: boolean;
  /** Undefined without games. */
  readonly report: Report | undefined;
}

export interface Cell {
  readonly estimate: Estimate;
  readonly figure: string;
  readonly interval: string;
  readonly isOutlier: boolean;
}

export interface Section {
  readonly part: Part;
  readonly title: string;
  readonly key: string;
  readonly columns: readonly (FigureStyle & { readonly title: string })[];
  readonly rows: readonly { readonly name: string; readonly cells: readonly (Cell | undefined)[] }[];
}

export interface Passage {
  readonly title: string;
  readonly sentences: readonly { readonly text: string; readonly isMarked: boolean }[];
}

export interface ReportModel {
  readonly facts: string;
  readonly rules: string;
  /** The outliers, then what has changed. */
  readonly passages: readonly Passage[];
  readonly sections: readonly Section[];
}

export interface CheckModel {
  readonly file: string;
  readonly title: string;
  readonly warnings: readonly FaultDiagnostic[];
  readonly notes: readonly FaultDiagnostic[];
}

export function checkModel(set: SetInUse, faults: readonly SetFault[], lang: Language): CheckModel {
  const those = (isCertain: boolean): FaultDiagnostic[] =>
    faults.filter((fault) => fault.isCertain === isCertain).map((fault) => faultDiagnostic(fault, set, lang));
  const warnings = those(true);
  return { file: String(set.name), title: BALANCE_WORDS[lang].checked(warnings.length), warnings, notes: those(false) };
}

function nameOf(subject: Subject, lang: Language): string {
  const words = BALANCE_WORDS[lang];
  const code = printable(pieceOf(subject)?.code ?? '');
  if (subject.part === 'houses') return words.everyHouse;
  if (subject.part === 'seats') return words.seat(subject.seat + 1);
  if (subject.part === 'plots') return plotTitle(subject.plot, lang);
  if (subject.part === 'tiles')
    return `${code}: ${roomName(subject.tile, lang)}, ${subject.tile.width}×${subject.tile.depth}`;
  return `${code}: ${wishText(subject.line.wish, lang)}`;
}

function findingText({ code, subject, measure, estimate }: Finding, lang: Language): string {
  return BALANCE_WORDS[lang].findings[code](nameOf(subject, lang), estimateText(estimate, MEASURES[measure], lang));
}

function changeText({ subject, measure, before, after, difference, isClear }: Change, lang: Language): string {
  const words = BALANCE_WORDS[lang];
  const style = MEASURES[measure];
  const moved = [before, after].map(({ value }) => figureText(value, style, lang)).join(' → ');
  const by = estimateText(difference, { ...style, isSigned: true }, lang);
  return words.change(nameOf(subject, lang), words.measures[measure], moved, by, isClear);
}

const plain = (text: string): Passage['sentences'][number] => ({ text, isMarked: false });
const codesOf = (pieces: readonly BoxEntry[]): string[] => pieces.map(({ code }) => String(code));

function findingsPassage(findings: readonly Finding[], games: number, lang: Language): Passage {
  const words = BALANCE_WORDS[lang];
  const more = findings.length - MOST_FINDINGS;
  return {
    title: words.outliers,
    sentences: [
      ...findings.slice(0, MOST_FINDINGS).map((finding) => ({ text: findingText(finding, lang), isMarked: true })),
      ...(more > 0 ? [plain(words.moreOutliers(more))] : []),
      ...(findings.length === 0 ? [plain(words.noOutliers)] : []),
      ...(games < ENOUGH_GAMES ? [plain(words.fewGames)] : []),
    ],
  };
}

function comparisonPassage(comparison: Comparison, base: string, lang: Language): Passage {
  const words = BALANCE_WORDS[lang];
  const { changes } = comparison;
  const edits = (['replaced', 'added', 'removed'] as const)
    .filter((edit) => comparison[edit].length > 0)
    .map((edit) => `${words.edits[edit]}: ${codesOf(comparison[edit]).map(printable).join(', ')}.`);
  return {
    title: words.against(printable(base)),
    sentences: [
      plain(edits.join(' ') || words.samePieces),
      ...(changes.some(({ isClear }) => isClear) ? [] : [plain(words.noChange)]),
      ...changes.map((change) => ({ text: changeText(change, lang), isMarked: change.isClear })),
    ],
  };
}

function sectionOf(part: Part, { rows, findings }: Report, lang: Language): Section {
  const words = BALANCE_WORDS[lang];
  const measures = MEASURES_OF[part];
  const rankOf = ({ estimates }: Row): number => (part === 'seats' ? 0 : (estimates[0]?.value ?? -Number.MAX_VALUE));
  const columnOf = ({ measure }: Finding): MeasureName => (measures.includes(measure) ? measure : itemAt(measures, 0));
  const cellOf = (subject: Subject, measure: MeasureName, estimate: Estimate): Cell => ({
    estimate,
    figure: figureText(estimate.value, MEASURES[measure], lang),
    interval: intervalText(estimate, MEASURES[measure], lang),
    isOutlier: findings.some((finding) => finding.subject === subject && columnOf(finding) === measure),
  });
  return {
    part,
    ...words.parts[part],
    columns: measures.map((measure) => ({ ...MEASURES[measure], title: words.measures[measure] })),
    rows: rows
      .filter(({ subject }) => subject.part === part)
      .sort((one, other) => rankOf(other) - rankOf(one))
      .map(({ subject, estimates }) => ({
        name: capitalised(nameOf(subject, lang)),
        cells: estimates.map((estimate, at) =>
          estimate ? cellOf(subject, itemAt(measures, at), estimate) : undefined,
        ),
      })),
  };
}

export function reportModel(
  { set, terms, games, isInterrupted, report }: Run,
  lang: Language,
): ReportModel | undefined {
  if (report === undefined) return undefined;
  const { findings, comparison } = report;
  const variant = VARIANT_NAMES[lang][terms.variant];
  return {
    facts: BALANCE_WORDS[lang].facts(games, isInterrupted, terms.bots, variant, printable(terms.seed)),
    rules: rulesLine(terms.rules, lang),
    passages: [
      findingsPassage(findings, games, lang),
      ...(comparison ? [comparisonPassage(comparison, String(set.source?.base?.name), lang)] : []),
    ],
    sections: PARTS.map((part) => sectionOf(part, report, lang)).filter(({ rows }) => rows.length > 0),
  };
}

function subjectJson(subject: Subject): object {
  if (subject.part === 'seats') return { seat: subject.seat + 1 };
  return { piece: pieceOf(subject)?.code, slot: 'line' in subject ? slotOf(subject.line) : undefined };
}

function estimateJson(estimate: Estimate | null | undefined): Estimate | null {
  const rounded = (value: number): number => Number(value.toFixed(4));
  return estimate ? { value: rounded(estimate.value), low: rounded(estimate.low), high: rounded(estimate.high) } : null;
}

function rowJson({ subject, estimates }: Row): object {
  const figures = MEASURES_OF[subject.part].map((measure, at) => [measure, estimateJson(estimates[at])]);
  return { ...subjectJson(subject), ...Object.fromEntries(figures) };
}

function comparisonJson({ added, replaced, removed, changes }: Comparison, base: string | undefined): object {
  return {
    base,
    added: codesOf(added),
    replaced: codesOf(replaced),
    removed: codesOf(removed),
    changes: changes.map(({ subject, measure, before, after, difference, isClear }) => ({
      ...subjectJson(subject),
      measure,
      before: estimateJson(before),
      after: estimateJson(after),
      difference: estimateJson(difference),
      clear: isClear,
    })),
  };
}

export function runJson({ set, terms, faults, games, isInterrupted, report }: Run, lang: Language): object {
  const { warnings, notes } = checkModel(set, faults, lang);
  const faultJson = (fault: FaultDiagnostic): object => ({ piece: fault.piece, ...diagnosticJson(fault) });
  const { rows = [], findings = [], comparison } = report ?? {};
  const rowsOf = (part: Part): object[] => rows.filter(({ subject }) => subject.part === part).map(rowJson);
  return {
    set: set.name,
    ...terms,
    rules: changesIn(terms.rules),
    games,
    interrupted: isInterrupted,
    warnings: warnings.map(faultJson),
    notes: notes.map(faultJson),
    findings: findings.map((finding) => ({
      code: finding.code,
      ...subjectJson(finding.subject),
      message: findingText(finding, lang),
    })),
    comparison: comparison ? comparisonJson(comparison, set.source?.base?.name) : null,
    ...Object.fromEntries(PARTS.map((part) => [part, rowsOf(part)])),
    houses: rowsOf('houses')[0] ?? null,
  };
}
