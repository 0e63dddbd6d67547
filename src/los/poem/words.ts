import { bilingual, printable } from '../../shared/text/grammar.js';

export const DEAL_WORDS = bilingual({
  en: {
    bang: 'Bang!',
    countdown: (count: number): string => `Hands ready! ${count}`,
    paused: 'Paused. Space goes on.',
    tooSmall: 'Enlarge the window to 80×24.',
    pauseKey: 'Space pause',
    quitKey: 'Ctrl-C quit',
    seed: (seed: string): string => `Seed: ${printable(seed)}`,
    table: 'On the table',
    next: 'Next: los score Ann=BU/CD, or los best',
    notRemembered: (cause: string, cards: string): string =>
      `The deal could not be remembered (${cause}).\nScore it with: los score --cards "${cards}"`,
    noVoice: 'No voice was found (espeak-ng, or say on macOS), so the poem is only shown.',
  },
  cs: {
    bang: 'Prásk!',
    countdown: (count) => `Připravte ruce! ${count}`,
    paused: 'Pauza. Pokračujte mezerníkem.',
    tooSmall: 'Zvětšete okno na 80×24.',
    pauseKey: 'mezerník pauza',
    quitKey: 'Ctrl-C konec',
    seed: (seed) => `Semínko: ${printable(seed)}`,
    table: 'Na stole',
    next: 'Dál: los score Anna=BU/CD nebo los best',
    notRemembered: (cause, cards) =>
      `Rozdání se nepodařilo uložit (${cause}).\nObodujete ho takto: los score --cards "${cards}"`,
    noVoice: 'Nenašel se žádný hlas (espeak-ng, v macOS say), a tak se básnička jen zobrazí.',
  },
});
