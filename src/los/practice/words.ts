import { bilingual, cs, en } from '../../shared/text/grammar.js';

export const PRACTICE_WORDS = bilingual({
  en: {
    title: (streak: number, best: number): string => `Practice · in a row: ${streak} · your best: ${best}`,
    howTo: [
      'Watch the cards, and make with your hands the pose that suits them best.',
      'At the bang the cards are gone. Type the pose that you are holding.',
      'Any of the best poses counts, and each one in a row makes the poem faster.',
    ],
    askPose: 'Your pose:',
    you: 'You',
    best: 'The best',
    hit: 'A best pose!',
    record: 'A best pose, and a new personal best!',
    miss: (points: string, best: string): string => `Yours scores ${points}, and the best ${best}.`,
    keys: { deal: 'deal', picture: 'pictures' },
    summary: (hits: number, deals: number, best: number): string =>
      `A best pose in ${hits} of ${en.count(deals, 'deal')}. Your personal best is ${best} in a row.`,
    damaged: 'the file is damaged; mend it or delete it',
    notKept: (file: string, cause: string): string => `Your personal best could not be kept in ${file} (${cause}).`,
    needsTerminal: 'los practice needs a terminal for its input and its output, and not one with TERM=dumb.',
  },
  cs: {
    title: (streak, best) => `Trénink · v řadě: ${streak} · váš rekord: ${best}`,
    howTo: [
      'Sledujte karty a rukama udělejte pózu, která k nim sedí nejlépe.',
      'Po výstřelu karty zmizí. Napište pózu, kterou právě držíte.',
      'Platí kterákoli z nejlepších póz a s každou v řadě básnička zrychlí.',
    ],
    askPose: 'Vaše póza:',
    you: 'Vy',
    best: 'Nejlepší',
    hit: 'Lépe to nešlo!',
    record: 'Lépe to nešlo, a máte nový osobní rekord!',
    miss: (points, best) => `Vaše póza má ${points}, nejlepší ${best}.`,
    keys: { deal: 'rozdat', picture: 'obrázky' },
    summary: (hits, deals, best) =>
      `${cs.count(deals, 'kolo', 'kola', 'kol')}, z toho s nejlepší pózou ${hits}. Váš osobní rekord je ${best} v řadě.`,
    damaged: 'soubor je poškozený; opravte ho, nebo smažte',
    notKept: (file, cause) => `Osobní rekord se nepodařilo uložit do souboru ${file} (${cause}).`,
    needsTerminal: 'los practice potřebuje terminál pro vstup i výstup, a to jiný než TERM=dumb.',
  },
});
