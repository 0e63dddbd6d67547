import { defineGame } from '../platform/cli/game.js';
import { HOME_FILES } from './formats/file-kinds.js';
import { HOME_HELP } from './help.words.js';

export const GAME = defineGame({
  name: 'home',
  title: 'Home Designers',
  help: HOME_HELP,
  files: HOME_FILES,
  league: () => import('./league/command.js'),
  commands: {
    check: () => import('./check/command.js'),
    score: () => import('./check/score.command.js'),
    build: () => import('./build/command.js'),
    solve: () => import('./solve/command.js'),
    draw: () => import('./check/draw.command.js'),
    play: () => import('../platform/cli/play.js'),
    practice: () => import('./practice/command.js'),
    deal: () => import('./set/deal.command.js'),
    rules: () => import('./house-rules/command.js'),
    'what-if': () => import('./what-if/command.js'),
    tiles: async () => (await import('./set/lists.command.js')).TILES,
    clients: async () => (await import('./set/lists.command.js')).CLIENTS,
    plots: async () => (await import('./set/lists.command.js')).PLOTS,
    box: () => import('./box/command.js'),
    print: () => import('./print/command.js'),
    balance: () => import('./balance/command.js'),
    verify: () => import('./check/verify.command.js'),
  },
  play: () => import('./play/command.js'),
  jobs: {
    check: () => import('./check/command.js'),
    solve: () => import('./solve/partner.command.js'),
    balance: () => import('./balance/job.command.js'),
  },
  quickStart: {
    command: 'check',
    warmUps: [['fixtures/examples/ann.json'], ['fixtures/home/rules/wishes.json'], ['--json', 'fixtures/home/rules']],
  },
});
