import { type Estimate, USUAL_RISK } from '../../shared/statistics.js';
import { clientJson } from '../formats/client.js';
import { plotJson, tileJson } from '../formats/notation.js';
import type { BoxEntry } from '../rules/own-box.js';
import type { GameSet } from '../rules/plan.js';
import { type SetFault, slotOf } from '../set/faults.js';
import { type GameRecord, keyOf, type Terms } from './games.js';
import {
  changeOf,
  estimateOf,
  MEASURES_OF,
  type MeasureName,
  PARTS,
  type Part,
  type Subject,
  subjectsOf,
} from './measures.js';

// What the games show: each subject's figures, the outliers among them, and what differs from the extended set.

interface Limit {
  readonly part: Part;
  readonly measure: MeasureName;
  readonly above?: number;
  readonly below?: number;
}

/** About as far as the pieces of `standard-1` go. An outlier's whole interval lies beyond one. */
const LIMITS = {
  'strong-plot': { part: 'plots', measure: 'lead', above: 1 },
  'weak-plot': { part: 'plots', measure: 'lead', below: -1 },
  'strong-seat': { part: 'seats', measure: 'lead', above: 1 },
  'weak-seat': { part: 'seats', measure: 'lead', below: -1 },
  'free-wish': { part: 'wishes', measure: 'byAccident', above: 0.8 },
  'unmet-wish': { part: 'wishes', measure: 'metAtAll', below: 0.04 },
  'hard-wish': { part: 'wishes', measure: 'met', below: 0.1 },
  'idle-dislike': { part: 'dislikes', measure: 'byAccident', above: 0.9 },
  'hard-dislike': { part: 'dislikes', measure: 'avoided', below: 0.25 },
  'strong-tile': { part: 'tiles', measure: 'worth', above: 2 },
  'weak-tile': { part: 'tiles', measure: 'worth', below: -2 },
  'unbuilt-tile': { part: 'tiles', measure: 'built', below: 0.3 },
} as const satisfies Record<string, Limit>;

export interface Finding {
  readonly code: keyof typeof LIMITS;
  readonly subject: Subject;
  readonly measure: MeasureName;
  readonly estimate: Estimate;
}

export interface Row {
  readonly subject: Subject;
  /** In the order of `MEASURES_OF`. */
  readonly estimates: readonly (Estimate | null)[];
}

export interface Change {
  readonly subject: Subject;
  readonly measure: MeasureName;
  readonly before: Estimate;
  readonly after: Estimate;
  readonly difference: Estimate;
  /** Too large for chance, even among so many figures. */
  readonly isClear: boolean;
}

export interface Comparison extends Readonly<Record<'added' | 'replaced' | 'removed', readonly BoxEntry[]>> {
  /** The clear ones first, then the others of the replaced pieces. */
  readonly changes: readonly Change[];
}

export interface Report {
  readonly rows: readonly Row[];
  readonly findings: readonly Finding[];
  readonly comparison: Comparison | undefined;
}

export interface PlayedSet {
  readonly set: GameSet;
  readonly games: readonly GameRecord[];
}

export function pieceOf(subject: Subject): BoxEntry | undefined {
  if (subject.part === 'plots') return subject.plot;
  if (subject.part === 'tiles') return subject.tile;
  return 'line' in subject ? subject.line.client : undefined;
}

/** The parts share the risk of any false finding equally, so that a few plots are not drowned by many tiles. */
function riskAmong(subjects: readonly Subject[], part: Part): number {
  const figures = subjects.filter((subject) => subject.part === part).length * MEASURES_OF[part].length;
  return USUAL_RISK / PARTS.length / figures;
}

/** The furthest beyond its limit first. */
function findingsIn(part: Part, subjects: readonly Subject[], games: readonly GameRecord[]): Finding[] {
  const risk = riskAmong(subjects, part);
  const limits = (Object.entries(LIMITS) as [Finding['code'], Limit][]).filter(([, limit]) => limit.part === part);
  const findings = limits
    .flatMap(([code, { measure, above = Infinity, below = -Infinity }]) =>
      subjects.flatMap((subject) => {
        const strict = subject.part === part && estimateOf(subject, measure, games, risk);
        const excess = strict ? Math.max(strict.low - above, below - strict.high) : 0;
        return excess > 0 ? { code, subject, measure, excess } : [];
      }),
    )
    .sort((one, other) => other.excess - one.excess)
    .map(({ excess, ...found }) => ({
      ...found,
      estimate: estimateOf(found.subject, found.measure, games) as Estimate,
    }));
  const [worst] = findings;
  if (part !== 'plots' || worst === undefined) return findings;
  // One weak plot makes all the others look strong, so they are judged again without it.
  const rest = games.map((game) => ({ ...game, seats: game.seats.filter(({ plot }) => plot !== worst.subject.key) }));
  return [worst, ...findingsIn(part, subjects, rest)];
}

/** Every piece as its file would spell it, by its part and code. */
function spelledOut({ tiles, plots, clients }: GameSet): Map<string, { piece: BoxEntry; text: string }> {
  const entry = (part: string, piece: BoxEntry, json: object): [string, { piece: BoxEntry; text: string }] => [
    `${part} ${keyOf(piece)}`,
    { piece, text: JSON.stringify({ ...json, code: undefined }) },
  ];
  return new Map([
    ...tiles.map((tile) => entry('tile', tile, tileJson(tile))),
    ...plots.map((plot) => entry('plot', plot, plotJson(plot))),
    ...clients.map((client) => entry('client', client, clientJson(client))),
  ]);
}

function comparisonOf(subjects: readonly Subject[], own: PlayedSet, base: PlayedSet): Comparison {
  const [old, now] = [spelledOut(base.set), spelledOut(own.set)];
  const replaced = [...now].flatMap(([key, { piece, text }]) => ((old.get(key)?.text ?? text) === text ? [] : piece));
  const runs = [base.games, own.games] as const;
  const changes = subjects.flatMap((subject) =>
    MEASURES_OF[subject.part].flatMap((measure): Change[] => {
      const [before, after] = runs.map((games) => estimateOf(subject, measure, games));
      const difference = changeOf(subject, measure, runs);
      const strict = changeOf(subject, measure, runs, riskAmong(subjects, subject.part));
      if (!before || !after || !difference || !strict) return [];
      const isClear = strict.low > 0 || strict.high < 0;
      const isEdited = replaced.some((piece) => piece === pieceOf(subject));
      const isShown = isClear || (isEdited && difference.value !== 0 && measure === MEASURES_OF[subject.part][0]);
      return isShown ? [{ subject, measure, before, after, difference, isClear }] : [];
    }),
  );
  return {
    added: [...now].flatMap(([key, { piece }]) => (old.has(key) ? [] : piece)),
    replaced,
    removed: [...old].flatMap(([key, { piece }]) => (now.has(key) ? [] : piece)),
    changes: changes.sort((one, other) => Number(other.isClear) - Number(one.isClear)),
  };
}

function isAbout({ piece, slot }: SetFault, subject: Subject): boolean {
  return piece === pieceOf(subject) && slot === ('line' in subject ? slotOf(subject.line) : undefined);
}

/** A subject is named once, and not at all if a certain fault has named it. */
export function reportOf(
  own: PlayedSet,
  base: PlayedSet | undefined,
  terms: Terms,
  faults: readonly SetFault[],
): Report {
  const subjects = subjectsOf(own.set, terms);
  return {
    rows: subjects.map((subject) => ({
      subject,
      estimates: MEASURES_OF[subject.part].map((measure) => estimateOf(subject, measure, own.games)),
    })),
    findings: PARTS.flatMap((part) => findingsIn(part, subjects, own.games)).filter(
      ({ subject }, at, all) =>
        all.findIndex((first) => first.subject === subject) === at &&
        !faults.some((fault) => fault.isCertain && isAbout(fault, subject)),
    ),
    comparison: base && comparisonOf(subjects, own, base),
  };
}
