import type { Language } from '../../../engine/language.js';

/** How long six syllables take at a voice's usual rate. */
const USUAL_LINE_MS = 1750;
const FASTEST_RATE = 2.5;

/** Only a voice on this device will do: any other would send the poem away, and lag behind the cards. */
export function localVoice(lang: Language): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter((voice) => voice.localService && voice.lang.toLowerCase().startsWith(lang));
  // On a Mac the list starts with joke voices.
  return own.find((voice) => voice.default) ?? own.find(({ name }) => /^(Samantha|Daniel|Zuzana)/.test(name)) ?? own[0];
}

export function hush(): void {
  window.speechSynthesis?.cancel();
}

/** Hurries if a line of verse has only `ms` to be said in. */
export function speak(text: string, ms: number, voice: SpeechSynthesisVoice): void {
  // A word may wait for its line to end, but lines must not pile up.
  if (speechSynthesis.pending) hush();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = Math.min(FASTEST_RATE, Math.max(1, USUAL_LINE_MS / ms));
  speechSynthesis.speak(utterance);
}
