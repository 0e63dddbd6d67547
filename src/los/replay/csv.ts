import type { Language } from '../../engine/language.js';
import { dateOf } from '../../shared/json/date.js';
import { type JsonFile, partialJson } from '../../shared/json/file.js';
import { type CsvStyle, csvHeader, csvRow, hasWordsInCells } from '../../shared/text/csv.js';
import type { GameResult } from '../rules/game.js';
import { replayJson } from './json.js';
import { GAME_WORDS } from './words.js';

const COLUMNS = ['file', 'date', 'status', 'player', 'place', 'moose', 'rabbit'] as const;

export function replayHeader(style: CsvStyle, lang: Language): string {
  return csvHeader(
    COLUMNS.map((id) => [id, GAME_WORDS[lang].csvTitles[id]]),
    style,
  );
}

/** A row for each player, the winner first. A file that cannot be read has no `result`, and gets one row. */
export function replayRows(file: JsonFile, result: GameResult | undefined, style: CsvStyle, lang: Language): string {
  const { status, ranking } = result ? replayJson(result) : ({ status: 'unreadable', ranking: undefined } as const);
  const game = [
    file.name,
    dateOf(partialJson(file)),
    hasWordsInCells(style, lang) ? GAME_WORDS[lang].status[status] : status,
  ];
  const players = ranking?.map(({ name, place, moose, rabbit }) => [name, place, moose, rabbit]);
  return (players ?? [[null, null, null, null]]).map((player) => csvRow([...game, ...player], style)).join('');
}
