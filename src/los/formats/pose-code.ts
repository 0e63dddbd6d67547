import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { nearest, wordKey } from '../../engine/spelling.js';
import { type Pose, poseOf, SHAPES, type Shape } from '../rules/pose.js';
import type { CodeProblem } from './faults.js';
import { LETTERS, type ScanError, Scanner, scanHand } from './scanner.js';

export const BUSH_WORDS = ['bush', 'křoví'];
const ANIMAL_WORDS = ['moose', 'rabbit', 'los', 'zajic', 'zajicek'];
const TONGUE_WORDS = ['t', 'tongue', 'j', 'jazyk'];
/** A value, or a word that only cards have. */
const LIKE_A_CARD = /[:+\-−–x×]\s*\d|^\s*(flip|hunter|lovec|±|\+-)\s*$/i;

export function poseCode(pose: Pose): string {
  return pose === 'bush' ? pose : `${pose.left}/${pose.right}${pose.hasTongue ? '+T' : ''}`;
}

function scanShape(scanner: Scanner): Result<Shape | null, ScanError> {
  const start = scanner.at;
  if (scanner.peek(/rx/iy)) return scanner.fail({ code: 'open-hand' }, start + 1);
  const hand = scanHand(scanner);
  if (!hand.ok) return hand;
  if (hand.value === null) return ok(null);
  const shape = SHAPES.find((known) => known === hand.value);
  return shape ? ok(shape) : scanner.fail({ code: 'open-hand' }, start + hand.value.indexOf('x'));
}

function scanPose(scanner: Scanner): Result<Pose, ScanError> {
  scanner.skipSpace();
  const left = scanShape(scanner);
  if (!left.ok) return left;
  if (!scanner.take(/\s*\/\s*/y) && scanner.peek(/\s+\S/y)) return scanner.fail({ code: 'slash-missing' });
  const right = scanShape(scanner);
  if (!right.ok) return right;
  scanner.skipSpace();
  const end = scanner.at;
  const rest = scanner.peek(/.*/sy).trim();
  scanner.take(/\+\s*/y);
  const hasTongue = TONGUE_WORDS.includes(scanner.take(LETTERS).toLowerCase());
  scanner.skipSpace();
  if (rest !== '' && !(hasTongue && scanner.isAtEnd)) return scanner.fail({ code: 'after-pose', found: rest }, end);
  return ok(poseOf(left.value, right.value, hasTongue));
}

/** A letter's fault is the better advice only when the text is not plainly something else. */
function likeliest(typed: string, stumble: ScanError): ScanError {
  if (LIKE_A_CARD.test(typed)) return { slip: { code: 'card-as-pose' }, at: 0 };
  if (ANIMAL_WORDS.includes(wordKey(typed))) return { slip: { code: 'animal-as-pose' }, at: 0 };
  if (/^\s*[xk]\s*$/i.test(typed)) return { slip: { code: 'letter-as-bush' }, at: 0 };
  const meant = /^[bcsfrko][udtsnvb]([bcsfrko/]|$)/i.test(typed) ? undefined : nearest(typed, BUSH_WORDS);
  return meant === undefined ? stumble : { slip: { code: 'word', found: typed, meant }, at: 0 };
}

/** A mistyped code is a problem and never a bush: a typo must not cost a player points. */
export function parsePose(typed: string): Result<Pose, CodeProblem> {
  if (BUSH_WORDS.some((word) => wordKey(word) === wordKey(typed))) return ok('bush');
  const pose = scanPose(new Scanner(typed));
  if (pose.ok) return pose;
  const { slip, at } = likeliest(typed, itemAt(pose.problems, 0));
  return fail({ code: 'bad-pose', typed, slip, position: { line: 1, column: at + 1 } });
}
