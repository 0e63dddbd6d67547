import { expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { stateOf } from '../../../src/engine/log.js';
import { unwrap } from '../../../src/engine/result.js';
import { saveJson } from '../../../src/home/play/rulebook/save.js';
import { IS_THOROUGH } from '../../support/thorough.js';
import { reread } from './games.js';
import { playedAtRandom, SETUPS, throughJson } from './random-play.js';

const GAMES = IS_THOROUGH ? 40 : 4;

it.each(SETUPS)('any order of simultaneous moves makes a game that replays to the same states (%j)', (setup) => {
  const saves = range(GAMES).map((seed) => playedAtRandom(setup, String(seed)));
  for (const save of saves) {
    const { log } = unwrap(reread(throughJson(saveJson(save))));
    expect(log.moves).toEqual(save.log.moves);
    expect(stateOf(log)).toEqual(stateOf(save.log));
  }
  expect(saves.filter(({ log }) => stateOf(log).phase === 'over').length).toBeGreaterThan(GAMES / 2);
});
