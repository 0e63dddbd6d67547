import { runProgram } from '../platform/cli/program.js';
import { HELP } from './help.words.js';

void runProgram({
  name: 'los',
  help: { en: HELP.en.los, cs: HELP.cs.los },
  commands: {
    play: () => import('./play/command.js'),
    practice: () => import('./practice/command.js'),
    deal: () => import('./deal/command.js'),
    score: () => import('./score/command.js'),
    best: () => import('./score/best.command.js'),
    replay: () => import('./replay/command.js'),
    codes: () => import('./score/codes.command.js'),
    deck: () => import('./deck/command.js'),
    verify: () => import('./replay/verify.command.js'),
  },
});
