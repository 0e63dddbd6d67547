import type { Match, Phase } from './match.js';
import type { Action } from './moves.js';

/** What decides the kinds of move that can be made. A view has it too, so screens and pages ask the rules. */
type Stage = Pick<Match, 'phase' | 'isTrial' | 'cards' | 'poses' | 'game'>;
type Test = (stage: Stage) => boolean;

const during =
  (...phases: readonly Phase[]): Test =>
  ({ phase }) =>
    phases.includes(phase);

/** With a box nobody tells us when the poem starts, so a round has not begun until something is entered. */
const isBeforeRound: Test = ({ phase, cards, poses }) =>
  phase === 'bet' || phase === 'ready' || (phase === 'pose' && [...cards, ...poses].every((entry) => entry === null));

const isBetweenRounds: Test = (stage) =>
  !stage.isTrial && (isBeforeRound(stage) || during('scores', 'half-time')(stage));

const always: Test = () => true;

const OFFERED: Readonly<Record<Action['move'], Test>> = {
  bet: during('bet'),
  start: during('ready'),
  pause: during('reading'),
  resume: during('reading'),
  pace: always,
  pose: always,
  card: always,
  next: (stage) => stage.isTrial || during('scores', 'lesson')(stage),
  level: during('half-time'),
  redeal: (stage) => during('reading', 'pose', 'card', 'scores')(stage) && !isBeforeRound(stage),
  join: isBetweenRounds,
  leave: isBetweenRounds,
  end: ({ phase, game }) => phase !== 'over' && game.rounds.length > 0,
  lesson: (stage) => stage.phase === 'lesson' || isBeforeRound(stage),
  trial: during('lesson'),
};

export function isOffered(move: Action['move'], stage: Stage): boolean {
  return OFFERED[move](stage);
}

const MENU_CHOICES = ['redeal', 'join', 'leave', 'lesson', 'next', 'end'] as const;
export type MenuChoice = (typeof MENU_CHOICES)[number];

/** What the table can do now besides playing on. `next` skips the trial round. */
export function menuChoicesOf(stage: Stage): MenuChoice[] {
  return MENU_CHOICES.filter((choice) => (choice === 'next' ? stage.isTrial : isOffered(choice, stage)));
}
