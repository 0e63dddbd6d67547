import type { Language } from '../../engine/language.js';
import { ringBell } from '../../terminal/display.js';
import type { Voice } from '../../terminal/speech.js';
import { isTerminal, STDOUT } from '../../terminal/surroundings.js';
import type { NarrationEffect } from '../screens/narration.js';
import { DEAL_WORDS } from '../words/deal.js';

/** Makes the sounds of a narration. With `isSpeaking` and no voice, `onSilence` is called once. */
export async function narratorOf(
  isSpeaking: boolean,
  lang: Language,
  onSilence: () => void,
): Promise<(effect: NarrationEffect) => void> {
  let voice: Voice | undefined;
  if (isSpeaking) {
    voice = (await import('../../terminal/speech.js')).findVoice(lang, onSilence);
    if (voice === undefined) onSilence();
  }
  return (effect) => {
    if (effect.type === 'bang' && isTerminal(STDOUT)) ringBell();
    if (effect.type === 'hush') voice?.hush();
    else voice?.say(effect.type === 'say' ? effect.text : DEAL_WORDS[lang].bang, effect.ms);
  };
}
