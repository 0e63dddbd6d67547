import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { RenderContext } from '../../common/views/look.js';
import { printable } from '../../common/words/grammar.js';
import { newSeed } from '../../terminal/clock.js';
import { newCommand } from '../../terminal/command.js';
import { BadInput } from '../../terminal/exit.js';
import { tell, warnAbout } from '../../terminal/messages.js';
import { choiceOption } from '../../terminal/options.js';
import { print } from '../../terminal/output.js';
import { runScreen } from '../../terminal/screen-loop.js';
import { isInteractive } from '../../terminal/surroundings.js';
import { POEMS } from '../content/poems.js';
import { streakUnder } from '../formats/personal-best.js';
import { LEVEL_WORDS } from '../formats/variants.js';
import { freshStock } from '../rules/dealing.js';
import { USUAL_PACE } from '../rules/reading.js';
import { PRACTICE_SCREEN } from '../screens/practice.js';
import { initialPracticeState } from '../screens/practice-state.js';
import { DEAL_WORDS } from '../words/deal.js';
import { HELP, OPTION_HELP } from '../words/help.js';
import { PRACTICE_WORDS } from '../words/practice.js';
import { narratorOf } from './narrator.js';
import { bestsPath, loadBests, saveBest } from './personal-best.js';
import { deckOf, ownPoemOf, paceOf, pileCountOf, withRoundOptions } from './round-options.js';

export function command(look: RenderContext): CommandUnknownOpts {
  const { lang } = look;
  const words = PRACTICE_WORDS[lang];
  const practice = newCommand('practice', HELP[lang].practice, look).addOption(
    choiceOption('--variant <name>', OPTION_HELP[lang].level, LEVEL_WORDS, lang),
  );
  return withRoundOptions(practice, lang).action(async (options) => {
    const { variant = 'full', seed = newSeed() } = options;
    const conditions = { variant, piles: pileCountOf(options), paceMs: paceOf(options) ?? USUAL_PACE };
    const stock = freshStock(await deckOf(options, variant, lang), variant, seed);
    const poem = (await ownPoemOf(options.poem, conditions.piles, lang)) ?? POEMS[lang].slice(0, conditions.piles);
    if (!isInteractive()) throw new BadInput(words.needsTerminal);

    const bests = loadBests(lang);
    if (!bests.ok) warnAbout(bestsPath(), bests.problems, lang);
    const first = initialPracticeState({
      stock,
      poem,
      pace: conditions.paceMs,
      best: bests.ok ? streakUnder(bests.value, conditions) : 0,
    });
    // While the screen is up, remarks wait.
    const remarks = new Set<string>();
    const sound = narratorOf(options.speak === true, lang, () => remarks.add(DEAL_WORDS[lang].noVoice));
    const { state } = await runScreen(PRACTICE_SCREEN, first, lang, (effect) => {
      if (effect.type !== 'record') return sound(effect);
      const cause = saveBest({ ...conditions, streak: effect.streak }, lang);
      if (cause !== undefined) remarks.add(words.notKept(printable(bestsPath()), cause));
    });
    sound({ type: 'hush' });
    if (state.deals > 0) print([words.summary(state.hits, state.deals, state.best)]);
    for (const remark of remarks) tell(remark, lang);
  });
}
