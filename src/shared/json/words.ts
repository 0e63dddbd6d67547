import type { Bilingual, Language } from '../../engine/language.js';
import { cs, en, printable, type Sentences } from '../text/grammar.js';
import {
  type FileError,
  type JsonType,
  MAX_FILE_MEGABYTES,
  MAX_NESTING,
  MAX_TEXT_LENGTH,
  type SyntaxMistake,
} from './problems.js';

const SYNTAX_HINTS: Bilingual<Readonly<Record<SyntaxMistake, string>>> = {
  en: {
    comma: 'A comma is missing before this, or a bracket was left open.',
    colon: 'A colon is missing after the key.',
    key: 'A key in double quotes belongs here.',
    value: 'A value is missing here.',
    quotes: 'Put text and keys in straight double quotes: "like this".',
    fence: 'Remove the lines of ``` around it; they came with the copied text.',
    'foreign-value': 'JSON has no such value; write a number, true or false, or leave the key out.',
    'open-text': 'This text has no closing double quote on its line.',
    'open-comment': 'This comment has no closing */.',
    'open-object': 'A closing } is missing.',
    'open-list': 'A closing ] is missing.',
    escape: 'This text holds a tab or a lone backslash; write them as \\t and \\\\.',
    number: 'This number is not complete.',
    'trailing-text': 'There is more after the closing bracket; a file holds one object.',
  },
  cs: {
    comma: 'Před tímto místem chybí čárka, nebo zůstala otevřená závorka.',
    colon: 'Za klíčem chybí dvojtečka.',
    key: 'Sem patří klíč v dvojitých uvozovkách.',
    value: 'Tady chybí hodnota.',
    quotes: 'Text i klíče pište do rovných dvojitých uvozovek: "takto".',
    fence: 'Smažte řádky se znaky ``` okolo; zkopírovaly se spolu s textem.',
    'foreign-value': 'Takovou hodnotu JSON nezná; napište číslo, true nebo false, anebo klíč vynechte.',
    'open-text': 'Tomuto textu chybí na jeho řádku koncová uvozovka.',
    'open-comment': 'Tomuto komentáři chybí koncové */.',
    'open-object': 'Chybí koncová závorka }.',
    'open-list': 'Chybí koncová závorka ].',
    escape: 'V textu je tabulátor nebo samotné zpětné lomítko; pište je jako \\t a \\\\.',
    number: 'Toto číslo není úplné.',
    'trailing-text': 'Za koncovou závorkou text pokračuje; v souboru má být jediný objekt.',
  },
};

const TYPES: Bilingual<Readonly<Record<JsonType, string>>> = {
  en: {
    text: 'text in quotes',
    number: 'a number',
    'whole-number': 'a whole number',
    fraction: 'a decimal number',
    boolean: 'true or false',
    list: 'a list [ … ]',
    object: 'an object { … }',
    null: 'null',
  },
  cs: {
    text: 'text v uvozovkách',
    number: 'číslo',
    'whole-number': 'celé číslo',
    fraction: 'desetinné číslo',
    boolean: 'true nebo false',
    list: 'seznam [ … ]',
    object: 'objekt { … }',
    null: 'null',
  },
};

export const GUESSED_ENCODING: Bilingual<(names: readonly string[]) => string> = {
  en: (names) =>
    `The file is not in UTF-8. It was read as Czech Windows-1250, which gives ${en.and(names.map(en.quoted))}.\nSave it as UTF-8 to be sure of the spelling.`,
  cs: (names) =>
    `Soubor není v UTF-8. Načetl se jako Windows-1250, a tak v něm stojí ${cs.and(names.map(cs.quoted))}.\nUložte ho v UTF-8, ať se jména jistě přečtou správně.`,
};

const choices = (known: readonly string[]): string => known.map(printable).join(', ');

export const FILE_ERRORS: Bilingual<Sentences<FileError>> = {
  en: {
    'file-not-found': () => 'There is no such file or folder.\nCheck the name; put one with spaces in quotes.',
    'file-unreadable': ({ cause }) =>
      cause === 'EISDIR'
        ? 'This is a folder.\nName a file in it.'
        : `The file cannot be opened (${cause}).\nCheck that it is a file you may read.`,
    'file-too-large': () => `The file is larger than the limit of ${MAX_FILE_MEGABYTES} MB.`,
    'not-text': () => 'This is not a text file.\nSave it as plain text, best in UTF-8.',
    'empty-file': () => 'The file is empty.',
    'too-deep': () => `Brackets are nested deeper than the limit of ${MAX_NESTING}.`,
    'bad-json': ({ mistake }) => `This is not valid JSON.\n${SYNTAX_HINTS.en[mistake]}`,
    'repeated-key': ({ key }) => `The key ${en.quoted(key)} is given twice.\nKeep one of them.`,
    'unknown-key': ({ key, known, meant }) =>
      `Unknown key ${en.quoted(key)}.${en.didYouMean(meant) || `\nThe keys here are: ${choices(known)}.`}`,
    'missing-key': ({ key }) => `The key ${en.quoted(key)} is missing here.`,
    'wrong-type': ({ expected, found }) =>
      `This should be ${en.or(expected.map((type) => TYPES.en[type]))}, not ${TYPES.en[found]}.`,
    'unknown-word': ({ typed, known, meant }) =>
      `${en.quoted(typed)} is not known here.${en.didYouMean(meant)}\nThe choices are: ${choices(known)}.`,
    'empty-text': () => 'This text is empty.\nFill it in, or leave it out.',
    'text-too-long': ({ length }) =>
      `This text has ${length} characters; the limit is ${MAX_TEXT_LENGTH}.\nShorten it; a long text belongs in "note".`,
    'bad-date': ({ typed, days }) =>
      days
        ? `${en.quoted(typed)} can be two days, since either the day or the month may come first.\nWrite the year, month and day: ${en.or(days.map(en.quoted))}.`
        : `${en.quoted(typed)} is not a date.\nWrite the year, month and day, as in "2026-03-14".`,
    'out-of-range': ({ found, min, max }) => `${found} is out of range.\nGive a number from ${min} to ${max}.`,
    'wrong-count': ({ found, min, max }) =>
      `This has ${en.count(found, 'entry', 'entries')}; ${
        min === max ? `it needs exactly ${min}` : found < min ? `it needs at least ${min}` : `the limit is ${max}`
      }.`,
    'empty-expect': () => 'This "expect" checks nothing.\nGive it a value, or remove it and run verify --update.',
  },
  cs: {
    'file-not-found': () =>
      'Takový soubor ani složka neexistuje.\nZkontrolujte název; má-li mezery, dejte ho do uvozovek.',
    'file-unreadable': ({ cause }) =>
      cause === 'EISDIR'
        ? 'Toto je složka.\nZadejte některý soubor v ní.'
        : `Soubor nelze otevřít (${cause}).\nOvěřte, že jde o soubor, který smíte číst.`,
    'file-too-large': () => `Soubor je větší než povolených ${MAX_FILE_MEGABYTES} MB.`,
    'not-text': () => 'Toto není textový soubor.\nUložte ho jako prostý text, nejlépe v UTF-8.',
    'empty-file': () => 'Soubor je prázdný.',
    'too-deep': () => `Závorky jsou vnořené hlouběji než do povolených ${MAX_NESTING} úrovní.`,
    'bad-json': ({ mistake }) => `Toto není platný JSON.\n${SYNTAX_HINTS.cs[mistake]}`,
    'repeated-key': ({ key }) => `Klíč ${cs.quoted(key)} je uveden dvakrát.\nPonechte jen jeden.`,
    'unknown-key': ({ key, known, meant }) =>
      `Neznámý klíč ${cs.quoted(key)}.${cs.didYouMean(meant) || `\nSem patří klíče: ${choices(known)}.`}`,
    'missing-key': ({ key }) => `Tady chybí klíč ${cs.quoted(key)}.`,
    'wrong-type': ({ expected, found }) =>
      `Sem patří ${cs.or(expected.map((type) => TYPES.cs[type]))}, ne ${TYPES.cs[found]}.`,
    'unknown-word': ({ typed, known, meant }) =>
      `Neznámá hodnota ${cs.quoted(typed)}.${cs.didYouMean(meant)}\nNa výběr je: ${choices(known)}.`,
    'empty-text': () => 'Tento text je prázdný.\nDoplňte ho, nebo ho vynechte.',
    'text-too-long': ({ length }) =>
      `Tento text má ${length} znaků; smí mít nejvýše ${MAX_TEXT_LENGTH}.\nZkraťte ho; dlouhý text patří do „note“.`,
    'bad-date': ({ typed, days }) =>
      days
        ? `${cs.quoted(typed)} může znamenat dva různé dny, protože první může být den i měsíc.\nNapište rok, měsíc a den: ${cs.or(days.map(cs.quoted))}.`
        : `${cs.quoted(typed)} není datum.\nNapište ho jako „2026-03-14“ nebo „14. 3. 2026“.`,
    'out-of-range': ({ found, min, max }) => `Číslo ${found} je mimo rozsah.\nZadejte číslo od ${min} do ${max}.`,
    'wrong-count': ({ found, min, max }) =>
      `Seznam má ${cs.count(found, 'položku', 'položky', 'položek')}; ${
        min === max ? `musí mít přesně ${min}` : found < min ? `musí mít aspoň ${min}` : `smí mít nejvýše ${max}`
      }.`,
    'empty-expect': () => 'Toto „expect“ nic neověřuje.\nDoplňte hodnotu, nebo ho smažte a spusťte verify --update.',
  },
};

/** The files that a batch skipped. */
export interface Skipped {
  readonly otherKinds: number;
  /** A phrase for those that the game skipped for a reason of its own. */
  readonly others?: string | undefined;
}

const OTHER_KINDS: Bilingual<(files: number) => string> = {
  en: (files) => `${en.count(files, 'file')} of another kind skipped`,
  cs: (files) =>
    `${cs.form(files, 'přeskočen', 'přeskočeny', 'přeskočeno')} ${cs.count(files, 'soubor', 'soubory', 'souborů')} jiného druhu`,
};

export function skippedPhrases({ otherKinds, others }: Skipped, lang: Language): string[] {
  return [...(otherKinds > 0 ? [OTHER_KINDS[lang](otherKinds)] : []), ...(others ? [others] : [])];
}
