import { bilingual, printable } from '../text/grammar.js';

export const SAVE_WORDS = bilingual({
  en: {
    saveHelp: 'where to save the game; by default in your data folder',
    resumeHelp: 'go on with a saved game; without a file, with an unfinished one',
    namesWithResume: 'A resumed game has its players already.\nLeave out the names, or --resume.',
    exists: (file: string, resume: string): string =>
      `${printable(file)} exists, and a new game never overwrites a file.\nChoose another name, or go on with that game:\n  ${resume}`,
    openElsewhere: (file: string, lock: string): string =>
      `${printable(file)} is open in another window.\nGo on there, or close it first. If no referee is running, delete ${printable(lock)}`,
    changedElsewhere: 'changed by another program',
    lockedElsewhere: 'open in another window',
    damaged: (time: string, resume: string): string =>
      `A newer save, from ${time}, cannot be read and is left out. To see what is wrong with it:\n  ${resume}`,
    nothingToResume: (game: string): string => `There is no saved game to resume.\nStart one with: ${game} play`,
    which: 'Which game?',
    failing: (cause: string): string => `The file cannot be saved: ${cause}. Play on.`,
    keptInstead: (cause: string): string => `${cause}; a copy is kept`,
    resumeWith: (resume: string): string => `The game is saved. Go on with:\n  ${resume}`,
    savedIn: (file: string): string => `The game is saved in ${printable(file)}`,
    notSaved: (file: string, cause: string): string => `The game could not be saved in ${printable(file)} (${cause}).`,
    needsTerminal: (game: string): string =>
      `${game} play needs a terminal for its input and its output, and not one with TERM=dumb.`,
  },
  cs: {
    saveHelp: 'kam hru ukládat; jinak do vaší datové složky',
    resumeHelp: 'pokračuje v uložené hře; bez souboru v některé nedohrané',
    namesWithResume: 'Rozehraná hra už své hráče má.\nVynechte jména, nebo --resume.',
    exists: (file, resume) =>
      `Soubor ${printable(file)} už existuje a nová hra nikdy nic nepřepisuje.\nZvolte jiný název, nebo v té hře pokračujte:\n  ${resume}`,
    openElsewhere: (file, lock) =>
      `Soubor ${printable(file)} je otevřený v jiném okně.\nPokračujte tam, nebo ho nejprve zavřete. Pokud rozhodčí nikde neběží, smažte ${printable(lock)}`,
    changedElsewhere: 'soubor změnil jiný program',
    lockedElsewhere: 'soubor je otevřený v jiném okně',
    damaged: (time, resume) =>
      `Novější uloženou hru (${time}) nelze přečíst, a tak se vynechává. Co s ní je, ukáže příkaz:\n  ${resume}`,
    nothingToResume: (game) =>
      `Není uložena žádná hra, ve které by šlo pokračovat.\nNovou začnete příkazem: ${game} play`,
    which: 'Ve které hře pokračovat?',
    failing: (cause) => `Nelze ukládat: ${cause}. Hrajte dál.`,
    keptInstead: (cause) => `${cause}; ukládá se kopie`,
    resumeWith: (resume) => `Hra je uložena. Pokračujte příkazem:\n  ${resume}`,
    savedIn: (file) => `Hra je uložena v souboru ${printable(file)}`,
    notSaved: (file, cause) => `Hru se nepodařilo uložit do souboru ${printable(file)} (${cause}).`,
    needsTerminal: (game) => `${game} play potřebuje terminál pro vstup i výstup, a to jiný než TERM=dumb.`,
  },
});
