import { Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { BadInput } from '../../platform/cli/exit.js';
import { reportUnreadable } from '../../platform/cli/output.js';
import { errorDiagnostics } from '../check/diagnostics.js';
import { openSet } from '../check/open-plan.command.js';
import type { SetInUse } from '../formats/problems.js';
import { STANDARD_SET } from '../formats/set.js';
import { SET_HELP, SET_WORDS } from './words.js';

export function setOption(lang: Language): Option<'--set <file>'> {
  return new Option('--set <file>', SET_HELP[lang].set);
}

/** The set that `--set` names, or undefined once it has been said what is wrong with its file. */
export function chosenSet(
  flags: { readonly set?: string; readonly json?: true },
  lang: Language,
): SetInUse | undefined {
  const { set: name = STANDARD_SET, json } = flags;
  const set = openSet(name);
  if (set.ok) return set.value;
  const [fault] = set.problems;
  if (fault?.code !== 'bad-set') {
    const message = SET_WORDS[lang].noSetFile(name);
    if (!json) throw new BadInput(message);
    reportUnreadable(name, [{ code: 'unknown-set', message }], { lang, json });
  } else reportUnreadable(fault.file.name, errorDiagnostics(fault.file, fault.problems, lang), { lang, json });
  return undefined;
}
