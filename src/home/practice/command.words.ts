import { bilingual, en, printable } from '../../shared/text/grammar.js';

export const PRACTICE_COMMAND_WORDS = bilingual({
  en: {
    help: {
      summary: 'build a house again, or a dealt one, against the best score',
      details:
        'The wishes and the points show as you build. A hint gives the next smallest gain, and giving up shows the best house. Nothing is saved.',
      examples: [
        'home practice',
        'home practice --level hard --seed club-7',
        'home practice game.json --player Ann --phones',
      ],
    },
    file: 'a saved game, a table or a plan; without one a hand is dealt',
    player: 'whose tiles to take, against the other houses as built',
    level: 'a dealt hand of 5, 6 or 8 tiles; by default middling',
    phones: 'build on a phone',
    onlyWhenDealt: (flags: readonly string[]): string =>
      `${en.and(flags)} can only deal a hand.\nLeave out the file, or ${flags.length === 1 ? 'this option' : 'these options'}.`,
    needsFile: '--player chooses a house in a file.\nName a saved game, a table or a plan.',
    oneGame: (count: number): string => `These files hold ${count} games.\nName one.`,
    unfinished: (file: string): string =>
      `The game in ${printable(file)} is not over, and a practice would give its wishes away.\nGo on with: home play --resume`,
    needsTerminal: 'home practice needs a terminal, or --phones.',
    again: (command: string): string => `The same hand again: ${command}`,
  },
  cs: {
    help: {
      summary: 'trénink: postavte svůj nebo rozdaný dům co nejlépe',
      details:
        'Při stavbě vidíte požadavky i body. Rada ukáže nejbližší malé zlepšení, a když to vzdáte, uvidíte nejlepší dům. Nic se neukládá.',
      examples: [
        'home practice',
        'home practice --level hard --seed klub-7',
        'home practice hra.json --player Anna --phones',
      ],
    },
    file: 'uložená hra, stůl nebo plán; bez souboru se destičky rozdají',
    player: 'čí destičky vzít; ostatní domy zůstanou, jak byly postaveny',
    level: 'rozdá 5, 6 nebo 8 destiček; výchozí je middling',
    phones: 'stavět na telefonu',
    onlyWhenDealt: (flags) =>
      `${flags.join(' a ')} lze použít jen pro rozdané destičky.\nVynechte soubor, nebo ${flags.length === 1 ? 'tuto volbu' : 'tyto volby'}.`,
    needsFile: '--player vybírá dům ze souboru.\nZadejte uloženou hru, stůl nebo plán.',
    oneGame: (count) => `V těchto souborech je více her (${count}).\nZadejte jednu.`,
    unfinished: (file) =>
      `Hra v souboru ${printable(file)} není dohraná a trénink by prozradil její požadavky.\nPokračujte příkazem: home play --resume`,
    needsTerminal: 'home practice potřebuje terminál, nebo --phones.',
    again: (command) => `Stejné zadání znovu: ${command}`,
  },
});
