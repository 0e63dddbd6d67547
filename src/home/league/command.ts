import type { Language } from '../../engine/language.js';
import { eachInTurn } from '../../platform/cli/batch.js';
import type { ReadEntries } from '../../platform/cli/standings.js';
import type { LeagueEntry } from '../../shared/league/model.js';
import { errorDiagnostics } from '../check/diagnostics.js';
import { reportBadFile, reportBadTable } from '../check/output.command.js';
import { tableDiagnostics } from '../check/results.js';
import { diskSource, groupFiles, type Overrides } from '../tables/command.js';
import { readTable } from '../tables/read.js';
import { leagueEntry, withoutMissingPlans } from './model.js';

export function entryReader(typed: readonly string[], overrides: Overrides, lang: Language): ReadEntries {
  return async (names, { hasPictures, json }) => {
    const { tables, skipped } = await groupFiles(names, lang, { typed, skipping: 'always', overrides });
    const shelf = diskSource(overrides);
    const entries: LeagueEntry[] = [];
    await eachInTurn(tables, lang, (table) => {
      const reported = new Set<string>();
      const seating = readTable(table, shelf, (file, problems) => {
        reported.add(file.name);
        reportBadFile(file, errorDiagnostics(file, problems, lang), { lang, json });
      });
      // People read why with the other games that are left out.
      if (json && 'problems' in seating)
        reportBadTable(table, reported, tableDiagnostics(seating.problems, lang), { lang, json });
      entries.push(leagueEntry(table, seating, hasPictures, lang));
    });
    return { entries: withoutMissingPlans(entries, tables), skipped };
  };
}
