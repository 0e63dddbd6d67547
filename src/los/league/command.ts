import { eachGameFile } from '../../platform/cli/batch.js';
import { reportUnreadable } from '../../platform/cli/output.js';
import { metaOf } from '../../shared/json/file.js';
import type { LeagueEntries, LeagueEntry, LeagueRequest } from '../../shared/league/model.js';
import { scoreRecord } from '../replay/model.js';
import { leagueEntry } from './model.js';

export async function readEntries(request: LeagueRequest): Promise<LeagueEntries> {
  const { kinds, names, typed, hasPictures, json, lang } = request;
  const entries: LeagueEntry[] = [];
  const skipped = await eachGameFile(kinds, names, typed, lang, (file) => {
    const result = scoreRecord(file, lang);
    if (!result.ok) reportUnreadable(file.name, result.problems, { lang, json, meta: metaOf(file) });
    entries.push(leagueEntry(file, result, hasPictures, lang));
  });
  return { entries, skipped };
}
