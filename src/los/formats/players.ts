import { fail, ok, okUnless, type Result } from '../../engine/result.js';
import { nameKey, nearest } from '../../engine/spelling.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/table.js';
import type { LosProblem } from './faults.js';

/** The index of a player, whatever the letter case of the name. */
export function findPlayer(players: readonly string[], name: string): Result<number, LosProblem> {
  const player = players.map(nameKey).indexOf(nameKey(name));
  return player >= 0
    ? ok(player)
    : fail({ code: 'unknown-player', name, known: players, meant: nearest(name, players) });
}

export function repeatedPlayers(names: readonly string[]): LosProblem[] {
  const seen = new Set<string>();
  return names.flatMap((name, index): LosProblem[] => {
    const isRepeated = seen.has(nameKey(name));
    seen.add(nameKey(name));
    return isRepeated ? [{ code: 'repeated-player', name, path: ['players', index] }] : [];
  });
}

export function checkPlayers(players: readonly string[]): Result<readonly string[], LosProblem> {
  const found = players.length;
  if (found < MIN_PLAYERS || found > MAX_PLAYERS) return fail({ code: 'player-count', found, path: ['players'] });
  return okUnless(repeatedPlayers(players), players);
}
