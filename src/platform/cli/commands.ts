import { Command, type CommanderError, type CommandUnknownOpts, Help, Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { nearest } from '../../engine/spelling.js';
import { LANGUAGE_NAMES, type Vocabulary } from '../../shared/json/vocabulary.js';
import { capitalised, printable } from '../../shared/text/grammar.js';
import { type CommandHelp, PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { BadInput } from './exit.js';
import { write } from './output.js';

function describeOption(option: Option, lang: Language): string {
  const hasDefault = option.defaultValue !== undefined && !option.negate && !option.isBoolean();
  const notes = [
    option.argChoices?.join(', '),
    hasDefault && `${PROGRAM_WORDS[lang].byDefault}: ${option.defaultValueDescription ?? option.defaultValue}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${option.description} (${notes.join('; ')})` : option.description;
}

/** commander's own messages are English only, so the facts are taken from them and worded again. */
function usageMessage({ code, message }: CommanderError, command: CommandUnknownOpts, lang: Language): string {
  const words = PROGRAM_WORDS[lang];
  const subject = message.slice(message.indexOf("'") + 1, message.lastIndexOf("'"));
  const help = new Help();
  switch (code) {
    case 'commander.unknownCommand':
      return words.unknownCommand(
        subject,
        nearest(
          subject,
          help.visibleCommands(command).map((sub) => sub.name()),
        ),
      );
    case 'commander.unknownOption': {
      const flags = help.visibleOptions(command).flatMap((option) => option.long ?? []);
      return words.unknownOption(subject, nearest(subject.replace(/=.*/s, ''), flags));
    }
    case 'commander.missingArgument':
      return words.missingArgument(subject);
    case 'commander.optionMissingArgument':
      return words.missingValue(subject);
    case 'commander.missingMandatoryOptionValue':
      return words.missingOption(subject);
    case 'commander.conflictingOption':
      return words.conflict(message.match(/--[\w-]+/g) ?? []);
    case 'commander.excessArguments':
      return words.excess(command.args.slice(command.registeredArguments.length));
    default:
      return message;
  }
}

/** A command whose help and usage errors are in the user's language. */
export function newCommand(name: string, help: CommandHelp, { lang, paint, width }: RenderContext): Command {
  const words = PROGRAM_WORDS[lang];
  const command = new Command(name);
  const titleOf = (title: string): string =>
    title === 'Options:' && command.options.some((option) => option.helpGroupHeading)
      ? words.optionGroups.other
      : (words.titles[title as keyof typeof words.titles] ?? title);
  return command
    .summary(help.summary)
    .description([capitalised(help.summary).replace(/\.?$/, '.'), help.details].filter(Boolean).join('\n\n'))
    .helpOption('-h, --help', words.help)
    .addHelpText('after', ['', paint.bold(words.examples), ...help.examples.map((line) => `  ${line}`)].join('\n'))
    .showSuggestionAfterError(false)
    .configureOutput({
      writeOut: write,
      outputError: () => undefined,
      getOutHelpWidth: () => Math.min(width, 100),
      getOutHasColors: () => paint.level > 0,
    })
    .configureHelp({
      styleTitle: (title) => paint.bold(titleOf(title)),
      styleUsage: (usage) =>
        usage.replace('[options]', words.optionsPlaceholder).replace('[command]', words.commandPlaceholder),
      subcommandTerm: (sub) => sub.name(),
      optionDescription: (option) => describeOption(option, lang),
      argumentDescription: (argument) => argument.description,
    })
    .exitOverride((error) => {
      if (error.exitCode === 0 || error.code === 'commander.help') throw error;
      const path = [command.parent?.name(), name].filter(Boolean).join(' ');
      throw new BadInput(`${usageMessage(error, command, lang)}\n${words.seeHelp(path)}`);
    });
}

// Options whose values are read as people type them, and refused in the user's language.

type Parsed<Flags extends string, Value> = Option<Flags, undefined, undefined, Value>;

function longFlagOf(flags: string): string {
  return /--[\w-]+/.exec(flags)?.[0] ?? flags;
}

export function readChoice<Word extends string>(
  flag: string,
  { words, read }: Vocabulary<Word>,
  typed: string,
  lang: Language,
): Word {
  const word = read(typed);
  if (word.ok) return word.value;
  throw new BadInput(PROGRAM_WORDS[lang].badChoice(flag, typed, words, word.problems[0]?.meant));
}

/** Help and shell completion list the choices. */
export function choiceOption<Flags extends string, Word extends string>(
  flags: Flags,
  description: string,
  choices: Vocabulary<Word>,
  lang: Language,
): Parsed<Flags, Word> {
  const option = new Option(flags, description);
  option.argChoices = [...choices.words];
  return option.argParser((typed) => readChoice(longFlagOf(flags), choices, typed, lang));
}

export interface NumberRange {
  readonly min: number;
  readonly max: number;
  readonly isWhole: boolean;
}

/** `2,5` is read like `2.5`. */
export function numberOption<Flags extends string>(
  flags: Flags,
  description: string,
  { min, max, isWhole }: NumberRange,
  lang: Language,
): Parsed<Flags, number> {
  return new Option(flags, description).argParser((typed) => {
    const digits = typed.trim().replace(',', '.');
    const number = (isWhole ? /^\d+$/ : /^(\d+\.?\d*|\.\d+)$/).test(digits) ? Number(digits) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new BadInput(PROGRAM_WORDS[lang].badNumber(longFlagOf(flags), typed, min, max, isWhole));
  });
}

export function jsonOption(lang: Language): Option<'--json'> {
  return new Option('--json', PROGRAM_WORDS[lang].json);
}

export function seedOption(lang: Language): Option<'--seed <text>'> {
  return new Option('--seed <text>', PROGRAM_WORDS[lang].seed);
}

/** The language of `--lang`. It has to be known before commander runs, since it words the help and the errors. */
export function givenLanguage(args: readonly string[] = process.argv.slice(2)): Language | undefined {
  const options = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined).flatMap((arg) => arg.split('='));
  return options.includes('--lang') ? LANGUAGE_NAMES.find(options[options.lastIndexOf('--lang') + 1] ?? '') : undefined;
}

/** cmd knows only double quotes. In them PowerShell still expands `$` and backticks, so those get its single quotes. */
function windowsWord(text: string): string {
  if (/^[\w.\\/:+=-]+$/.test(text)) return text;
  return /[$`"“”„]/.test(text) ? `'${text.replace(/['‘’‚‛]/g, '$&$&')}'` : `"${text}"`;
}

/** A user's text as one argument in the platform's shells. */
export function shellWord(text: string, platform: string): string {
  if (platform === 'win32') return windowsWord(printable(text));
  return /^[\w./:@+-][\w./:@+=,-]*$/.test(text) ? text : `'${printable(text).replaceAll("'", "'\\''")}'`;
}

/** A path that cannot be taken for an option. */
export function asArgument(path: string): string {
  return path.startsWith('-') ? `./${path}` : path;
}

/** A command for the user to copy, with the `--lang` that they gave this one. Print it indented, on its own line. */
export function suggestedCommand(words: readonly string[]): string {
  const lang = givenLanguage();
  return [...words, ...(lang ? ['--lang', lang] : [])].map((word) => shellWord(word, process.platform)).join(' ');
}
