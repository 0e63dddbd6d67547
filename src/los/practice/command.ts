import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { ok, type Result } from '../../engine/result.js';
import { newSeed } from '../../engine/shuffle.js';
import { choiceOption, newCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { print, tell, warnAbout } from '../../platform/cli/output.js';
import { dataPath } from '../../platform/files/data-folder.js';
import { isRegularFile, readTextFile } from '../../platform/files/read.js';
import { saveFile } from '../../platform/files/write.js';
import { runScreen } from '../../platform/tty/screen-loop.js';
import { isInteractive } from '../../platform/tty/streams.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import { jsonFileOf } from '../../shared/json/file.js';
import { jsonFileText } from '../../shared/json/write.js';
import { printable } from '../../shared/text/grammar.js';
import type { RenderContext } from '../../shared/text/render.js';
import { POEMS } from '../content/poems.js';
import { deckOf, ownPoemOf, paceOf, pileCountOf, withRoundOptions } from '../deal/options.command.js';
import { LEVEL_WORDS } from '../formats/codes.js';
import { HELP, OPTION_HELP } from '../help.words.js';
import { narratorOf } from '../poem/narrator.command.js';
import { DEAL_WORDS } from '../poem/words.js';
import { withMessages } from '../replay/model.js';
import { freshStock } from '../rules/dealing.js';
import { USUAL_PACE } from '../rules/narration.js';
import { newPractice } from './model.js';
import { bestsJson, type PersonalBest, readBests, streakUnder } from './streaks.js';
import { PRACTICE_SCREEN, practiceStateOf } from './terminal.js';
import { PRACTICE_WORDS } from './words.js';

const bestsPath = (): string => dataPath('los-practice.json');

function loadBests(lang: Language): Result<readonly PersonalBest[], Diagnostic> {
  if (!isRegularFile(bestsPath())) return ok([]);
  const file = jsonFileOf(bestsPath(), readTextFile(bestsPath()));
  return withMessages(file.json.ok ? readBests(file.json.value) : file.json, file, lang);
}

/** Gives the cause of a failure. The file is read anew, since another window may have added to it, and a damaged one is left alone. */
function saveBest(best: PersonalBest, lang: Language): string | undefined {
  const bests = loadBests(lang);
  if (!bests.ok) return PRACTICE_WORDS[lang].damaged;
  const saved = saveFile(bestsPath(), jsonFileText(bestsJson(bests.value, best)));
  return saved.ok ? undefined : saved.problems.join();
}

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const words = PRACTICE_WORDS[lang];
  const practice = newCommand('practice', HELP[lang].practice, ctx).addOption(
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
    const first = newPractice({
      stock,
      poem,
      pace: conditions.paceMs,
      best: bests.ok ? streakUnder(bests.value, conditions) : 0,
    });
    // While the screen is up, messages wait.
    const messages = new Set<string>();
    const sound = narratorOf(options.speak === true, lang, () => messages.add(DEAL_WORDS[lang].noVoice));
    const { state } = await runScreen(PRACTICE_SCREEN, practiceStateOf(first), lang, (effect) => {
      if (effect.type !== 'record') return sound(effect);
      const cause = saveBest({ ...conditions, streak: effect.streak }, lang);
      if (cause !== undefined) messages.add(words.notKept(printable(bestsPath()), cause));
    });
    sound({ type: 'hush' });
    if (state.deals > 0) print([words.summary(state.hits, state.deals, state.best)]);
    for (const message of messages) tell(message, lang);
  });
}
