import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { choiceOption, jsonOption, newCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { print, printJson, tell } from '../../platform/cli/output.js';
import { isTerminal, STDOUT } from '../../platform/tty/streams.js';
import type { RenderContext } from '../../shared/text/render.js';
import { LEVEL_WORDS, parseCards, parseTops } from '../formats/codes.js';
import { entriesInArguments, type PoseEntry, parseEntry, repeatedPlayers } from '../formats/entries.js';
import type { LosProblem } from '../formats/problems.js';
import { HELP, OPTION_HELP } from '../help.words.js';
import { type Card, mirroredCard } from '../rules/card.js';
import { PILE_COUNTS } from '../rules/dealing.js';
import { type Level, mirroredPose } from '../rules/pose.js';
import { scoreJson } from './json.js';
import { scoreLines } from './terminal.js';
import { SCORE_WORDS } from './words.js';

export interface TableCards {
  readonly cards: readonly Card[];
  readonly level: Level;
}

/** The sentences for errors are loaded only now, since `los score` must start at once. */
async function badCodes(errors: readonly (readonly [typed: string, LosProblem])[], lang: Language): Promise<BadInput> {
  const { explainWithCaret } = await import('../formats/words.js');
  return new BadInput(errors.map(([typed, problem]) => explainWithCaret(typed, problem, lang)).join('\n\n'));
}

/** The cards of `--cards`, or else those of the last deal, which is in the players' view already. */
export async function tableCards(
  { cards: typed, variant, mirror }: { readonly cards?: string; readonly variant?: Level; readonly mirror?: boolean },
  lang: Language,
): Promise<TableCards> {
  if (typed === undefined) {
    const { cards, level } = (await import('../deal/last-deal.command.js')).recallDeal(lang);
    return { cards, level: variant ?? level };
  }
  const cards = parseTops(typed);
  if (!cards.ok)
    throw await badCodes(
      cards.problems.map((problem) => [typed, problem]),
      lang,
    );
  const count = cards.value.length;
  if (!PILE_COUNTS.some((piles) => piles === count)) tell(SCORE_WORDS[lang].oddCount(count), lang);
  return { cards: mirror ? cards.value.map(mirroredCard) : cards.value, level: variant ?? 'full' };
}

const MOST_ERRORS_SHOWN = 10;

function isCard(word: string): boolean {
  const cards = parseCards(word);
  return cards.ok && cards.value.length > 0;
}

async function readEntries(texts: readonly string[], lang: Language): Promise<PoseEntry[]> {
  const entries: PoseEntry[] = [];
  const errors: [string, LosProblem][] = [];
  for (const text of texts) {
    const entry = parseEntry(text);
    if (entry.ok) entries.push(entry.value);
    else for (const problem of entry.problems) errors.push([text, problem]);
    if (errors.length >= MOST_ERRORS_SHOWN) break;
  }
  for (const problem of repeatedPlayers(entries.flatMap(({ name }) => name ?? []))) errors.push(['', problem]);
  if (errors.length > 0) throw await badCodes(errors.slice(0, MOST_ERRORS_SHOWN), lang);
  return entries;
}

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const help = OPTION_HELP[lang];
  return newCommand('score', HELP[lang].score, ctx)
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
      const texts = isGiven ? entriesInArguments(typed) : await (await import('./ask-poses.command.js')).askPoses(lang);
      const entries = (await readEntries(texts, lang)).map(({ name, pose }) => ({
        name,
        pose: options.mirror ? mirroredPose(pose) : pose,
      }));
      if (options.json) return printJson(scoreJson(entries, cards, level, lang));
      print(scoreLines(entries, cards, level, ctx));
      if (isTerminal(STDOUT)) print([ctx.paint.dim(SCORE_WORDS[lang].playHint)]);
    });
}
