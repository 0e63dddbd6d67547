import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import type { RenderContext } from '../../shared/text/render.js';
import { newSeed, now } from '../../terminal/clock.js';
import { newCommand } from '../../terminal/command.js';
import { BadInput } from '../../terminal/exit.js';
import { tell } from '../../terminal/messages.js';
import { choiceOption, jsonOption, seedOption } from '../../terminal/options.js';
import { print, printJson } from '../../terminal/output.js';
import { runScreen } from '../../terminal/screen-loop.js';
import { asArgument, suggestedCommand } from '../../terminal/suggestion.js';
import { isInteractive, renderContextOf } from '../../terminal/surroundings.js';
import { rulesText } from '../formats/rules-text.js';
import { VARIANT_WORDS } from '../formats/vocabularies.js';
import { drawFamily, drawPlots } from '../rules/dealing.js';
import { changesIn, LITERAL } from '../rules/house-rules.js';
import { type GameSet, MAX_PLAYERS, MIN_PLAYERS, type Variant } from '../rules/plan.js';
import { hourglassAt, wishesScreen } from '../screens/hourglass.js';
import { type DealtGame, dealLines } from '../views/set-lists.js';
import { SET_WORDS } from '../words/set.js';
import { SET_HELP } from '../words/set-help.js';
import { rulesOption } from './rules-option.js';
import { chosenSet, setOption } from './set-option.js';
import { writeStarterPlans } from './starter-plans.js';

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

export function command(look: RenderContext): CommandUnknownOpts {
  const { lang } = look;
  const [help, words] = [SET_HELP[lang], SET_WORDS[lang]];
  return newCommand('deal', help.deal, look)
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
