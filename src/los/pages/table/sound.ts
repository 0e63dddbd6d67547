// Every sound is made here, so the page loads none.

export type Sound = 'tick' | 'card' | 'bang' | 'hop' | 'fanfare';

let context: AudioContext | undefined;

/** A browser keeps a page silent until someone has clicked on it. */
export function audio(): AudioContext | undefined {
  if (typeof AudioContext !== 'undefined') context ??= new AudioContext();
  return context;
}

/** Plays a source from `delay` on, loud at first and dying away. */
function strike(source: AudioScheduledSourceNode, last: AudioNode, volume: number, seconds: number, delay = 0): void {
  const { context: made } = source;
  const start = made.currentTime + delay;
  const fade = made.createGain();
  fade.gain.setValueAtTime(volume, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  last.connect(fade).connect(made.destination);
  source.start(start);
  source.stop(start + seconds);
}

function note(
  made: BaseAudioContext,
  [from, to]: readonly [number, number],
  volume: number,
  seconds: number,
  delay = 0,
): void {
  const tone = made.createOscillator();
  tone.type = 'triangle';
  tone.frequency.setValueAtTime(from, made.currentTime + delay);
  tone.frequency.exponentialRampToValueAtTime(to, made.currentTime + delay + seconds);
  strike(tone, tone, volume, seconds, delay);
}

/** A pop gun rather than a rifle: muffled noise over a falling thump. */
function bang(made: BaseAudioContext): void {
  const noise = made.createBufferSource();
  noise.buffer = made.createBuffer(1, made.sampleRate, made.sampleRate);
  const samples = noise.buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  const muffle = made.createBiquadFilter();
  muffle.frequency.value = 1800;
  strike(noise, noise.connect(muffle), 0.7, 0.7);
  note(made, [190, 40], 0.5, 0.5);
}

const FANFARE = [523, 659, 784, 1047, 784, 1047];

/** Nothing but the bang is loud or noisy, so nothing else is mistaken for it. */
const SOUNDS: Readonly<Record<Sound, (made: BaseAudioContext) => void>> = {
  tick: (made) => note(made, [660, 660], 0.15, 0.2),
  card: (made) => note(made, [392, 392], 0.08, 0.25),
  hop: (made) => note(made, [330, 740], 0.1, 0.12),
  bang,
  fanfare: (made) => {
    for (const [beat, pitch] of FANFARE.entries())
      note(made, [pitch, pitch], 0.2, beat + 1 < FANFARE.length ? 0.3 : 1.4, 0.16 * beat);
  },
};

export function playSound(sound: Sound): void {
  // Sounds given to a sleeping context would all burst out when it wakes.
  if (context?.state === 'running') SOUNDS[sound](context);
}
