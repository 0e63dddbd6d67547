import { Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { asArgument, suggestedCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { reportUnreadable, tell } from '../../platform/cli/output.js';
import { errorDiagnostics } from '../check/diagnostics.js';
import { openSet } from '../check/open-plan.command.js';
import type { SetInUse } from '../formats/problems.js';
import { STANDARD_SET } from '../formats/set.js';
import type { Variant } from '../rules/plan.js';
import { faultsOf } from './faults.js';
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

/** Names the pieces of a user's set that cannot work, and the command that says why. */
export function warnOfFaults(set: SetInUse, variant: Variant, lang: Language): void {
  if (set.source === undefined) return;
  const codes = faultsOf(set, variant).flatMap(({ piece, isCertain }) => (isCertain ? String(piece.code) : []));
  const options = ['--set', asArgument(String(set.name)), ...(variant === 'full' ? [] : ['--variant', variant])];
  const check = suggestedCommand(['home', 'balance', ...options, '--games', '0']);
  if (codes.length > 0) tell(SET_WORDS[lang].faults([...new Set(codes)], check), lang);
}
