import { jsonFileOf } from '../../common/formats/json-file.js';
import { jsonFileText } from '../../common/formats/write-json.js';
import type { Diagnostic } from '../../common/views/notices.js';
import type { Language } from '../../engine/language.js';
import { ok, type Result } from '../../engine/result.js';
import { dataPath } from '../../terminal/data-folder.js';
import { isRegularFile, readTextFile } from '../../terminal/read-file.js';
import { saveFile } from '../../terminal/write-file.js';
import { bestsJson, type PersonalBest, readBests } from '../formats/personal-best.js';
import { worded } from '../views/judge.js';
import { PRACTICE_WORDS } from '../words/practice.js';

export const bestsPath = (): string => dataPath('los-practice.json');

export function loadBests(lang: Language): Result<readonly PersonalBest[], Diagnostic> {
  if (!isRegularFile(bestsPath())) return ok([]);
  const file = jsonFileOf(bestsPath(), readTextFile(bestsPath()));
  return worded(file.json.ok ? readBests(file.json.value) : file.json, file, lang);
}

/** Gives the cause of a failure. The file is read anew, since another window may have added to it, and a damaged one is left alone. */
export function saveBest(best: PersonalBest, lang: Language): string | undefined {
  const bests = loadBests(lang);
  if (!bests.ok) return PRACTICE_WORDS[lang].damaged;
  const saved = saveFile(bestsPath(), jsonFileText(bestsJson(bests.value, best)));
  return saved.ok ? undefined : saved.problems.join();
}
