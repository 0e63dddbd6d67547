import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { Chalk } from 'chalk';
import type { Language } from '../../engine/language.js';
import { type FixtureResult, type FixtureRunner, runFixture } from '../../shared/fixtures/model.js';
import {
  fixtureJson,
  fixtureLines,
  junitCase,
  junitReport,
  type Tally,
  tallyLine,
} from '../../shared/fixtures/terminal.js';
import { VERIFY_WORDS } from '../../shared/fixtures/words.js';
import { UTF_8 } from '../../shared/json/encoding.js';
import type { JsonFile } from '../../shared/json/file.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { encodeJson } from '../files/encode.js';
import { findFiles } from '../files/find.js';
import { STANDARD_INPUT } from '../files/read.js';
import { saveFile } from '../files/write.js';
import { eachJsonFile } from './batch.js';
import { choiceOption, jsonOption, newCommand } from './commands.js';
import { BadInput, EXIT, exitWith } from './exit.js';
import type { GameInfo } from './game.js';
import { print, printJson } from './output.js';

const REPORTERS = vocabulary(['text', 'junit']);

function afterSaving(file: JsonFile, result: FixtureResult, lang: Language): FixtureResult {
  if (result.status !== 'updated') return result;
  const saved = saveFile(file.name, encodeJson(result.text, file.source?.encoding ?? UTF_8));
  if (saved.ok) return result;
  const message = PROGRAM_WORDS[lang].cannotWrite(file.name, saved.problems.join());
  return { status: 'unreadable', errors: [{ code: 'file-unwritable', message }] };
}

/** The `verify` command of a game. */
export function verifyCommand(game: GameInfo, run: FixtureRunner, ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const words = VERIFY_WORDS[lang];
  const examples = ['fixtures', '--update fixtures/new.json', '--reporter junit fixtures > report.xml'];
  const plainContext = { ...ctx, paint: new Chalk({ level: 0 }), width: Number.POSITIVE_INFINITY };
  return newCommand('verify', { ...words, examples: examples.map((args) => `${game.name} verify ${args}`) }, ctx)
    .argument('<file...>', PROGRAM_WORDS[lang].files)
    .option('--update', words.update)
    .addOption(choiceOption('--reporter <name>', words.reporter, REPORTERS, lang).conflicts('json'))
    .addOption(jsonOption(lang))
    .action(async (typed, { update = false, reporter, json }) => {
      if (update && typed.includes(STANDARD_INPUT)) throw new BadInput(words.cannotUpdateInput);
      const tally: Tally = { passed: 0, failed: 0, updated: 0, unreadable: 0, skipped: 0 };
      const cases: string[] = [];
      const names = await findFiles(typed, lang);
      await eachJsonFile(names, lang, (file) => {
        const result = afterSaving(file, runFixture(file, { files: game.files, run }, update, lang), lang);
        tally[result.status]++;
        if (result.status === 'failed') exitWith(EXIT.refused);
        if (result.status === 'unreadable') exitWith(EXIT.badInput);
        if (reporter === 'junit') cases.push(junitCase(game.name, file, result, plainContext));
        else if (json) printJson(fixtureJson(file, result));
        else print(fixtureLines(file, result, ctx));
      });
      if (reporter === 'junit') print(junitReport(game.name, cases, tally));
      else if (!json) print([tallyLine(tally, ctx)]);
      if (tally.skipped === names.length) throw new BadInput(words.nothingRan);
    });
}
