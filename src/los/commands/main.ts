import { runProgram } from '../../terminal/program.js';
import { HELP } from '../words/help.js';

void runProgram({
  name: 'los',
  help: { en: HELP.en.los, cs: HELP.cs.los },
  commands: {
    play: () => import('./play.js'),
    practice: () => import('../practice/command.js'),
    deal: () => import('./deal.js'),
    score: () => import('./score.js'),
    best: () => import('./best.js'),
    replay: () => import('./replay.js'),
    codes: () => import('./codes.js'),
    deck: () => import('./deck.js'),
    verify: () => import('./verify.js'),
  },
});
