import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range, sumOf } from '../../src/engine/lists.js';
import { rngFor } from '../../src/engine/shuffle.js';
import { STANDARD } from '../../src/home/content/sets.js';
import { jsonFileText } from '../../src/shared/json/write.js';
import { peakMegabytes, timeInTurns } from './speed.js';
import { variedPlan } from './varied-plans.js';

const GAMES = 400;
const GAMES_AN_EVENING = 4;
const SEATS = 4;
const MEMBERS = 24;
const RUNS = 3;
/** Few of the set's tiles fit at random, so the largest of several houses is kept. */
const TRIES = 8;

/**
 * Writes tables whose houses all differ, and gives their mean number of rooms. Spelled-out tiles are made up for each
 * house, so that hardly any recurs.
 */
export function writeSeason(folder, games, isFromSet) {
  mkdirSync(folder);
  const dice = rngFor('bench', 'season');
  let rooms = 0;
  for (const game of range(games)) {
    let left = isFromSet ? STANDARD.contents().tiles : [];
    const plans = range(SEATS).map((seat) => {
      const [plan] = range(isFromSet ? TRIES : 1)
        .map((attempt) => variedPlan(`season ${game} ${seat} ${attempt}`, left))
        .sort((one, other) => other.rooms.length - one.rooms.length);
      left = left.filter(({ code }) => !plan.rooms.some(({ tile }) => tile === code));
      return plan;
    });
    const first = dice(MEMBERS);
    const date = new Date(Date.UTC(2026, 0, 1 + Math.floor(game / GAMES_AN_EVENING))).toISOString().slice(0, 10);
    const houses = plans.map(({ variant, family, ...house }, seat) => ({
      player: `Player ${(first + seat) % MEMBERS}`,
      ...house,
    }));
    const table = { id: `game-${game}`, date, variant: plans[0].variant, family: plans[0].family, houses };
    writeFileSync(join(folder, `game-${game}.json`), jsonFileText(table));
    rooms += sumOf(houses, (house) => house.rooms.length);
  }
  return rooms / games / SEATS;
}

function rowFor(title, isFromSet, scratch) {
  const [folder, page] = [join(scratch, String(isFromSet)), join(scratch, 'season.html')];
  const rooms = writeSeason(folder, GAMES, isFromSet);
  const args = ['bin/home.js', 'score', '--standings', folder, '-o', page];
  const [time] = timeInTurns([args], RUNS, scratch);
  const html = readFileSync(page);
  const shown = String(html).match(/ id="game-\d+"/g).length;
  if (shown !== GAMES) throw new Error(`The page shows ${shown} games of ${GAMES}.`);
  return `| ${title} | ${rooms.toFixed(1)} | ${(html.length / GAMES / 1000).toFixed(1)} | ${(time / 1000).toFixed(1)} | ${peakMegabytes(args)} |`;
}

export default async function season() {
  const scratch = mkdtempSync(join(tmpdir(), 'referee-bench-'));
  try {
    return [
      '| Tiles | Rooms a house | kB a game (target 30) | Seconds (target 8) | Peak MB (target 300) |',
      '|---|---|---|---|---|',
      rowFor("the set's", true, scratch),
      rowFor('made up anew for every house', false, scratch),
      '',
      `\`home score --standings -o season.html\` on ${GAMES} games of ${SEATS} among ${MEMBERS} players, every house different.`,
      `The whole process; the median of ${RUNS} runs.`,
    ].join('\n');
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
