import type { Language } from '../../engine/language.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import { type CsvStyle, type CsvValue, csvHeader, csvRow } from '../../shared/text/csv.js';
import { isLegal } from '../referee/verdict.js';
import { type GeneralLineId, LINE_IDS, type LineId } from '../rules/scoring.js';
import type { WishSlot } from '../rules/wishes.js';
import { LINE_TITLES } from '../words/reasons.js';
import { REPORT_WORDS } from '../words/report.js';
import { type HouseResult, violationNotices } from './results.js';

// A row for each house: these columns, then one for each line, then `problems`.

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
const COLUMN_OF_LINE = new Map(LINE_IDS.map((id, index) => [id, FIRST_COLUMNS.length + index]));
const PROBLEMS_COLUMN = FIRST_COLUMNS.length + LINE_IDS.length;

function problemsText(notices: readonly Diagnostic[]): string {
  return notices.map(({ code, message }) => `${code}: ${message.replaceAll('\n', ' ')}`).join(' | ');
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
      ['problems', titles.problems],
    ],
    style,
  );
}

export function houseRow(result: HouseResult, style: CsvStyle, lang: Language): string {
  const { file, game, verdict } = result;
  const { player, variant, isForfeited } = verdict.plan;
  const legal = isLegal(verdict) ? verdict : undefined;
  const lines = legal?.sheet.lines ?? [];
  const pending = lines.filter(({ points }) => points === null).map(({ id }) => id);
  const { status, place } = verdict;
  const row: CsvValue[] = [
    file.name,
    game,
    player,
    variant,
    status,
    place,
    legal?.sheet.total,
    pending.join(' '),
    legal?.house.perimeter,
  ];
  for (const { id, points } of lines) row[COLUMN_OF_LINE.get(id) as number] = points;
  const forfeit = isForfeited ? [{ code: 'forfeited', message: REPORT_WORDS[lang].comeLast([player]) }] : [];
  row[PROBLEMS_COLUMN] = problemsText([...forfeit, ...violationNotices(result, lang)]);
  return csvRow(row, style);
}

export function unreadableRow(
  file: string,
  game: string | null,
  errors: readonly Diagnostic[],
  style: CsvStyle,
): string {
  const row: CsvValue[] = [file, game, null, null, 'unreadable'];
  row[PROBLEMS_COLUMN] = problemsText(errors);
  return csvRow(row, style);
}
