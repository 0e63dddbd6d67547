import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { GameInfo } from '../../platform/cli/game.js';
import { verifyCommand } from '../../platform/cli/verify.js';
import type { RenderContext } from '../../shared/text/render.js';
import { runRecordFixture } from './model.js';

export function command(ctx: RenderContext, game: GameInfo): CommandUnknownOpts {
  return verifyCommand(game, runRecordFixture, ctx);
}
