import type { Language } from '../../engine/language.js';
import { nameKey } from '../../engine/spelling.js';
import { today } from '../../platform/cli/calendar.js';
import { pathFrom, pathIn } from '../../platform/files/paths.js';
import { isRegularFile } from '../../platform/files/read.js';
import { saveOrStop } from '../../platform/files/write.js';
import { jsonFileText } from '../../shared/json/write.js';
import { BadInput } from '../../terminal/exit.js';
import { isStandardSet } from '../content/sets.js';
import type { SetInUse } from '../formats/reading.js';
import { planJson } from '../formats/write-plan.js';
import { emptyPlan } from '../rules/edits.js';
import type { DealtGame } from '../views/set-lists.js';
import { SET_WORDS } from '../words/set.js';

const LONGEST_STEM = 40;

/** A name as it can stand in a file's name on any system. */
function stemFor(name: string): string {
  const words = nameKey(name).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return [...words.join('-')].slice(0, LONGEST_STEM).join('');
}

/** Writes a plan with no rooms for each player, all in one `game`, and returns the paths. It replaces no file. */
export function writeStarterPlans(
  deal: DealtGame,
  game: string,
  set: SetInUse,
  folder: string,
  lang: Language,
): string[] {
  const words = SET_WORDS[lang];
  const files = new Map<string, string>();
  const date = today();
  for (const { name, plot } of deal.seats) {
    if (name === undefined) throw new BadInput(words.namesNeeded);
    const path = pathIn(folder, `${stemFor(name)}.json`);
    if (stemFor(name) === '' || files.has(path)) throw new BadInput(words.badName(name));
    if (isRegularFile(path)) throw new BadInput(words.exists(path));
    const setName = set.name === undefined || isStandardSet(set.name) ? set.name : pathFrom(path, set.name);
    const plan = emptyPlan({
      player: name,
      variant: deal.variant,
      rules: deal.rules,
      plot,
      family: deal.family,
      unused: null,
    });
    files.set(path, jsonFileText(planJson(plan, { game, date, set: { ...set, name: setName } })));
  }
  for (const [path, text] of files) saveOrStop(path, text, lang);
  return [...files.keys()];
}
