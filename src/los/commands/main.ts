import { runProgram } from '../../terminal/program.js';
import { HELP } from '../words/help.js';

await runProgram({
  name: 'los',
  help: { en: HELP.en.los, cs: HELP.cs.los },
  commands: {
    deal: () => import('./deal.js'),
    score: () => import('./score.js'),
    best: () => import('./best.js'),
    replay: () => import('./replay.js'),
    verify: () => import('./verify.js'),
  },
});
