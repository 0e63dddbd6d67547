import { bilingual, cs, en, printable } from './grammar.js';

/** What `--help` says about a command. */
export interface CommandHelp {
  /** One line, for the list of commands. */
  readonly summary: string;
  readonly details?: string;
  /** Whole command lines. */
  readonly examples: readonly string[];
}

/** What `--help` says about a game. */
export interface GameHelp extends CommandHelp {
  /** The headings in the list of commands, each by the first command under it. */
  readonly headings?: Readonly<Record<string, string>>;
}

/** The words of the command line itself, the same in both games. */
export const PROGRAM_WORDS = bilingual({
  en: {
    titles: { 'Usage:': 'Usage:', 'Arguments:': 'Arguments:', 'Options:': 'Options:', 'Commands:': 'Commands:' },
    optionGroups: {
      game: 'The game:',
      cards: 'The cards and the poem:',
      bots: 'Bots:',
      pieces: 'The pieces:',
      phones: 'Phones and a TV:',
      saving: 'Saving:',
      judging: 'What to judge, and how:',
      standings: 'Standings:',
      period: 'The period:',
      output: 'Output:',
      other: 'Other options:',
    },
    examples: 'Examples:',
    optionsPlaceholder: '[options]',
    commandPlaceholder: '[command]',
    byDefault: 'default',
    help: 'show this help',
    helpCommand: 'show the help of a command',
    version: 'show the version',
    lang: 'the language; by default that of the system',
    json: 'print JSON, one object a line',
    seed: 'the same text gives the same shuffle',
    files: 'files, folders, quoted globs, or - for standard input',
    seeHelp: (command: string): string => `See: ${command} --help`,
    unknownCommand: (typed: string, meant: string | undefined): string =>
      `There is no command ${en.quoted(typed)}.${en.didYouMean(meant)}`,
    unknownOption: (typed: string, meant: string | undefined): string =>
      `There is no option ${en.quoted(typed)}.${en.didYouMean(meant)}`,
    missingArgument: (name: string): string => `The argument <${name}> is missing.`,
    missingOption: (flags: string): string => `The option ${flags} is required.`,
    missingValue: (flags: string): string => `The option ${flags} needs a value.`,
    conflict: (flags: readonly string[]): string => `${en.and(flags)} cannot be used together.`,
    excess: (extra: readonly string[]): string => `Too many arguments: ${extra.map(en.quoted).join(', ')}.`,
    badChoice: (flag: string, typed: string, choices: readonly string[], meant: string | undefined): string =>
      `${flag} takes ${en.or(choices)}, not ${en.quoted(typed)}.${en.didYouMean(meant)}`,
    badNumber: (flag: string, typed: string, min: number, max: number, isWhole: boolean): string =>
      `${flag} takes a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}, not ${en.quoted(typed)}.`,
    noFilesIn: (folders: readonly string[]): string => `There are no .json files in ${en.or(folders.map(printable))}.`,
    misnamed: (file: string): string =>
      `${printable(file)} is not read, since its name ends in .txt.\nIf it belongs here, rename it to end in .json.`,
    progress: (done: number, all: number): string => `Working: ${done} of ${all}…`,
    moreWarnings: (counts: readonly string[]): string =>
      `More warnings like those above: ${en.and(counts)}.\nA run on fewer files shows them all.`,
    cannotWrite: (file: string, cause: string): string =>
      `${printable(file)} cannot be written (${cause}).\nCheck that you may write there and that the disk has room.`,
    notOverJson: (path: string, ending: string): string =>
      `${printable(path)} is named like a plan, a record or a set, so it is left alone.\nEnd the name with ${ending}.`,
    otherFormat: (path: string, ending: string): string =>
      `${printable(path)} is named for a format that this command does not write.\nEnd the name with ${ending}${
        ending === '.svg' || ending === '.html' ? '; a browser can then print the file or save it as PDF' : ''
      }.`,
    wouldReplace: (path: string): string =>
      `${printable(path)} holds something other than what this command writes, so it is left alone.\nGive -o another name.`,
    written: (path: string): string => `Wrote ${printable(path)}.`,
    cannotPrint: (cause: string): string => `The output cannot be written (${cause}).`,
    chooseKeys: '↑↓ choose, Enter confirm',
    bug: (detail: string): string =>
      `This is a bug in the referee, not your mistake: ${printable(detail)}\nPlease report it with the command and its files. REFEREE_DEBUG=1 shows more.`,
  },
  cs: {
    titles: { 'Usage:': 'Použití:', 'Arguments:': 'Argumenty:', 'Options:': 'Volby:', 'Commands:': 'Příkazy:' },
    optionGroups: {
      game: 'Hra:',
      cards: 'Karty a básnička:',
      bots: 'Počítačoví hráči:',
      pieces: 'Díly hry:',
      phones: 'Telefony a televize:',
      saving: 'Ukládání:',
      judging: 'Co a jak hodnotit:',
      standings: 'Žebříček:',
      period: 'Období:',
      output: 'Výstup:',
      other: 'Další volby:',
    },
    examples: 'Příklady:',
    optionsPlaceholder: '[volby]',
    commandPlaceholder: '[příkaz]',
    byDefault: 'výchozí',
    help: 'zobrazí tuto nápovědu',
    helpCommand: 'zobrazí nápovědu k příkazu',
    version: 'zobrazí verzi',
    lang: 'jazyk; jinak podle systému',
    json: 'vypíše JSON, na každém řádku jeden objekt',
    seed: 'stejný text dá stejné zamíchání',
    files: 'soubory, složky, masky v uvozovkách, nebo - pro standardní vstup',
    seeHelp: (command) => `Nápověda: ${command} --help`,
    unknownCommand: (typed, meant) => `Příkaz ${cs.quoted(typed)} neexistuje.${cs.didYouMean(meant)}`,
    unknownOption: (typed, meant) => `Volba ${cs.quoted(typed)} neexistuje.${cs.didYouMean(meant)}`,
    missingArgument: (name) => `Chybí argument <${name}>.`,
    missingOption: (flags) => `Volba ${flags} je povinná.`,
    missingValue: (flags) => `Volbě ${flags} chybí hodnota.`,
    conflict: (flags) => `Volby ${cs.and(flags)} nelze použít zároveň.`,
    excess: (extra) => `Argumenty navíc: ${extra.map(cs.quoted).join(', ')}.`,
    badChoice: (flag, typed, choices, meant) =>
      `Za ${flag} patří ${cs.or(choices)}, ne ${cs.quoted(typed)}.${cs.didYouMean(meant)}`,
    badNumber: (flag, typed, min, max, isWhole) =>
      `Za ${flag} patří ${isWhole ? 'celé ' : ''}číslo od ${String(min).replace('.', ',')} do ${max}, ne ${cs.quoted(typed)}.`,
    noFilesIn: (folders) =>
      `Ve ${folders.length === 1 ? 'složce' : 'složkách'} ${cs.and(folders.map(printable))} nejsou žádné soubory .json.`,
    misnamed: (file) =>
      `Soubor ${printable(file)} se nečte, protože jeho název končí na .txt.\nPatří-li sem, přejmenujte ho, aby končil na .json.`,
    progress: (done, all) => `Zpracováno: ${done}/${all}…`,
    moreWarnings: (counts) =>
      `Další podobná upozornění: ${cs.and(counts)}.\nS menším počtem souborů se vypíšou všechna.`,
    cannotWrite: (file, cause) =>
      `Soubor ${printable(file)} nelze zapsat (${cause}).\nOvěřte, že tam smíte zapisovat a že je na disku místo.`,
    notOverJson: (path, ending) =>
      `${printable(path)} se jmenuje jako plán, záznam nebo sada, a tak se do něj nezapisuje.\nZakončete název příponou ${ending}.`,
    otherFormat: (path, ending) =>
      `Název ${printable(path)} patří formátu, který tento příkaz nezapisuje.\nZakončete ho příponou ${ending}${
        ending === '.svg' || ending === '.html' ? '; prohlížeč pak soubor vytiskne nebo uloží jako PDF' : ''
      }.`,
    wouldReplace: (path) =>
      `Soubor ${printable(path)} obsahuje něco jiného, než tento příkaz zapisuje, a tak zůstává beze změny.\nZadejte za -o jiný název.`,
    written: (path) => `Zapsáno: ${printable(path)}.`,
    cannotPrint: (cause) => `Výstup nelze zapsat (${cause}).`,
    chooseKeys: '↑↓ výběr, Enter potvrzení',
    bug: (detail) =>
      `Toto je chyba programu, ne vaše: ${printable(detail)}\nNahlaste ji prosím i s příkazem a soubory. Více ukáže REFEREE_DEBUG=1.`,
  },
});

export const COMPLETION_WORDS = bilingual({
  en: {
    summary: 'print the script that makes Tab complete in a shell',
    details: "Put one of the lines below into your shell's start-up file.",
    shell: 'bash, zsh or fish',
  },
  cs: {
    summary: 'vypíše skript pro doplňování tabulátorem v shellu',
    details: 'Jeden z řádků níže vložte do spouštěcího souboru svého shellu.',
    shell: 'bash, zsh nebo fish',
  },
});
