import type { Language } from '../../engine/language.js';
import { stateOf } from '../../engine/log.js';
import { fail, ok, type Result, unwrap } from '../../engine/result.js';
import { EXIT, exitWith } from '../../platform/cli/exit.js';
import { print, printJson } from '../../platform/cli/output.js';
import type { OpenGame, SaveFormat, SaveSummary } from '../../platform/files/saved-games.js';
import { renderContextOf } from '../../platform/tty/streams.js';
import { type Diagnostic, diagnosticsOf } from '../../shared/json/diagnostics.js';
import { UTF_8 } from '../../shared/json/encoding.js';
import { type JsonFile, jsonFileOf, metaOf } from '../../shared/json/file.js';
import { jsonFileText } from '../../shared/json/write.js';
import { printable, say } from '../../shared/text/grammar.js';
import { paragraphs, wrapped } from '../../shared/text/layout.js';
import { ownBox } from '../box/file.command.js';
import { errorDiagnostics } from '../check/diagnostics.js';
import { openPlan } from '../check/open-plan.command.js';
import { houseResults, statusOfTable, tableResultJson } from '../check/results.js';
import { scoreGrid, tableReport, winnerLines } from '../check/terminal.js';
import { plansIn } from '../formats/read-plan.js';
import { HOME_ERRORS } from '../formats/words.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { isLegal, judgeTable } from '../solver/verdict.js';
import { SAVE_FAULTS } from './command.words.js';
import { HOME_RULES, type Home } from './rulebook/rulebook.js';
import { afterUndo, readSave, type Save, saveJson } from './rulebook/save.js';
import { PLAY_WORDS } from './words.js';

// A game's file: reading it, and the result that it holds.

export type OpenHome = OpenGame<Home, Save>;

export function isOver({ log }: Save): boolean {
  return stateOf(log).phase === 'over';
}

export function hasPeople({ log }: Save): boolean {
  return log.setup.seats.some(({ bot }) => bot === undefined);
}

function saveIn(file: JsonFile, lang: Language): Result<Save, Diagnostic> {
  const opened = openPlan(file);
  if (!opened.ok) return fail(...errorDiagnostics(file, opened.problems, lang));
  const save = readSave(unwrap(file.json), opened.value, () => ownBox(lang));
  const sentences = { ...HOME_ERRORS[lang], ...SAVE_FAULTS[lang] };
  return save.ok
    ? save
    : fail(...diagnosticsOf(save.problems, (problem) => say<typeof problem>(sentences, problem), file.locate));
}

function summaryOf(save: Save, lang: Language): SaveSummary {
  const { setup, phase } = stateOf(save.log);
  const title = `${printable(setup.seats.map(({ name }) => name).join(', '))} · ${PLAY_WORDS[lang].phases[phase]}`;
  return { title, isFinished: isOver(save) };
}

export const HOME_SAVES: SaveFormat<Home, Save> = {
  game: 'home',
  rules: HOME_RULES,
  read: saveIn,
  json: saveJson,
  summary: summaryOf,
  afterUndo,
};

/** Scored from the save's own text, so that it is just what `home score` says of the file. */
export function printResult(save: Save, name: string, json: boolean, lang: Language): void {
  const file = jsonFileOf(name, ok({ text: jsonFileText(saveJson(save)), encoding: UTF_8 }));
  const files = [{ file, contents: unwrap(openPlan(file)) }];
  const verdicts = judgeTable(plansIn(files));
  const houses = houseResults(files, verdicts, lang);
  const look = renderContextOf(lang);
  if (statusOfTable(houses) === 'illegal') exitWith(EXIT.refused);
  if (json) printJson(tableResultJson(houses, metaOf(file), lang));
  else if (!hasPeople(save) || !verdicts.every(isLegal)) print(tableReport(houses, look));
  else {
    const rules = wrapped(rulesLine(save.log.setup.rules, lang), look.width).map((line) => look.paint.dim(line));
    print(paragraphs(scoreGrid(verdicts, look), rules, winnerLines(verdicts, look)));
  }
}
