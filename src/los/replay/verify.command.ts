import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { verifyCommand } from '../../platform/cli/verify.js';
import type { RenderContext } from '../../shared/text/render.js';
import { LOS_FIXTURES } from './model.js';

export function command(look: RenderContext): CommandUnknownOpts {
  return verifyCommand(LOS_FIXTURES, look);
}
