import { defineGame } from '../platform/cli/game.js';
import { LOS_FILES } from './formats/file-kinds.js';
import { HELP } from './help.words.js';

export const GAME = defineGame({
  name: 'los',
  title: 'Já jsem los',
  help: { en: HELP.en.los, cs: HELP.cs.los },
  files: LOS_FILES,
  league: () => import('./league/command.js'),
  commands: {
    deal: () => import('./deal/command.js'),
    score: () => import('./score/command.js'),
    best: () => import('./score/best.command.js'),
    codes: () => import('./score/codes.command.js'),
    play: () => import('../platform/cli/play.js'),
    practice: () => import('./practice/command.js'),
    replay: () => import('./replay/command.js'),
    deck: () => import('./deck/command.js'),
    verify: () => import('./replay/verify.command.js'),
  },
  play: () => import('./play/command.js'),
  quickStart: {
    command: 'score',
    warmUps: [['--cards', 'RABBIT:x2 MOOSE:-2 BU/_:+3 xD/xD:+1 TONGUE:+1 FLIP', 'Ann=BU/CD+T', 'bush']],
  },
});
