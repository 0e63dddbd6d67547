import type { JsonFile } from '../../common/formats/json-file.js';
import { type Notice, noticesOf } from '../../common/views/notices.js';
import { say } from '../../common/words/catalogue.js';
import type { Language } from '../../engine/language.js';
import type { Path } from '../../engine/problems.js';
import type { HomeProblem, HomeWarning } from '../formats/faults.js';
import { builtRooms, type Plan, unusedPieces } from '../rules/plan.js';
import type { Piece } from '../rules/tile.js';
import type { Violation } from '../rules/violations.js';
import { DOUBTS, HOME_FAULTS } from '../words/faults.js';
import { VIOLATIONS } from '../words/violations.js';

/** The problems of a set that the file names follow its own, each with its place in the set's file. */
export function errorNotices(file: JsonFile, problems: readonly HomeProblem[], lang: Language): Notice[] {
  const inSet = problems.flatMap((problem) =>
    problem.code === 'bad-set'
      ? errorNotices(problem.file, problem.problems, lang).map((notice) => ({ ...notice, file: problem.file.name }))
      : [],
  );
  return [...noticesOf(problems, (problem) => say(HOME_FAULTS[lang], problem), file.locate), ...inSet];
}

export function warningNotices(file: JsonFile, warnings: readonly HomeWarning[], lang: Language): Notice[] {
  return noticesOf(warnings, (warning) => say(DOUBTS[lang], warning), file.locate);
}

function pathOfPiece(piece: Piece, plan: Plan): Path {
  if (piece.tile.origin === 'printed-hall') return ['plot', 'hall'];
  const built = (builtRooms(plan) as readonly Piece[]).indexOf(piece);
  return built >= 0 ? ['rooms', built] : ['unused', unusedPieces(plan).indexOf(piece)];
}

/** Where in its plan a violation is mended. */
function pathOfViolation(violation: Violation, plan: Plan): Path {
  if ('door' in violation) return ['doors', plan.doors?.indexOf(violation.door) ?? 0];
  const piece = violation.rooms.at(-1);
  return piece ? pathOfPiece(piece, plan) : ['rooms'];
}

/** `path` leads to the plan in its file. */
export function violationNotice(violation: Violation, plan: Plan, file: JsonFile, path: Path, lang: Language): Notice {
  const position = file.locate({ path: [...path, ...pathOfViolation(violation, plan)] });
  return { code: violation.code, message: say(VIOLATIONS[lang], violation), position };
}
