import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { readStored, writeStored } from '../../platform/browser/storage.js';
import type { MatchView } from '../play/view.js';
import { cuesBetween, type Sound, soundBetween, spokenText } from './model.js';

// Every sound is output here, so the page loads none.

let context: AudioContext | undefined;

/** A browser keeps a page silent until someone has clicked on it. */
function audio(): AudioContext | undefined {
  if (typeof AudioContext !== 'undefined') context ??= new AudioContext();
  return context;
}

function unblock(): void {
  // An iPhone in silent mode mutes any other kind of session.
  if ('audioSession' in navigator) Object.assign(navigator.audioSession as object, { type: 'playback' });
  void audio()?.resume();
}

/** Plays a source from `delay` on, loud at first and dying away. */
function playFading(
  source: AudioScheduledSourceNode,
  last: AudioNode,
  volume: number,
  seconds: number,
  delay = 0,
): void {
  const output = source.context;
  const start = output.currentTime + delay;
  const fade = output.createGain();
  fade.gain.setValueAtTime(volume, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  last.connect(fade).connect(output.destination);
  source.start(start);
  source.stop(start + seconds);
}

function note(
  output: BaseAudioContext,
  [from, to]: readonly [number, number],
  volume: number,
  seconds: number,
  delay = 0,
): void {
  const tone = output.createOscillator();
  tone.type = 'triangle';
  tone.frequency.setValueAtTime(from, output.currentTime + delay);
  tone.frequency.exponentialRampToValueAtTime(to, output.currentTime + delay + seconds);
  playFading(tone, tone, volume, seconds, delay);
}

/** A pop gun rather than a rifle: muffled noise over a falling thump. */
function bang(output: BaseAudioContext): void {
  const noise = output.createBufferSource();
  noise.buffer = output.createBuffer(1, output.sampleRate, output.sampleRate);
  const samples = noise.buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  const muffle = output.createBiquadFilter();
  muffle.frequency.value = 1800;
  playFading(noise, noise.connect(muffle), 0.7, 0.7);
  note(output, [190, 40], 0.5, 0.5);
}

const FANFARE = [523, 659, 784, 1047, 784, 1047];

/** Nothing but the bang is loud or noisy, so nothing else is mistaken for it. */
const SOUNDS: Readonly<Record<Sound, (output: BaseAudioContext) => void>> = {
  tick: (output) => note(output, [660, 660], 0.15, 0.2),
  card: (output) => note(output, [392, 392], 0.08, 0.25),
  hop: (output) => note(output, [330, 740], 0.1, 0.12),
  bang,
  fanfare: (output) => {
    for (const [beat, pitch] of FANFARE.entries())
      note(output, [pitch, pitch], 0.2, beat + 1 < FANFARE.length ? 0.3 : 1.4, 0.16 * beat);
  },
};

function playSound(sound: Sound): void {
  // Sounds given to a suspended context would all play at once when it resumes.
  if (context?.state === 'running') SOUNDS[sound](context);
}

/** How long six syllables take at a voice's usual rate. */
const USUAL_LINE_MS = 1750;
const FASTEST_RATE = 2.5;

/** Only a voice on this device will do: any other would send the poem away, and lag behind the cards. */
function localVoice(lang: Language): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter((voice) => voice.localService && voice.lang.toLowerCase().startsWith(lang));
  // On a Mac the list starts with joke voices.
  return own.find((voice) => voice.default) ?? own.find(({ name }) => /^(Samantha|Daniel|Zuzana)/.test(name)) ?? own[0];
}

function hush(): void {
  window.speechSynthesis?.cancel();
}

/** Hurries if a line of verse has only `ms` to be said in. */
function speak(text: string, ms: number, voice: SpeechSynthesisVoice): void {
  // A word may wait for its line to end, but lines must not pile up.
  if (speechSynthesis.pending) hush();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = Math.min(FASTEST_RATE, Math.max(1, USUAL_LINE_MS / ms));
  speechSynthesis.speak(utterance);
}

export type Switch = readonly [isOn: boolean, toggle: () => void];

export interface Sounds {
  readonly sound: Switch;
  /** None without a voice for the language. */
  readonly speech: Switch | undefined;
  /** The browser waits for a click before it lets the page be heard. */
  readonly isBlocked: boolean;
  readonly unblock: () => void;
  readonly play: (sound: Sound) => void;
}

function useSwitch(key: string, atFirst: boolean): Switch {
  const [isOn, setOn] = useState(() => readStored<boolean>('localStorage', key) ?? atFirst);
  return [isOn, () => setOn(writeStored('localStorage', key, !isOn))];
}

/** Makes the sounds of a game as its view changes. A page that has just opened makes none. */
export function useSounds(view: MatchView, lang: Language): Sounds {
  const [sound, speech] = [useSwitch('sound', true), useSwitch('speech', false)];
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const voice = localVoice(lang);
  const playIfOn = (name: Sound | undefined): void => void (name && sound[0] && playSound(name));

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    audio()?.addEventListener('statechange', () => redraw(), { signal });
    window.speechSynthesis?.addEventListener('voiceschanged', () => redraw(), { signal });
    for (const gesture of ['click', 'keydown']) addEventListener(gesture, unblock, { signal });
    return () => listening.abort();
  }, []);

  // An iPhone speaks only once it has been asked to during a tap.
  useEffect(() => {
    if (voice === undefined) return;
    const sayNothing = (): void => speak('', USUAL_LINE_MS, voice);
    addEventListener('click', sayNothing, { once: true });
    return () => removeEventListener('click', sayNothing);
  }, [voice?.name]);

  const last = useRef(view);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = view;
    playIfOn(soundBetween(before, view));
    if (voice === undefined || !speech[0]) return;
    for (const cue of cuesBetween(before, view, lang)) {
      if (cue.type !== 'say') hush();
      if (cue.type !== 'hush') speak(spokenText(cue, lang), cue.ms, voice);
    }
  }, [view]);

  return {
    sound,
    speech: voice && speech,
    unblock,
    // On an iPhone a call leaves it `interrupted`.
    isBlocked: sound[0] && ['suspended', 'interrupted'].includes(audio()?.state ?? ''),
    play: playIfOn,
  };
}
