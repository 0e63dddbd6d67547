import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { type Race, raceOf } from '../art/race.js';
import { type NamedPlayer, namedPlayer, type Offer } from '../play/model.js';
import { type MatchView, scoredRound } from '../play/view.js';
import { moveNotes } from '../replay/round.model.js';
import type { Card, Reason } from '../rules/card.js';
import type { Game, RoundResult } from '../rules/game.js';
import type { Score } from '../rules/scoring.js';
import { type Figure, type FigureMove, moveFigure, type Trail } from '../rules/trail.js';
import { reasonIn } from '../rules/words.js';
import { bestLine, callOf, effectText, linesThatCount, remarkOn } from '../score/model.js';
import { RESULT_WORDS } from './words.js';

// A round's scores: what each pose got and why, and the figures' moves as an animation.

/** What one card did to a score. */
export interface CardEffect {
  readonly card: Card;
  readonly effect: string;
  readonly tone: 'gain' | 'loss' | 'factor';
  readonly counts: boolean;
  readonly reason: string;
  /** Of a two-handed card, it names only the hands that scored. */
  readonly shortReason: string;
}

export interface ScoreModel {
  readonly score: Score;
  /** "rabbit +10" */
  readonly call: string;
  /** In the order of the sum: points by pile, and then what multiplies them all. A bush has none. */
  readonly effects: readonly CardEffect[];
  /** What the cards that count do not explain. */
  readonly remark: string;
}

function scoringHandsOnly(reason: Reason): Reason {
  return reason.code === 'hands' ? { ...reason, hands: reason.hands.filter(({ isMet }) => isMet) } : reason;
}

export function scoreModel(score: Score, lang: Language): ScoreModel {
  const counting = linesThatCount(score);
  const lines = score.lines.toSorted((first, second) => Number(first.factor !== 1) - Number(second.factor !== 1));
  const effects = (score.pose === 'bush' ? [] : lines).map(
    (line): CardEffect => ({
      card: line.card,
      effect: effectText(line),
      tone: line.factor !== 1 ? 'factor' : line.points < 0 ? 'loss' : 'gain',
      counts: counting.includes(line),
      reason: reasonIn(lang, line.reason),
      shortReason: reasonIn(lang, scoringHandsOnly(line.reason)),
    }),
  );
  return { score, call: callOf(score, { lang }), effects, remark: remarkOn(score, lang) };
}

const POSE_MS = 1100;
const REST_MS = 450;
const HOP_MS = 180;
/** A long move hops faster, so that nobody waits. */
const LONGEST_MOVE_MS = 1200;

/** One moment of the animation. */
export interface Frame {
  /** Whose score is being played out, by the scoring order. Null once all have moved. */
  readonly turn: number | null;
  readonly trail: Trail;
  readonly aloft: readonly Figure[];
  /** The figures' moves that belong to this moment and have begun. */
  readonly moves: readonly FigureMove[];
  /** How long it stays. The last has 0, and stays for good. */
  readonly ms: number;
}

/** The animation speeds up along with a poem that is read faster than this. */
const FULL_LENGTH_PACE = 2000;

export function msAt({ ms }: Frame, pace: number): number {
  return ms * Math.min(1, pace / FULL_LENGTH_PACE);
}

/** A jump and a landing for each space. */
function hopsOf(move: FigureMove, before: Trail): Omit<Frame, 'turn' | 'moves'>[] {
  const spaces = Math.abs(move.to - move.from);
  const hops = Math.min(spaces, 15);
  const ms = Math.min(HOP_MS, LONGEST_MOVE_MS / hops) / 2;
  return range(hops).flatMap((hop) => {
    const by = Math.sign(move.by) * Math.round(((hop + 1) * spaces) / hops);
    const { trail } = moveFigure(before, move, by, move.cause);
    return [
      { trail, aloft: [move], ms },
      { trail, aloft: [], ms: hop + 1 < hops ? ms : REST_MS },
    ];
  });
}

/** Each pose is shown, then its figure hops and the narrator's after it. Those who catch up hop together. */
export function framesOf(round: RoundResult): Frame[] {
  const frames: Frame[] = [];
  let trail = round.before;
  for (const [turn, { player }] of round.scores.entries()) {
    const own = round.moves.filter(({ cause, ...figure }) =>
      cause === 'pose' ? figure.player === player : cause === 'bet' && round.bet === player,
    );
    frames.push({ turn, trail, aloft: [], moves: [], ms: POSE_MS });
    for (const [index, move] of own.entries()) {
      frames.push(...hopsOf(move, trail).map((hop) => ({ ...hop, turn, moves: own.slice(0, index + 1) })));
      trail = move.trail;
    }
  }
  const late = round.moves.filter(({ cause }) => cause === 'catch-up');
  return [
    ...frames,
    { turn: null, trail, aloft: [], moves: late, ms: REST_MS },
    { turn: null, trail: round.trail, aloft: late, moves: late, ms: HOP_MS },
    { turn: null, trail: round.trail, aloft: [], moves: round.moves, ms: 0 },
  ];
}

export interface ScoreRow extends NamedPlayer, ScoreModel {}

export interface RoundModel {
  readonly game: Game;
  readonly round: RoundResult;
  /** In scoring order. */
  readonly rows: readonly ScoreRow[];
  /** The best poses, in the codes that are typed at a terminal. */
  readonly best: string;
  /** What the scores alone do not tell: the bet, the ends of the trail, the catch-up. */
  readonly notes: readonly string[];
  readonly frames: readonly Frame[];
  readonly momentAt: (frame: Frame) => { readonly race: Race; readonly notes: readonly string[] };
}

export function roundModel(game: Game, round: RoundResult, lang: Language): RoundModel {
  return {
    game,
    round,
    rows: round.scores.map((score) => ({ ...namedPlayer(game, score.player), ...scoreModel(score, lang) })),
    best: bestLine(round.cards, round.level, { lang }),
    notes: moveNotes(game, round, round.moves, { lang }),
    frames: framesOf(round),
    momentAt: ({ trail, moves }) => ({
      race: raceOf(game, { present: round.present, trail }),
      notes: moveNotes(game, round, moves, { lang }),
    }),
  };
}

export interface ResultsModel extends RoundModel {
  readonly next: Offer;
  /** The podium comes next. */
  readonly isLast: boolean;
}

export function resultsModel(view: MatchView, lang: Language): ResultsModel {
  const words = RESULT_WORDS[lang];
  const isLast = !view.isTrial && view.round + 1 >= view.roundCount;
  const label = view.isTrial ? words.startGame : isLast ? words.toPodium : words.nextRound;
  return { ...roundModel(view.game, scoredRound(view), lang), next: { label, action: { move: 'next' } }, isLast };
}
