import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { newSeed } from '../../engine/shuffle.js';
import { now, sleepUntil } from '../../platform/cli/clock.js';
import { choiceOption, jsonOption, newCommand } from '../../platform/cli/commands.js';
import { print, printJson, tell } from '../../platform/cli/output.js';
import { runScreen } from '../../platform/tty/screen-loop.js';
import { onInterrupt } from '../../platform/tty/signals.js';
import { isTerminal, renderContextOf, STDOUT } from '../../platform/tty/streams.js';
import type { RenderContext } from '../../shared/text/render.js';
import { POEMS } from '../content/poems.js';
import { cardsCode, LEVEL_WORDS, shownCards } from '../formats/codes.js';
import { HELP, OPTION_HELP } from '../help.words.js';
import { type Cue, nextBeat, nextBeatAt, poemStateOf, type SingleRound } from '../poem/model.js';
import { narratorOf } from '../poem/narrator.command.js';
import { afterBangLines, dealScreen, plainLine } from '../poem/terminal.js';
import { DEAL_WORDS } from '../poem/words.js';
import { dealRound, freshStock } from '../rules/dealing.js';
import { tempoFrom, USUAL_PACE } from '../rules/narration.js';
import { dealJson } from './json.js';
import { rememberDeal } from './last-deal.command.js';
import { deckOf, ownPoemOf, paceOf, pileCountOf, withRoundOptions } from './options.command.js';

type Perform = (cue: Cue) => void;

async function narrateInLines(first: SingleRound, perform: Perform, ctx: RenderContext): Promise<void> {
  onInterrupt();
  for (let narration = first; narration.beat < 2 * narration.drawn.length - 1; ) {
    await sleepUntil(nextBeatAt(narration) ?? now());
    const { state, effects = [] } = nextBeat(narration);
    if (state.beat % 2 === 1) print([plainLine(poemStateOf(state), ctx)]);
    effects.forEach(perform);
    narration = state;
  }
}

async function narrateOnScreen(
  first: SingleRound,
  footer: string,
  perform: Perform,
  { lang }: RenderContext,
): Promise<void> {
  const { state, isInterrupted } = await runScreen(dealScreen(footer), first, lang, perform);
  if (isInterrupted) perform({ type: 'hush' });
  else print(afterBangLines(poemStateOf(state), renderContextOf(lang)));
}

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const words = DEAL_WORDS[lang];
  const deal = newCommand('deal', HELP[lang].deal, ctx).addOption(
    choiceOption('--variant <name>', OPTION_HELP[lang].level, LEVEL_WORDS, lang),
  );
  return withRoundOptions(deal, lang)
    .addOption(jsonOption(lang))
    .action(async (options) => {
      const { variant: level = 'full', seed = newSeed() } = options;
      const piles = pileCountOf(options);
      const { drawn, cards } = dealRound(freshStock(await deckOf(options, level, lang), level, seed), piles);
      const poem = (await ownPoemOf(options.poem, piles, lang)) ?? POEMS[lang].slice(0, piles);
      if (options.json) return printJson(dealJson(seed, { drawn, cards }));

      if (options.seed === undefined) tell(words.seed(seed), lang, 'dim');
      // While the screen is up, remarks wait.
      const remarks: string[] = [];
      const tellRemarks = (): void => {
        for (const remark of remarks.splice(0)) tell(remark, lang);
      };
      const sound = narratorOf(options.speak === true, lang, () => remarks.push(words.noVoice));
      const footer = remarks[0] ?? [words.pauseKey, words.quitKey, words.seed(seed)].join(' · ');
      tellRemarks();
      const perform: Perform = (effect) => {
        sound(effect);
        const saved = effect.type === 'bang' ? rememberDeal({ cards, level, seed }) : undefined;
        if (saved?.ok === false) remarks.push(words.notRemembered(saved.problems.join(), shownCards(cards, lang)));
      };
      const narration = { drawn, poem, beat: -1, tempo: tempoFrom(0, now(), paceOf(options) ?? USUAL_PACE) };
      if (isTerminal(STDOUT)) await narrateOnScreen(narration, footer, perform, ctx);
      else {
        await narrateInLines(narration, perform, ctx);
        print(['', `${words.table}: ${cardsCode(cards)}`]);
      }
      tellRemarks();
    });
}
