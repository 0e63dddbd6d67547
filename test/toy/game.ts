import { defineGame } from '../../src/platform/cli/game.js';

// Noughts and crosses: a third game that exists only to show that shared code needs nothing but a game's definition.

const help = { summary: 'Noughts and crosses', examples: ['ttt play Ann Bob'] };

export const GAME = defineGame({
  name: 'ttt',
  title: 'Noughts and crosses',
  help: { en: help, cs: help },
  files: { own: 'ttt', keys: { ttt: ['moves'] } },
  league: () => import('./league.js'),
  commands: { play: () => import('../../src/platform/cli/play.js'), league: () => import('./league.js') },
  play: () => import('./play.js'),
});
