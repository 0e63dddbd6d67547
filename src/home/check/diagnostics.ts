import type { Language } from '../../engine/language.js';
import type { Path } from '../../engine/result.js';
import { type Diagnostic, diagnosticsOf } from '../../shared/json/diagnostics.js';
import type { JsonFile } from '../../shared/json/file.js';
import { say } from '../../shared/text/grammar.js';
import type { HomeProblem, HomeWarning } from '../formats/problems.js';
import { HOME_ERRORS, WARNINGS } from '../formats/words.js';
import type { Violation } from '../rules/legality.js';
import { VIOLATIONS } from '../rules/legality.words.js';
import { builtRooms, type Plan, unusedPieces } from '../rules/plan.js';
import type { Piece } from '../rules/tile.js';

/** The problems of a set that the file names follow its own, each with its place in the set's file. */
export function errorDiagnostics(file: JsonFile, problems: readonly HomeProblem[], lang: Language): Diagnostic[] {
  const inSet = problems.flatMap((problem) =>
    problem.code === 'bad-set'
      ? errorDiagnostics(problem.file, problem.problems, lang).map((diagnostic) => ({
          file: problem.file.name,
          ...diagnostic,
        }))
      : [],
  );
  return [...diagnosticsOf(problems, (problem) => say(HOME_ERRORS[lang], problem), file.locate), ...inSet];
}

export function warningDiagnostics(file: JsonFile, warnings: readonly HomeWarning[], lang: Language): Diagnostic[] {
  return diagnosticsOf(warnings, (warning) => say(WARNINGS[lang], warning), file.locate);
}

function pathOfPiece(piece: Piece, plan: Plan): Path {
  if (piece.tile.origin === 'printed-hall') return ['plot', 'hall'];
  const built = (builtRooms(plan) as readonly Piece[]).indexOf(piece);
  return built >= 0 ? ['rooms', built] : ['unused', unusedPieces(plan).indexOf(piece)];
}

/** The place in its plan that a violation points to. */
function pathOfViolation(violation: Violation, plan: Plan): Path {
  if ('door' in violation) return ['doors', plan.doors?.indexOf(violation.door) ?? 0];
  const piece = violation.rooms.at(-1);
  return piece ? pathOfPiece(piece, plan) : ['rooms'];
}

/** `path` leads to the plan in its file. */
export function violationDiagnostic(
  violation: Violation,
  plan: Plan,
  file: JsonFile,
  path: Path,
  lang: Language,
): Diagnostic {
  const position = file.locate({ path: [...path, ...pathOfViolation(violation, plan)] });
  return { code: violation.code, message: say(VIOLATIONS[lang], violation), position };
}
