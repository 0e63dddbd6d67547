import { fail, type Located, okUnless, type Result } from '../../engine/result.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import { MAX_PROBLEMS_SHOWN } from '../json/problems.js';
import type { Roster } from './season.js';

export const MAX_ROSTER_LINES = 5000;

export type RosterError =
  | { readonly code: 'roster-too-long' }
  | { readonly code: 'roster-empty' }
  | { readonly code: 'roster-no-name' }
  | { readonly code: 'roster-shared-name'; readonly spelling: string; readonly owner: string };

/** Reads a player a line, with the other spellings after an equals sign: `Žofie = Zofie, Žofka`. */
export function readRoster(text: string): Result<Roster, Located<RosterError>> {
  const lines = text.trimEnd().split(/\r\n|[\r\n]/, MAX_ROSTER_LINES + 1);
  if (lines.length > MAX_ROSTER_LINES) return fail({ code: 'roster-too-long' });
  const roster = new Map<string, string>();
  const problems: Located<RosterError>[] = [];
  for (const [index, line] of lines.entries()) {
    const position = { line: index + 1, column: 1 };
    // A spreadsheet puts quotes around a line that has a comma, and a separator for each empty cell after it.
    const entry = line
      .replace(/(^|\s)#.*/, '')
      .replace(/(?<![\s,;])[\s,;]+$/, '')
      .replace(/^\s*"([^"]*)"$/, '$1');
    if (entry === '') continue;
    // With no "=", the line may be a spreadsheet's cells. A comma alone parts nothing: "Novák, Jan" is one name.
    const [typed = '', ...others] = entry.split(entry.includes('=') ? '=' : /[;\t]/);
    if (nameKey(typed) === '') {
      problems.push({ code: 'roster-no-name', position });
      continue;
    }
    const name = tidyName(typed);
    for (const spelling of [name, ...others.flatMap((list) => list.split(/[,;\t]/).map(tidyName))].filter(Boolean)) {
      const owner = roster.get(nameKey(spelling)) ?? name;
      if (nameKey(owner) === nameKey(name)) roster.set(nameKey(spelling), roster.get(nameKey(name)) ?? name);
      else problems.push({ code: 'roster-shared-name', spelling, owner, position });
    }
  }
  if (roster.size === 0 && problems.length === 0) return fail({ code: 'roster-empty' });
  return okUnless(problems.slice(0, MAX_PROBLEMS_SHOWN), roster);
}
