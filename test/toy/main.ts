import { runProgram } from '../../src/platform/cli/program.js';
import { GAME } from './game.js';

void runProgram(GAME);
