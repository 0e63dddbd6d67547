import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { readStored, writeStored } from '../../../browser/storage.js';
import type { Language } from '../../../engine/language.js';
import type { MatchView } from '../../referee/view.js';
import { cuesBetween } from '../../screens/cues.js';
import { poemOf } from '../../screens/poem.js';
import { DEAL_WORDS } from '../../words/deal.js';
import { audio, playSound, type Sound } from './sound.js';
import { hush, localVoice, speak } from './voice.js';

export type Switch = readonly [isOn: boolean, toggle: () => void];

export interface Sounds {
  readonly sound: Switch;
  /** None without a voice for the language. */
  readonly speech: Switch | undefined;
  /** The browser waits for a click before it lets the page be heard. */
  readonly isAsleep: boolean;
  readonly play: (sound: Sound) => void;
}

function useSwitch(key: string, atFirst: boolean): Switch {
  const [isOn, setOn] = useState(() => readStored<boolean>('localStorage', key) ?? atFirst);
  return [isOn, () => setOn(writeStored('localStorage', key, !isOn))];
}

function soundBetween(before: MatchView, { phase, reading }: MatchView): Sound | undefined {
  if (phase === 'over') return before.phase === 'over' ? undefined : 'fanfare';
  if (reading === null || reading.beat === before.reading?.beat) return undefined;
  if (phase !== 'reading') return before.phase === 'reading' ? 'bang' : undefined;
  return reading.beat < 0 ? 'tick' : reading.beat % 2 === 1 ? 'card' : undefined;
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
    for (const gesture of ['click', 'keydown']) addEventListener(gesture, () => audio()?.resume(), { signal });
    return () => listening.abort();
  }, []);

  const last = useRef(view);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = view;
    playIfOn(soundBetween(before, view));
    if (voice === undefined || !speech[0]) return;
    for (const cue of cuesBetween(before, view, poemOf(view, lang))) {
      if (cue.type !== 'say') hush();
      if (cue.type !== 'hush') speak(cue.type === 'say' ? cue.text : DEAL_WORDS[lang].bang, cue.ms, voice);
    }
  }, [view]);

  return { sound, speech: voice && speech, isAsleep: sound[0] && audio()?.state === 'suspended', play: playIfOn };
}
