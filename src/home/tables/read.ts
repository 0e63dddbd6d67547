import { itemAt } from '../../engine/lists.js';
import type { JsonFile } from '../../shared/json/file.js';
import type { HomeProblem, HomeWarning } from '../formats/problems.js';
import { isRepeatedPlayer, type ReadFile } from '../formats/read-plan.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/plan.js';
import { type FileSource, SHARED_KEYS, sharedSettings } from './files.js';
import type { TableFiles } from './grouping.js';

/** Why a table cannot be formed, and the file at which to report it. */
export interface TableProblem {
  readonly file: JsonFile;
  readonly problem: HomeProblem;
}

/** Plans that can be scored together; or why they cannot be. There are no problems here if no file could be read. */
export type TablePlans = { readonly seated: readonly ReadFile[] } | { readonly problems: readonly TableProblem[] };

function withWarnings(read: ReadFile, earlier: readonly ReadFile[], known: readonly HomeWarning[] = []): ReadFile {
  const { contents } = read;
  const { plan } = itemAt(contents.houses, 0);
  const warnings = [...contents.warnings, ...known];
  const others = earlier.flatMap((other) => other.contents.houses);
  if (isRepeatedPlayer(plan, others)) warnings.push({ code: 'repeated-player', player: plan.player, path: ['player'] });
  return { ...read, contents: { ...contents, warnings } };
}

function disagreements(first: ReadFile, others: readonly ReadFile[]): TableProblem[] {
  const settings = sharedSettings(first.contents);
  return others.flatMap(({ file, contents }) => {
    const own = sharedSettings(contents);
    const key = SHARED_KEYS.find((shared) => own[shared] !== settings[shared]);
    return key ? [{ file, problem: { code: 'table-disagrees', key, other: first.file.name, path: [key] } }] : [];
  });
}

/** Reads a table's files. Those that cannot be read are passed to `onBadFile` one at a time, and not kept. */
export function readTable(
  { game, files, missingPlan, warnings }: TableFiles,
  fileSource: FileSource,
  onBadFile: (file: JsonFile, problems: readonly HomeProblem[]) => void,
): TablePlans {
  const seated: ReadFile[] = [];
  const badNames: string[] = [];
  for (const [index, ref] of files.entries()) {
    const file = fileSource.fetch(ref);
    const opened = fileSource.open(file);
    if (!opened.ok) {
      badNames.push(file.name);
      onBadFile(file, opened.problems);
    } else if (seated.length < MAX_PLAYERS) {
      seated.push(withWarnings({ file, contents: opened.value }, seated, warnings?.[index]));
    }
  }
  const [first, ...others] = seated;
  if (first === undefined) return { problems: [] };
  if (game === undefined) return { seated };

  const { file } = first;
  if (files.length < MIN_PLAYERS || files.length > MAX_PLAYERS) {
    return { problems: [{ file, problem: { code: 'table-size', plans: files.length, game } }] };
  }
  const missingPlans = [
    ...badNames.map((other) => ({ other, why: 'unreadable' }) as const),
    ...(missingPlan ? [missingPlan] : []),
  ];
  const problems = [
    ...missingPlans.map((missing): TableProblem => ({ file, problem: { code: 'table-incomplete', ...missing } })),
    ...disagreements(first, others),
  ];
  return problems.length > 0 ? { problems } : { seated };
}
