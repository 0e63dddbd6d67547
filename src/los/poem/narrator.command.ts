import type { Language } from '../../engine/language.js';
import type { LiveGame } from '../../engine/live-game.js';
import { ringBell } from '../../platform/tty/screen-loop.js';
import { findVoice } from '../../platform/tty/speech.js';
import { isTerminal, STDOUT } from '../../platform/tty/streams.js';
import { rememberDeal } from '../deal/last-deal.command.js';
import type { LosGame } from '../play/rulebook.js';
import type { Save } from '../play/save.js';
import type { Message } from '../play/words.js';
import { type Cue, cuesBetween, spokenText } from './model.js';

/** Makes the sounds of a narration. With `isSpeaking` and no voice, `onSilence` is called once. */
export function narratorOf(isSpeaking: boolean, lang: Language, onSilence: () => void): (cue: Cue) => void {
  const voice = isSpeaking ? findVoice(lang, onSilence) : undefined;
  if (isSpeaking && voice === undefined) onSilence();
  return (cue) => {
    if (cue.type === 'bang' && isTerminal(STDOUT)) ringBell();
    if (cue.type === 'hush') voice?.hush();
    else voice?.say(spokenText(cue, lang), cue.ms);
  };
}

export interface GameNarrator {
  /** What there is to tell the players, once. */
  readonly news: () => Message | undefined;
  readonly stop: () => void;
}

/** Speaks the poem, rings at the bang and keeps the deal for `los score`, whoever started the round. */
export function narrateGame(live: LiveGame<LosGame>, { isSpeaking, log }: Save, lang: Language): GameNarrator {
  const messages: Message[] = [];
  const sound = narratorOf(isSpeaking, lang, () => messages.push({ code: 'no-voice' }));
  let before = live.viewFor('table');
  const unsubscribe = live.subscribe(() => {
    const view = live.viewFor('table');
    for (const cue of cuesBetween(before, view, lang)) {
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
  return { news: () => messages.shift(), stop };
}
