import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { choiceOption, jsonOption, newCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { print, printJson } from '../../platform/cli/output.js';
import type { RenderContext } from '../../shared/text/render.js';
import { parseCards } from '../formats/card-code.js';
import { entriesInArguments, type PoseEntry, parseEntry } from '../formats/entries.js';
import type { LosProblem } from '../formats/faults.js';
import { repeatedPlayers } from '../formats/players.js';
import { LEVEL_WORDS } from '../formats/variants.js';
import { mirroredPose } from '../rules/pose.js';
import { scoreJson } from '../views/score-json.js';
import { scoreLines } from '../views/scores.js';
import { HELP, OPTION_HELP } from '../words/help.js';
import { SCORE_WORDS } from '../words/scores.js';
import { badCodes, tableCards } from './table-cards.js';

const MOST_FAULTS_SHOWN = 10;

function isCard(word: string): boolean {
  const cards = parseCards(word);
  return cards.ok && cards.value.length > 0;
}

async function readEntries(texts: readonly string[], lang: Language): Promise<PoseEntry[]> {
  const entries: PoseEntry[] = [];
  const faults: [string, LosProblem][] = [];
  for (const text of texts) {
    const entry = parseEntry(text);
    if (entry.ok) entries.push(entry.value);
    else for (const problem of entry.problems) faults.push([text, problem]);
    if (faults.length >= MOST_FAULTS_SHOWN) break;
  }
  for (const problem of repeatedPlayers(entries.flatMap(({ name }) => name ?? []))) faults.push(['', problem]);
  if (faults.length > 0) throw await badCodes(faults.slice(0, MOST_FAULTS_SHOWN), lang);
  return entries;
}

export function command(look: RenderContext): CommandUnknownOpts {
  const { lang } = look;
  const help = OPTION_HELP[lang];
  return newCommand('score', HELP[lang].score, look)
    .argument('[pose...]', help.poses)
    .option('--cards <codes>', help.cards)
    .addOption(choiceOption('--variant <name>', help.scoreLevel, LEVEL_WORDS, lang))
    .option('--mirror', help.mirror)
    .addOption(jsonOption(lang))
    .action(async (typed, options) => {
      const stray = typed.find(isCard);
      if (stray !== undefined) throw new BadInput(SCORE_WORDS[lang].cardsAsPoses(stray));
      const { cards, level } = await tableCards(options, lang);
      const isGiven = typed.some((word) => word !== '-');
      const texts = isGiven ? entriesInArguments(typed) : await (await import('./ask-poses.js')).askPoses(lang);
      const entries = (await readEntries(texts, lang)).map(({ name, pose }) => ({
        name,
        pose: options.mirror ? mirroredPose(pose) : pose,
      }));
      if (options.json) printJson(scoreJson(entries, cards, level, lang));
      else print(scoreLines(entries, cards, level, look));
    });
}
