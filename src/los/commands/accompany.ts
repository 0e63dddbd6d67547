import type { Language } from '../../engine/language.js';
import type { LiveGame } from '../../engine/live-game.js';
import type { Save } from '../formats/save.js';
import type { LosGame } from '../referee/rulebook.js';
import { cuesBetween } from '../screens/cues.js';
import { poemOf } from '../screens/poem.js';
import type { Message } from '../words/play.js';
import { rememberDeal } from './last-deal.js';
import { narratorOf } from './narrator.js';

export interface GameNarrator {
  /** What there is to tell the players, once. */
  readonly news: () => Message | undefined;
  readonly stop: () => void;
}

/** Speaks the poem, rings at the bang and keeps the deal for `los score`, whoever started the round. */
export function narrateGame(live: LiveGame<LosGame>, { isSpeaking, log }: Save, lang: Language): GameNarrator {
  const remarks: Message[] = [];
  const sound = narratorOf(isSpeaking, lang, () => remarks.push({ code: 'no-voice' }));
  let before = live.viewFor('table');
  const unsubscribe = live.subscribe(() => {
    const view = live.viewFor('table');
    for (const cue of cuesBetween(before, view, poemOf(view, lang))) {
      sound(cue);
      if (cue.type !== 'bang' || view.isTrial) continue;
      rememberDeal({ cards: view.cards.filter((card) => card !== null), level: view.level, seed: log.setup.seed });
    }
    before = view;
  });
  const stop = (): void => {
    unsubscribe();
    sound({ type: 'hush' });
  };
  return { news: () => remarks.shift(), stop };
}
