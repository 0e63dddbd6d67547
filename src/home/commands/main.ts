import { runProgram } from '../../terminal/program.js';
import { HOME_HELP } from '../words/program.js';

await runProgram({
  name: 'home',
  help: HOME_HELP,
  commands: {},
});
