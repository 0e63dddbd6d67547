import { stateOf } from '../../src/engine/log.js';
import { eachGameFile } from '../../src/platform/cli/batch.js';
import { newCommand } from '../../src/platform/cli/commands.js';
import { runStandings, withStandingsOptions } from '../../src/platform/cli/standings.js';
import { leftOut, unreadableEntry } from '../../src/shared/league/model.js';
import { PLAY } from './play.js';
import { viewOf } from './rules.js';

function entryOf(file, lang) {
  const source = { files: [file.name], name: null, date: null };
  const save = PLAY.saves.read(file);
  if (!save.ok) return unreadableEntry(source, lang);
  const { log } = save.value;
  const { isOver, status, board } = viewOf(stateOf(log));
  if (!isOver) return leftOut(source, 'unfinished', 'It is not finished.');
  const finishes = log.setup.names.map((player, seat) => {
    const hasWon = status === `${player} wins`;
    return {
      player,
      place: hasWon || status === 'A draw' ? 1 : 2,
      points: Number(hasWon),
      seat,
      plays: [board.join('')],
    };
  });
  return { status: 'played', game: { ...source, rounds: [log.setup.seed], finishes }, warnings: [] };
}

export async function readEntries({ kinds, names, typed, lang }) {
  const entries = [];
  const skipped = await eachGameFile(kinds, names, typed, lang, (file) => entries.push(entryOf(file, lang)));
  return { entries, skipped };
}

export function command(context, game) {
  const league = newCommand('league', { summary: 'the standings', examples: [] }, context).argument('[file...]');
  return withStandingsOptions(league, context.lang).action((typed, flags) => runStandings(game, typed, flags, context));
}
