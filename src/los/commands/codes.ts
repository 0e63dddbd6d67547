import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { RenderContext } from '../../shared/text/render.js';
import { newCommand } from '../../terminal/command.js';
import { print } from '../../terminal/output.js';
import { codesLines } from '../views/codes.js';
import { HELP } from '../words/help.js';

export function command(look: RenderContext): CommandUnknownOpts {
  return newCommand('codes', HELP[look.lang].codes, look).action(() => print(codesLines(look)));
}
