import { runProgram } from '../platform/cli/program.js';
import { HELP } from './words/help.js';

void runProgram({
  name: 'los',
  help: { en: HELP.en.los, cs: HELP.cs.los },
  commands: {
    play: () => import('./play/command.js'),
    practice: () => import('./practice/command.js'),
    deal: () => import('./commands/deal.js'),
    score: () => import('./commands/score.js'),
    best: () => import('./commands/best.js'),
    replay: () => import('./commands/replay.js'),
    codes: () => import('./commands/codes.js'),
    deck: () => import('./commands/deck.js'),
    verify: () => import('./commands/verify.js'),
  },
});
