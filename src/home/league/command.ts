import { eachInTurn } from '../../platform/cli/batch.js';
import type { LeagueEntries, LeagueEntry, LeagueRequest } from '../../shared/league/model.js';
import { errorDiagnostics } from '../check/diagnostics.js';
import { reportBadFile, reportBadTable } from '../check/output.command.js';
import { tableDiagnostics } from '../check/results.js';
import type { HouseRules } from '../rules/house-rules.js';
import { diskSource, groupFiles } from '../tables/command.js';
import { readTable } from '../tables/read.js';
import { withClubRules } from './club.js';
import { leagueEntry, withoutMissingPlans } from './model.js';

export { CLUB_SECTION as clubSection } from './club.js';

export async function readEntries(request: LeagueRequest): Promise<LeagueEntries> {
  const { names, typed, section, hasPictures, json, lang } = request;
  const { rules }: { readonly rules?: HouseRules } = request.flags;
  const overrides = { rules };
  const { tables, skipped } = await groupFiles(names, lang, { typed, skipping: 'always', overrides });
  const fileSource = diskSource(overrides);
  const entries: LeagueEntry[] = [];
  await eachInTurn(tables, lang, (table) => {
    const reported = new Set<string>();
    const plansRead = readTable(table, withClubRules(fileSource, section, table), (file, problems) => {
      reported.add(file.name);
      reportBadFile(file, errorDiagnostics(file, problems, lang), { lang, json });
    });
    // Without --json, the reason is listed with the other games that are left out.
    if (json && 'problems' in plansRead && table.partOf === undefined)
      reportBadTable(table, reported, tableDiagnostics(plansRead.problems, lang), { lang, json });
    entries.push(leagueEntry(table, plansRead, hasPictures, lang));
  });
  return { entries: withoutMissingPlans(entries, tables), skipped };
}
