import { bilingual, cs, en, printable } from '../../shared/text/grammar.js';

export const BUILD_WORDS = bilingual({
  en: {
    help: {
      summary: 'enter or rearrange a plan in a full-screen editor',
      details:
        'Type a tile’s code and its cell, turn it with Space, drop it with Enter. Violations and points show as you go, and every step is saved. For a new plan it asks what the options did not say.',
      examples: [
        'home build ann.json --game "table 1"',
        'home build bob.json --plot PLOT-2 --family ann.json',
        'home build table.json --player Ann',
      ],
    },
    file: 'the plan, new or existing; by default a new house.json',
    player: 'who builds; in a table, whose house to edit',
    game: 'the name of the game, which seats plans at one table; --family FILE takes it along',
    defaultName: 'house',
    needsTerminal: 'home build needs a terminal for its input and its output, and not one with TERM=dumb.',
    notAFile: (file: string): string =>
      `${en.quoted(file)} is not a file that can be edited.\nName a plan, such as ann.json.`,
    onlyWhenNew: (flags: readonly string[], file: string): string =>
      `${printable(file)} exists, and ${en.and(flags)} can only set up a new plan.\nLeave ${flags.length === 1 ? 'it' : 'them'} out, or name another file.`,
    isSave: (file: string): string =>
      `${printable(file)} is a saved game, whose houses are built in the game.\nOpen it with: home play --resume`,
    whose: 'Whose house?',
    pending: (lines: number): string =>
      `The total lacks ${en.count(lines, 'line')} that the other houses or the players decide; see home score.`,
    howToSay: { doors: '/ moves the doors and the entrance', unused: '- counts the tiles left over' },
    ifOtherwise: (keys: readonly string[]): string => `If your table differs, open the plan again: ${en.and(keys)}.`,
    savedIn: (file: string): string => `The plan is saved in ${printable(file)}`,
    untouched: (file: string): string => `${printable(file)} is unchanged.`,
    notSaved: (file: string, cause: string): string => `The plan could not be saved in ${printable(file)} (${cause}).`,
  },
  cs: {
    help: {
      summary: 'zadá nebo přestaví plán v celoobrazovkovém editoru',
      details:
        'Napište kód destičky a pole, mezerníkem ji otočte, Enterem položte. Závady i body vidíte hned a každý krok se ukládá. U nového plánu se zeptá na to, co neřekly volby.',
      examples: [
        'home build anna.json --game "stůl 1"',
        'home build bob.json --plot PLOT-2 --family anna.json',
        'home build stul.json --player Anna',
      ],
    },
    file: 'plán, nový či existující; jinak nový dum.json',
    player: 'kdo staví; u stolu čí dům upravit',
    game: 'název hry, podle něhož se plány sesadí k jednomu stolu; --family SOUBOR ho převezme',
    defaultName: 'dum',
    needsTerminal: 'home build potřebuje terminál pro vstup i výstup, a to jiný než TERM=dumb.',
    notAFile: (file) => `${cs.quoted(file)} není soubor, který lze upravovat.\nZadejte plán, třeba anna.json.`,
    onlyWhenNew: (flags, file) =>
      `Soubor ${printable(file)} už existuje a ${cs.and(flags)} lze použít jen pro nový plán.\nVynechte ${flags.length === 1 ? 'tuto volbu' : 'tyto volby'}, nebo zadejte jiný soubor.`,
    isSave: (file) =>
      `Soubor ${printable(file)} je uložená hra a její domy se stavějí ve hře.\nOtevřete ji příkazem: home play --resume`,
    whose: 'Čí dům?',
    pending: (lines) =>
      `V součtu chybí ${cs.count(lines, 'řádek', 'řádky', 'řádků')}, kde rozhodují ostatní domy nebo hráči; viz home score.`,
    howToSay: { doors: 'klávesou / přemístíte dveře i vchod', unused: 'klávesou - zadáte počet zbylých destiček' },
    ifOtherwise: (keys) => `Je-li to na stole jinak, otevřete plán znovu: ${cs.and(keys)}.`,
    savedIn: (file) => `Plán je uložen v souboru ${printable(file)}`,
    untouched: (file) => `Soubor ${printable(file)} zůstal beze změny.`,
    notSaved: (file, cause) => `Plán se nepodařilo uložit do souboru ${printable(file)} (${cause}).`,
  },
});
