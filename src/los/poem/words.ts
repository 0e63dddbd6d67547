import { bilingual, printable } from '../../shared/text/grammar.js';

export const DEAL_WORDS = bilingual({
  en: {
    bang: 'Bang!',
    countdown: (count: number): string => `Hands ready! ${count}`,
    paused: 'Paused',
    resumeKey: 'Space goes on.',
    tooSmall: 'Enlarge the window to 80×24.',
    pauseKey: 'Space pause',
    quitKey: 'Ctrl-C quit',
    seed: (seed: string): string => `Seed: ${printable(seed)}`,
    table: 'On the table',
    next: 'Next: los score Ann=BU/CD, or los best. In a game, los play keeps the score.',
    notRemembered: (cause: string, cards: string): string =>
      `The deal could not be remembered (${cause}).\nScore it with: los score --cards "${cards}"`,
    noVoice: 'No voice was found (espeak-ng, or say on macOS), so the poem is only shown.',
  },
  cs: {
    bang: 'Prásk!',
    countdown: (count) => `Připravte ruce! ${count}`,
    paused: 'Pauza',
    resumeKey: 'Pokračujte mezerníkem.',
    tooSmall: 'Zvětšete okno na 80×24.',
    pauseKey: 'mezerník pauza',
    quitKey: 'Ctrl-C konec',
    seed: (seed) => `Semínko: ${printable(seed)}`,
    table: 'Na stole',
    next: 'Dál: los score Anna=RN/KD nebo los best. Skóre celé hry povede los play.',
    notRemembered: (cause, cards) =>
      `Rozdání se nepodařilo uložit (${cause}).\nObodujete ho takto: los score --cards "${cards}"`,
    noVoice: 'Nenašel se žádný hlas (espeak-ng, v macOS say), a tak se básnička jen zobrazí.',
  },
});

const seconds = (pace: number): string => String(pace / 1000);

/** What a game offers while its poem is read. */
export const POEM_WORDS = bilingual({
  en: {
    pause: 'Pause',
    resume: 'Go on',
    redeal: 'Deal this round afresh',
    pace: (pace: number): string => `Pace: ${seconds(pace)} s a line`,
    slower: 'slower',
    faster: 'faster',
  },
  cs: {
    pause: 'Pauza',
    resume: 'Pokračovat',
    redeal: 'Rozdat toto kolo znovu',
    pace: (pace) => `Tempo: ${seconds(pace).replace('.', ',')} s na verš`,
    slower: 'pomaleji',
    faster: 'rychleji',
  },
});

/** The sound of the table's page. */
export const SOUND_WORDS = bilingual({
  en: {
    sound: 'Sound',
    voice: 'Read the poem aloud',
    noVoice: 'This browser has no English voice of its own, so it cannot read the poem.',
    unblock: 'Click for sound',
  },
  cs: {
    sound: 'Zvuk',
    voice: 'Číst básničku nahlas',
    noVoice: 'Tento prohlížeč nemá vlastní český hlas, a tak básničku číst neumí.',
    unblock: 'Kliknutím zapnete zvuk',
  },
});
