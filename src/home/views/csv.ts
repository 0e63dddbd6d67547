import { stringify } from 'csv-stringify/sync';
import type { Notice } from '../../common/views/notices.js';
import { printable } from '../../common/words/grammar.js';
import type { Language } from '../../engine/language.js';
import type { Standing } from '../referee/standings.js';
import { isLegal } from '../referee/verdict.js';
import { LINE_IDS } from '../rules/scoring.js';
import { type HouseResult, violationNotices } from './results.js';

type Value = string | number | null | undefined;

const HOUSE_COLUMNS = [
  'file',
  'game',
  'player',
  'variant',
  'status',
  'place',
  'total',
  'pending',
  'perimeter-length',
  ...LINE_IDS,
  'problems',
] as const;
const STANDING_COLUMNS = ['player', 'games', 'wins', 'mean-place', 'points'];

function problemsText(notices: readonly Notice[]): string {
  return notices.map(({ code, message }) => `${code}: ${message.replaceAll('\n', ' ')}`).join(' | ');
}

/** Rows of CSV. Numbers stay numbers, so that only text is guarded against passing for a formula. */
export class Csv {
  constructor(private readonly isForExcel: boolean) {}

  private row(values: readonly Value[], isFirst = false): string {
    const { isForExcel } = this;
    return stringify([values], {
      bom: isFirst && isForExcel,
      delimiter: isForExcel ? ';' : ',',
      escape_formulas: true,
      // Czech Excel would take 1.5 for the first of May.
      cast: {
        string: printable,
        number: (number) => ({ value: String(number).replace('.', isForExcel ? ',' : '.'), escape_formulas: false }),
      },
    });
  }

  private houseRow(values: Readonly<Record<string, Value>>): string {
    return this.row(HOUSE_COLUMNS.map((column) => values[column]));
  }

  housesHeader(): string {
    return this.row(HOUSE_COLUMNS, true);
  }

  house(result: HouseResult, lang: Language): string {
    const { file, game, verdict } = result;
    const legal = isLegal(verdict) ? verdict : undefined;
    const lines = legal?.sheet.lines ?? [];
    return this.houseRow({
      file: file.name,
      game,
      player: verdict.plan.player,
      variant: verdict.plan.variant,
      status: verdict.status,
      place: verdict.place,
      total: legal?.sheet.total,
      pending: lines.flatMap(({ id, points }) => (points === null ? [id] : [])).join(' '),
      'perimeter-length': legal?.house.perimeter,
      ...Object.fromEntries(lines.map(({ id, points }) => [id, points])),
      problems: problemsText(violationNotices(result, lang)),
    });
  }

  unreadable(file: string, game: string | null, errors: readonly Notice[]): string {
    return this.houseRow({ file, game, status: 'unreadable', problems: problemsText(errors) });
  }

  standings(standings: readonly Standing[]): string {
    const rows = standings.map(({ player, games, wins, meanPlace, points }) =>
      this.row([player, games, wins, meanPlace, points]),
    );
    return this.row(STANDING_COLUMNS, true) + rows.join('');
  }
}
