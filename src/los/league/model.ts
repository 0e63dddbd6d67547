import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { memoize } from '../../engine/memoize.js';
import type { Result } from '../../engine/result.js';
import { dateOf } from '../../shared/json/date.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import { type JsonFile, partialJson } from '../../shared/json/file.js';
import { fingerprintOf, idOf } from '../../shared/league/games.js';
import { type LeagueEntry, type LeagueGame, leftOut, reasonAt, unreadableEntry } from '../../shared/league/model.js';
import { raceSvg } from '../art/race.js';
import { cardsCode, poseCode } from '../formats/codes.js';
import { recordWarnings } from '../replay/model.js';
import type { GameResult } from '../rules/game.js';
import type { Standing } from '../rules/trail.js';
import { RECORD_MESSAGES } from './words.js';

/** A season keeps every pose of every game, so equal ones share one text. */
const interned = memoize((text) => text);

/** What one player did in each round. A bet is known by its seat, which a corrected name leaves as it is. */
function playsOf({ rounds }: GameResult, player: number): string[] {
  return rounds.map(({ narrator, bet, scores }) => {
    const score = scores.find((own) => own.player === player);
    return interned(score ? poseCode(score.pose) : narrator === player ? String(bet) : '');
  });
}

/** A separate function, so that an entry without a picture keeps no rounds in memory. */
function pictureDrawer(trail: readonly Standing[], atEnd: readonly number[], lang: Language): LeagueGame['draw'] {
  const present = trail.flatMap(({ player }, lane) => (atEnd.includes(player) ? lane : []));
  return (finishes) => [{ svg: raceSvg({ players: finishes.map(({ player }) => player), present, trail }, lang) }];
}

/** The league's entry for one record. A player's points are the space of their rear figure, which decides the game. */
export function leagueEntry(
  file: JsonFile,
  judged: Result<GameResult, Diagnostic>,
  hasPictures: boolean,
  lang: Language,
): LeagueEntry {
  const source = { files: [file.name], name: null, date: dateOf(partialJson(file)) };
  if (!judged.ok) return unreadableEntry(source, lang);
  const result = judged.value;
  const { table, present, rounds, roundCount, ranking, isFinished } = result;
  if (rounds.length === 0) return leftOut(source, 'unfinished', RECORD_MESSAGES[lang].unplayed);
  if (!isFinished) return leftOut(source, 'unfinished', RECORD_MESSAGES[lang].unfinished(rounds.length, roundCount));
  const seated = ranking.toSorted((one, other) => one.player - other.player);
  const finishes = seated.map(({ player, place, moose, rabbit }, seat) => ({
    player: itemAt(table.players, player),
    place,
    points: Math.min(moose, rabbit),
    seat,
    plays: playsOf(result, player),
  }));
  return {
    status: 'played',
    game: {
      ...source,
      id: idOf(partialJson(file)),
      rounds: rounds.map(({ cards }) => fingerprintOf(cardsCode(cards))),
      finishes,
      draw: hasPictures ? pictureDrawer(seated, present, lang) : undefined,
    },
    warnings: recordWarnings(file, result, lang).map((warning) => reasonAt(file.name, warning)),
  };
}
