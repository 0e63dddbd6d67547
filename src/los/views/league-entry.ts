import { dateOf } from '../../common/formats/date.js';
import { fingerprintOf } from '../../common/formats/fingerprint.js';
import { type JsonFile, salvagedJson } from '../../common/formats/json-file.js';
import { causeAt, type LeagueEntry, type LeagueGame, leftOut, unreadableEntry } from '../../common/views/league.js';
import type { Notice } from '../../common/views/notices.js';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import type { Result } from '../../engine/result.js';
import { cardsCode } from '../formats/card-code.js';
import { poseCode } from '../formats/pose-code.js';
import type { GameResult } from '../rules/game.js';
import type { Standing } from '../rules/trail.js';
import { RECORD_REMARKS } from '../words/league.js';
import { recordWarnings } from './judge.js';
import { raceSvg } from './vector/race.js';

/** What one player did in each round, with the cards that they did it for. */
function deedsOf({ rounds }: GameResult, player: number): unknown {
  return rounds.map(({ cards, narrator, bet, scores }) => {
    const score = scores.find((own) => own.player === player);
    return [cardsCode(cards), narrator === player ? bet : score && poseCode(score.pose)];
  });
}

/** Apart, so that an entry with no picture holds on to no round. */
function drawerOf(trail: readonly Standing[], atEnd: readonly number[], lang: Language): LeagueGame['draw'] {
  const present = trail.flatMap(({ player }, lane) => (atEnd.includes(player) ? lane : []));
  return (players) => [{ svg: raceSvg({ players, present, trail }, lang) }];
}

/** What the league makes of one record. A player's points are the space of their rear figure, which decides the game. */
export function leagueEntry(
  file: JsonFile,
  judged: Result<GameResult, Notice>,
  hasPictures: boolean,
  lang: Language,
): LeagueEntry {
  const source = { files: [file.name], name: null, date: dateOf(salvagedJson(file)) };
  if (!judged.ok) return unreadableEntry(source, lang);
  const result = judged.value;
  const { table, present, rounds, roundCount, ranking, trail, isFinished } = result;
  if (rounds.length === 0) return leftOut(source, 'unfinished', RECORD_REMARKS[lang].unplayed);
  if (!isFinished) return leftOut(source, 'unfinished', RECORD_REMARKS[lang].unfinished(rounds.length, roundCount));
  const seated = ranking.toSorted((one, other) => one.player - other.player);
  const finishes = seated.map(({ player, place, moose, rabbit }) => ({
    player: itemAt(table.players, player),
    place,
    points: Math.min(moose, rabbit),
    fingerprint: fingerprintOf(deedsOf(result, player)),
  }));
  return {
    status: 'played',
    game: {
      ...source,
      fingerprint: fingerprintOf(trail),
      finishes,
      draw: hasPictures ? drawerOf(seated, present, lang) : undefined,
    },
    doubts: recordWarnings(file, result, lang).map((notice) => causeAt(file.name, notice)),
  };
}
