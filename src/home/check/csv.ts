import type { Language } from '../../engine/language.js';
import { memoizeByObject } from '../../engine/memoize.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import { type CsvStyle, type CsvValue, csvHeader, csvRow, hasWordsInCells } from '../../shared/text/csv.js';
import { rulesText } from '../formats/house-rules.js';
import { rulesName } from '../rules/house-rules.words.js';
import { VARIANT_NAMES } from '../rules/names.words.js';
import { adjustedPoints } from '../rules/plan.js';
import { type GeneralLineId, LINE_IDS, type LineId } from '../rules/scoring.js';
import { LINE_TITLES } from '../rules/scoring.words.js';
import type { WishSlot } from '../rules/wishes.js';
import { isLegal } from '../solver/verdict.js';
import { type HouseResult, violationDiagnostics } from './results.js';
import { REPORT_WORDS } from './words.js';

// A row for each house, with a column for each line between the first and the last columns.

const FIRST_COLUMNS = [
  'file',
  'game',
  'player',
  'variant',
  'status',
  'place',
  'total',
  'pending',
  'perimeter-length',
] as const;
const LAST_COLUMNS = ['problems', 'date', 'rules', 'adjust'] as const;
const COLUMN_OF_LINE = new Map(LINE_IDS.map((id, index) => [id, FIRST_COLUMNS.length + index]));

const rulesCell = memoizeByObject(rulesText);

/** Fills a row with blanks as far as its last columns. */
function blankRow(first: CsvValue[]): CsvValue[] {
  while (first.length < FIRST_COLUMNS.length + LINE_IDS.length) first.push(null);
  return first;
}

function problemsText(diagnostics: readonly Diagnostic[], inWords: boolean): string {
  return diagnostics
    .map(({ code, message }) => (inWords ? '' : `${code}: `) + message.replaceAll('\n', ' '))
    .join(' | ');
}

function titleOfLine(id: LineId, lang: Language): string {
  const [, client, line] = /^(?:client-(\d)\.)?(.*)$/.exec(id) as string[];
  const title = LINE_TITLES[lang][line as GeneralLineId | WishSlot];
  return client === undefined ? title : `${REPORT_WORDS[lang].client(Number(client))}: ${title}`;
}

export function housesHeader(style: CsvStyle, lang: Language): string {
  const titles = REPORT_WORDS[lang].csvTitles;
  return csvHeader(
    [
      ...FIRST_COLUMNS.map((id) => [id, titles[id]] as const),
      ...LINE_IDS.map((id) => [id, titleOfLine(id, lang)] as const),
      ...LAST_COLUMNS.map((id) => [id, titles[id]] as const),
    ],
    style,
  );
}

export function houseRow(result: HouseResult, style: CsvStyle, lang: Language): string {
  const { file, game, date, verdict } = result;
  const { plan, status, place } = verdict;
  const { player, variant, rules } = plan;
  const words = REPORT_WORDS[lang];
  const inWords = hasWordsInCells(style, lang);
  const legal = isLegal(verdict) ? verdict : undefined;
  const lines = legal?.sheet.lines ?? [];
  const pending = lines.filter(({ points }) => points === null).map(({ id }) => id);
  const row = blankRow([
    file.name,
    game,
    player,
    inWords ? VARIANT_NAMES[lang][variant] : variant,
    inWords ? words.statuses[status] : status,
    place,
    legal?.sheet.total,
    inWords ? pending.map((id) => titleOfLine(id, lang)).join(', ') : pending.join(' '),
    legal?.house.perimeter,
  ]);
  for (const { id, points } of lines) {
    const column = COLUMN_OF_LINE.get(id);
    if (column !== undefined) row[column] = points;
  }
  const forfeit = plan.isForfeited ? [{ code: 'forfeited', message: words.comeLast([player]) }] : [];
  row.push(
    problemsText([...forfeit, ...violationDiagnostics(result, lang)], inWords),
    date,
    inWords ? rulesName(rules, lang) : rulesCell(rules),
    legal && plan.adjustments?.length ? adjustedPoints(plan) : null,
  );
  return csvRow(row, style);
}

export function unreadableRow(
  file: string,
  game: string | null,
  errors: readonly Diagnostic[],
  style: CsvStyle,
  lang: Language,
): string {
  const inWords = hasWordsInCells(style, lang);
  const row = blankRow([file, game, null, null, inWords ? REPORT_WORDS[lang].statuses.unreadable : 'unreadable']);
  return csvRow(
    [...row, ...LAST_COLUMNS.map((id) => (id === 'problems' ? problemsText(errors, inWords) : null))],
    style,
  );
}
