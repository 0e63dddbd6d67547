import type { JsonFile } from '../../common/formats/json-file.js';
import type { Notice } from '../../common/views/notices.js';
import type { Language } from '../../engine/language.js';
import { nameKey } from '../../engine/spelling.js';
import { eachJsonFile, readJsonFile } from '../../terminal/batch.js';
import { isRegularFile } from '../../terminal/read-file.js';
import { isRepeatedPlayer } from '../formats/doubts.js';
import type { HomeProblem } from '../formats/faults.js';
import type { ReadFile } from '../formats/read-plan.js';
import { disagreement, gameOfPlan } from '../formats/seating.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/plan.js';
import { errorNotices } from '../views/notices.js';
import { openPlan } from './open-plan.js';

/** The files of one table. Only their names are kept, but for those that cannot be read a second time. */
export interface Gathering {
  /** Undefined for a file that stands alone. */
  readonly game: string | null | undefined;
  readonly files: (string | JsonFile)[];
}

export function nameOf(file: string | JsonFile): string {
  return typeof file === 'string' ? file : file.name;
}

/** A first pass over the files, since a game's plans may lie anywhere among them. */
export async function gatherTables(names: readonly string[], lang: Language): Promise<Gathering[]> {
  const tables: Gathering[] = [];
  const byGame = new Map<string | null, Gathering>();
  await eachJsonFile(names, lang, (file) => {
    const game = gameOfPlan(file);
    const key = game && nameKey(game);
    const table = (key === undefined ? undefined : byGame.get(key)) ?? { game, files: [] };
    if (table.files.length === 0) tables.push(table);
    if (key !== undefined) byGame.set(key, table);
    table.files.push(isRegularFile(file.name) ? file.name : file);
  });
  return tables;
}

/** Plans that can be scored together; else why not, which is nothing when their files' own errors say it all. */
export type Seating = { readonly seated: readonly ReadFile[] } | { readonly errors: readonly Notice[] };

function withRepeatsNoted(read: ReadFile, earlier: readonly ReadFile[]): ReadFile {
  const plan = read.contents.houses[0]?.plan;
  if (
    !plan ||
    !isRepeatedPlayer(
      plan,
      earlier.flatMap(({ contents }) => contents.houses),
    )
  )
    return read;
  const warning = { code: 'repeated-player', player: plan.player, path: ['player'] } as const;
  return { ...read, contents: { ...read.contents, warnings: [...read.contents.warnings, warning] } };
}

export async function seatTable(
  { game, files }: Gathering,
  lang: Language,
  onBadFile: (file: JsonFile, errors: readonly Notice[]) => void,
): Promise<Seating> {
  const seated: ReadFile[] = [];
  const badNames: string[] = [];
  for (const entry of files) {
    const file = typeof entry === 'string' ? await readJsonFile(entry) : entry;
    const opened = openPlan(file);
    if (opened.ok && seated.length < MAX_PLAYERS)
      seated.push(withRepeatsNoted({ file, contents: opened.value }, seated));
    if (opened.ok) continue;
    badNames.push(file.name);
    onBadFile(file, errorNotices(file, opened.problems, lang));
  }
  const [first] = seated;
  if (first === undefined) return { errors: [] };
  if (game === undefined) return { seated };

  const refuse = ({ file }: ReadFile, problem: HomeProblem): Notice[] =>
    errorNotices(file, [problem], lang).map((notice) => ({ ...notice, file: file.name }));
  if (files.length < MIN_PLAYERS || files.length > MAX_PLAYERS) {
    return { errors: refuse(first, { code: 'table-size', plans: files.length, game }) };
  }
  const errors = [
    ...badNames.flatMap((other) => refuse(first, { code: 'table-incomplete', other, why: 'unreadable' })),
    ...seated.flatMap((read) => {
      const key = disagreement(first.contents, read.contents);
      return key ? refuse(read, { code: 'table-disagrees', key, other: first.file.name, path: [key] }) : [];
    }),
  ];
  return errors.length > 0 ? { errors } : { seated };
}
