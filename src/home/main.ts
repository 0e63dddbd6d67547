import { runProgram } from '../platform/cli/program.js';
import { GAME } from './game.js';

void runProgram(GAME);
