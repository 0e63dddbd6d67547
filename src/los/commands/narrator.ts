import type { Language } from '../../engine/language.js';
import { ringBell } from '../../terminal/display.js';
import { findVoice } from '../../terminal/speech.js';
import { isTerminal, STDOUT } from '../../terminal/surroundings.js';
import type { Cue } from '../screens/cues.js';
import { DEAL_WORDS } from '../words/deal.js';

/** Makes the sounds of a narration. With `isSpeaking` and no voice, `onSilence` is called once. */
export function narratorOf(isSpeaking: boolean, lang: Language, onSilence: () => void): (cue: Cue) => void {
  const voice = isSpeaking ? findVoice(lang, onSilence) : undefined;
  if (isSpeaking && voice === undefined) onSilence();
  return (cue) => {
    if (cue.type === 'bang' && isTerminal(STDOUT)) ringBell();
    if (cue.type === 'hush') voice?.hush();
    else voice?.say(cue.type === 'say' ? cue.text : DEAL_WORDS[lang].bang, cue.ms);
  };
}
