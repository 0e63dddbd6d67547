import { runProgram } from '../../terminal/program.js';
import { HOME_HELP } from '../words/program.js';

void runProgram({
  name: 'home',
  help: HOME_HELP,
  commands: {
    check: () => import('./check.js'),
    score: () => import('./score.js'),
    solve: () => import('../solve/command.js'),
    build: () => import('./build.js'),
    play: () => import('./play.js'),
    rules: () => import('./rules.js'),
    'what-if': () => import('../what-if/command.js'),
    draw: () => import('./draw.js'),
    deal: () => import('../set/deal.command.js'),
    tiles: () => import('../set/tiles.command.js'),
    clients: () => import('../set/clients.command.js'),
    plots: () => import('../set/plots.command.js'),
    box: () => import('./box.js'),
    print: () => import('../print/command.js'),
    verify: () => import('./verify.js'),
  },
});
