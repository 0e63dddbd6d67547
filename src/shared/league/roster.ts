import { parse } from 'csv-parse/sync';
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

/** A `#` before a digit is part of a name, as in "Eva #1". */
const COMMENT_OUTSIDE_QUOTES = /("[^"]*")|(?:^|\s)#(?!\d).*/g;
/** A spreadsheet writes a separator for each empty cell. */
const EMPTY_CELLS_AT_END = /(?<![\s,;])[\s,;]+$/;

const QUOTED_FIRST_CELL = /^ *"[^"]*(?:""[^"]*)*" *(?:[=;\t,]|$)/;

function cellsOf(text: string): string[] {
  const options = { delimiter: ['=', ';', '\t', ','], relax_quotes: true, trim: true };
  // Quotes that enclose no whole cell are part of a name.
  const [cells] = parse(text, { ...options, skip_records_with_error: true });
  return cells ?? parse(text, { ...options, quote: false })[0] ?? [];
}

/** The player's name and then its other spellings. */
function namesIn(line: string): string[] {
  const text = line.replace(COMMENT_OUTSIDE_QUOTES, '$1').replace(EMPTY_CELLS_AT_END, '');
  if (!QUOTED_FIRST_CELL.test(text)) {
    // "Novák, Jan" is one player, but a spreadsheet puts no space after the commas between its cells.
    const isCommaSeparated = !/[=;\t]/.test(text) && /,\S|,.*,/.test(text);
    const end = text.search(isCommaSeparated ? /,/ : /[=;\t]|$/);
    return [text.slice(0, end), ...cellsOf(text.slice(end + 1))];
  }
  const cells = cellsOf(text);
  const [first = ''] = cells;
  // A spreadsheet that holds the whole line in one cell puts quotes around it.
  return cells.length === 1 && /^#(?!\d)|[=;\t]/.test(first) ? namesIn(first) : cells;
}

/** Reads one player per line, with the other spellings after an equals sign: `Žofie = Zofie, Žofka`. */
export function readRoster(text: string): Result<Roster, Located<RosterError>> {
  const lines = text.trimEnd().split(/\r\n|[\r\n]/, MAX_ROSTER_LINES + 1);
  if (lines.length > MAX_ROSTER_LINES) return fail({ code: 'roster-too-long' });
  const roster = new Map<string, string>();
  const problems: Located<RosterError>[] = [];
  for (const [index, line] of lines.entries()) {
    const position = { line: index + 1, column: 1 };
    const names = namesIn(line);
    if (names.every((name) => name === '')) continue;
    const [typed = '', ...others] = names;
    if (nameKey(typed) === '') {
      problems.push({ code: 'roster-no-name', position });
      continue;
    }
    const name = tidyName(typed);
    for (const spelling of [name, ...others.map(tidyName)].filter(Boolean)) {
      const owner = roster.get(nameKey(spelling)) ?? name;
      if (nameKey(owner) === nameKey(name)) roster.set(nameKey(spelling), roster.get(nameKey(name)) ?? name);
      else problems.push({ code: 'roster-shared-name', spelling, owner, position });
    }
  }
  if (roster.size === 0 && problems.length === 0) return fail({ code: 'roster-empty' });
  return okUnless(problems.slice(0, MAX_PROBLEMS_SHOWN), roster);
}
