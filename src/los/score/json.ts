import type { Language } from '../../engine/language.js';
import { cardCode, poseCode } from '../formats/codes.js';
import type { PoseEntry } from '../formats/entries.js';
import type { Card } from '../rules/card.js';
import { type Animal, type Level, poseAt } from '../rules/pose.js';
import { type Score, scoreAllPoses, scorePose } from '../rules/scoring.js';
import { reasonIn } from '../rules/words.js';

export interface PoseJson {
  readonly pose: string;
  readonly animal: Animal | 'bush';
  readonly points: number;
}

export interface CardLineJson {
  readonly card: string;
  readonly points: number;
  readonly factor: number;
  readonly why: string;
}

export interface PlayerScoreJson extends PoseJson {
  readonly name: string | null;
  readonly lines: readonly CardLineJson[];
}

/** What `los score --json` prints. */
export interface ScoreJson {
  readonly cards: readonly string[];
  readonly players: readonly PlayerScoreJson[];
}

/** What `los best --json` prints. */
export interface BestJson {
  readonly cards: readonly string[];
  readonly poses: readonly PoseJson[];
}

export function poseJson({ pose, animal, points }: Score): PoseJson {
  return { pose: poseCode(pose), animal, points };
}

export function scoreJson(
  entries: readonly PoseEntry[],
  cards: readonly Card[],
  level: Level,
  lang: Language,
): ScoreJson {
  const players = entries.map(({ name, pose }) => {
    const score = scorePose(poseAt(level, pose), cards);
    const lines = score.lines.map(({ card, points, factor, reason }) => ({
      card: cardCode(card),
      points,
      factor,
      why: reasonIn(lang, reason),
    }));
    return { name, ...poseJson(score), lines };
  });
  return { cards: cards.map(cardCode), players };
}

export function bestJson(cards: readonly Card[], level: Level): BestJson {
  return { cards: cards.map(cardCode), poses: scoreAllPoses(level, cards).map(poseJson) };
}
