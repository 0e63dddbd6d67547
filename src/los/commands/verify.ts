import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { RenderContext } from '../../common/views/look.js';
import { verifyCommand } from '../../terminal/verify.js';
import { LOS_FIXTURES } from '../views/judge.js';

export function command(look: RenderContext): CommandUnknownOpts {
  return verifyCommand(LOS_FIXTURES, look);
}
