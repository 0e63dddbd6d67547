import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { GameInfo } from '../../platform/cli/game.js';
import { verifyCommand } from '../../platform/cli/verify.js';
import type { FixtureRunner } from '../../shared/fixtures/model.js';
import { partialJson } from '../../shared/json/file.js';
import type { RenderContext } from '../../shared/text/render.js';
import { isRoundFile } from '../formats/round-file.js';
import { runRoundFixture } from '../score/fixture.js';
import { runRecordFixture } from './model.js';

export const runLosFixture: FixtureRunner = (file, lang) =>
  (isRoundFile(partialJson(file)) ? runRoundFixture : runRecordFixture)(file, lang);

export function command(ctx: RenderContext, game: GameInfo): CommandUnknownOpts {
  return verifyCommand(game, runLosFixture, ctx);
}
