import { bilingual } from './catalogue.js';
import { printable, shellWord } from './grammar.js';

export const SAVE_WORDS = bilingual({
  en: {
    saveHelp: 'where to save the game; by default in your data folder',
    resumeHelp: 'go on with a saved game; without a file, with an unfinished one',
    exists: (game: string, file: string): string =>
      `${printable(file)} exists, and a new game never overwrites a file.\nChoose another name, or go on with that game: ${game} play --resume ${shellWord(file)}`,
    nothingToResume: (game: string): string => `There is no saved game to resume.\nStart one with: ${game} play`,
    which: 'Which game?',
    failing: (cause: string): string => `The game cannot be saved (${cause}), but you can play on.`,
    resumeWith: (game: string, file: string): string =>
      `The game is saved. Go on with: ${game} play --resume ${shellWord(file)}`,
    savedIn: (file: string): string => `The game is saved in ${printable(file)}`,
    notSaved: (file: string, cause: string): string => `The game could not be saved in ${printable(file)} (${cause}).`,
    needsTerminal: (game: string): string => `${game} play needs a terminal for its input and its output.`,
  },
  cs: {
    saveHelp: 'kam hru ukládat; jinak do vaší datové složky',
    resumeHelp: 'pokračuje v uložené hře; bez souboru v některé nedohrané',
    exists: (game, file) =>
      `Soubor ${printable(file)} už existuje a nová hra nikdy nic nepřepisuje.\nZvolte jiný název, nebo v té hře pokračujte: ${game} play --resume ${shellWord(file)}`,
    nothingToResume: (game) =>
      `Není uložena žádná hra, ve které by šlo pokračovat.\nNovou začnete příkazem: ${game} play`,
    which: 'Ve které hře pokračovat?',
    failing: (cause) => `Hru nelze ukládat (${cause}), ale můžete hrát dál.`,
    resumeWith: (game, file) => `Hra je uložena. Pokračujte příkazem: ${game} play --resume ${shellWord(file)}`,
    savedIn: (file) => `Hra je uložena v souboru ${printable(file)}`,
    notSaved: (file, cause) => `Hru se nepodařilo uložit do souboru ${printable(file)} (${cause}).`,
    needsTerminal: (game) => `${game} play potřebuje terminál pro vstup i výstup.`,
  },
});
