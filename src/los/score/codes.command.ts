import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { newCommand } from '../../platform/cli/commands.js';
import { print } from '../../platform/cli/output.js';
import type { RenderContext } from '../../shared/text/render.js';
import { HELP } from '../help.words.js';
import { codesLines } from './codes.terminal.js';

export function command(ctx: RenderContext): CommandUnknownOpts {
  return newCommand('codes', HELP[ctx.lang].codes, ctx).action(() => print(codesLines(ctx)));
}
