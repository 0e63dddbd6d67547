import { runProgram } from '../../terminal/program.js';
import { HOME_HELP } from '../words/program.js';

void runProgram({
  name: 'home',
  help: HOME_HELP,
  commands: {
    check: () => import('./check.js'),
    score: () => import('./score.js'),
    solve: () => import('./solve.js'),
    build: () => import('./build.js'),
    play: () => import('./play.js'),
    rules: () => import('./rules.js'),
    'what-if': () => import('./what-if.js'),
    draw: () => import('./draw.js'),
    deal: () => import('./deal.js'),
    tiles: () => import('./tiles.js'),
    clients: () => import('./clients.js'),
    plots: () => import('./plots.js'),
    box: () => import('./box.js'),
    print: () => import('./print.js'),
    verify: () => import('./verify.js'),
  },
});
