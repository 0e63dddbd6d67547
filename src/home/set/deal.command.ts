import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { newSeed } from '../../engine/shuffle.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import { newGameId, now, today } from '../../platform/cli/clock.js';
import {
  asArgument,
  choiceOption,
  jsonOption,
  newCommand,
  seedOption,
  suggestedCommand,
} from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { print, printJson, tell } from '../../platform/cli/output.js';
import { pathFrom, pathIn } from '../../platform/files/paths.js';
import { isRegularFile } from '../../platform/files/read.js';
import { saveOrStop } from '../../platform/files/write.js';
import { runScreen } from '../../platform/tty/screen-loop.js';
import { isInteractive, renderContextOf } from '../../platform/tty/streams.js';
import { jsonFileText } from '../../shared/json/write.js';
import type { RenderContext } from '../../shared/text/render.js';
import { isStandardSet } from '../content/sets.js';
import { hourglassAt, wishesScreen } from '../family/hourglass.terminal.js';
import { rulesText } from '../formats/house-rules.js';
import { VARIANT_WORDS } from '../formats/notation.js';
import type { SetInUse } from '../formats/problems.js';
import { planJson } from '../formats/write-plan.js';
import { rulesOption } from '../house-rules/option.command.js';
import { drawFamily, drawPlots } from '../rules/dealing.js';
import { emptyPlan } from '../rules/edits.js';
import { changesIn, LITERAL } from '../rules/house-rules.js';
import { type GameSet, MAX_PLAYERS, MIN_PLAYERS, type Variant } from '../rules/plan.js';
import { chosenSet, setOption, warnOfFaults } from './option.command.js';
import { type DealtGame, dealLines } from './terminal.js';
import { SET_HELP, SET_WORDS } from './words.js';

const LONGEST_STEM = 40;

/** A name as it can stand in a file's name on any system. */
function stemFor(name: string): string {
  const words = nameKey(name).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return [...words.join('-')].slice(0, LONGEST_STEM).join('');
}

/** Writes a plan with no rooms for each player, all in one `game`, and returns the paths. It replaces no file. */
function writeStarterPlans(deal: DealtGame, game: string, set: SetInUse, folder: string, lang: Language): string[] {
  const words = SET_WORDS[lang];
  const files = new Map<string, string>();
  const [date, id] = [today(), newGameId()];
  for (const { name, plot } of deal.seats) {
    if (name === undefined) throw new BadInput(words.namesNeeded);
    const path = pathIn(folder, `${stemFor(name)}.json`);
    if (stemFor(name) === '' || files.has(path)) throw new BadInput(words.badName(name));
    if (isRegularFile(path)) throw new BadInput(words.exists(path));
    const setName = set.name === undefined || isStandardSet(set.name) ? set.name : pathFrom(path, set.name);
    const plan = emptyPlan({
      player: name,
      variant: deal.variant,
      rules: deal.rules,
      plot,
      family: deal.family,
      unused: null,
    });
    files.set(path, jsonFileText(planJson(plan, { game, date, id, set: { ...set, name: setName } })));
  }
  for (const [path, text] of files) saveOrStop(path, text, lang);
  return [...files.keys()];
}

function playersOf(typed: readonly string[], lang: Language): string[] {
  const names = typed.map(tidyName);
  const isWrongCount = names.length > 0 && (names.length < MIN_PLAYERS || names.length > MAX_PLAYERS);
  if (isWrongCount) throw new BadInput(SET_WORDS[lang].playerCount(names.length));
  const unclear = names.find((name, seat) => name === '' || names.map(nameKey).indexOf(nameKey(name)) < seat);
  if (unclear !== undefined) throw new BadInput(SET_WORDS[lang].badName(unclear));
  return names;
}

function dealFrom(
  set: GameSet,
  variant: Variant,
  names: readonly string[],
  seed: string,
  lang: Language,
): Omit<DealtGame, 'rules'> {
  const family = drawFamily(set, seed);
  const plots = drawPlots(set, variant, names.length || MAX_PLAYERS, seed);
  if (!family.ok || !plots.ok) {
    throw new BadInput(SET_WORDS[lang].shortage([family, plots].flatMap((drawn) => (drawn.ok ? [] : drawn.problems))));
  }
  return { variant, family: family.value, seats: plots.value.map((plot, seat) => ({ name: names[seat], plot })) };
}

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const [help, words] = [SET_HELP[lang], SET_WORDS[lang]];
  return newCommand('deal', help.deal, ctx)
    .argument('[name...]', help.names)
    .addOption(choiceOption('--variant <name>', help.variant, VARIANT_WORDS, lang))
    .addOption(seedOption(lang))
    .addOption(setOption(lang))
    .addOption(rulesOption(lang))
    .option('-o, --output <folder>', help.folder)
    .addOption(jsonOption(lang))
    .action(async (typed, flags) => {
      const { variant = 'full', seed = newSeed(), rules = LITERAL, output } = flags;
      const names = playersOf(typed, lang);
      const set = chosenSet(flags, lang);
      if (set === undefined) return;
      warnOfFaults(set, variant, lang);
      const deal = { ...dealFrom(set.contents(), variant, names, seed, lang), rules };
      const files = output === undefined ? [] : writeStarterPlans(deal, `deal-${seed}`, set, output, lang);
      const family = deal.family.map(({ code }) => code);
      if (flags.json) {
        const plots = deal.seats.map(({ plot }) => plot.code);
        return printJson({
          seed,
          variant,
          rules: changesIn(rules),
          set: set.name,
          family,
          players: names,
          plots,
          files,
        });
      }

      const isHidden = variant === 'full' && isInteractive();
      if (isHidden) await runScreen(wishesScreen(deal.family, rules), hourglassAt(now()), lang);
      print(dealLines(deal, isHidden, renderContextOf(lang)));
      const again = [
        ...family.map(String),
        ...(flags.set === undefined ? [] : ['--set', asArgument(flags.set)]),
        ...(flags.rules === undefined ? [] : ['--rules', rulesText(rules)]),
      ];
      if (isHidden) tell(words.showAgain(suggestedCommand(['home', 'clients', ...again])), lang, 'dim');
      for (const path of files) tell(words.written(path), lang, 'dim');
      if (flags.seed === undefined) tell(words.seed(seed), lang, 'dim');
    });
}
