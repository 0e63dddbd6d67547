import { Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { BadInput } from '../../platform/cli/exit.js';
import { isRegularFile, readTextFile } from '../../platform/files/read.js';
import { placeText } from '../../shared/json/diagnostics.js';
import { jsonFileOf } from '../../shared/json/file.js';
import { printable, say } from '../../shared/text/grammar.js';
import { errorDiagnostics } from '../check/diagnostics.js';
import { PRESET_WORDS, parseRules, readRulesFile } from '../formats/house-rules.js';
import { HOME_ERRORS } from '../formats/words.js';
import { type HouseRules, PRESET_NAMES } from '../rules/house-rules.js';
import { RULES_HELP } from './words.js';

/** A preset's name is never a file, and a path that is missing is reported as a file. */
function namesFile(typed: string): boolean {
  if (PRESET_WORDS.find(typed)) return false;
  return isRegularFile(typed) || /\.json$/i.test(typed) || (!typed.includes('=') && /[/\\]/.test(typed));
}

function rulesInFile(path: string, lang: Language): HouseRules {
  const file = jsonFileOf(path, readTextFile(path));
  const rules = file.json.ok ? readRulesFile(file.json.value) : file.json;
  if (rules.ok) return rules.value;
  const diagnostics = errorDiagnostics(file, rules.problems, lang);
  throw new BadInput(diagnostics.map(({ position, message }) => `${placeText(path, position)}: ${message}`).join('\n'));
}

/** A preset, changes after commas, or the path of a file. */
export function chosenRules(typed: string, lang: Language): HouseRules {
  if (namesFile(typed)) return rulesInFile(typed, lang);
  const rules = parseRules(typed);
  if (rules.ok) return rules.value;
  const lines = rules.problems.map((problem) => {
    const message = say(HOME_ERRORS[lang], problem);
    return problem.code === 'unknown-rules' ? message : `${printable(problem.source)}: ${message}`;
  });
  throw new BadInput(lines.join('\n'));
}

/** `use` is what the command does with them: puts them in place of its files' rules, or has none to replace. */
export function rulesOption(
  lang: Language,
  use: 'replace' | 'choose' = 'choose',
): Option<'--rules <rules>', undefined, undefined, HouseRules> {
  const option = new Option('--rules <rules>', RULES_HELP[lang].option[use]);
  option.argChoices = [...PRESET_NAMES];
  return option.argParser((typed) => chosenRules(typed, lang));
}
