import { Command, type CommanderError, type CommandUnknownOpts, Help, type Option } from '@commander-js/extra-typings';
import { type CommandHelp, PROGRAM_WORDS } from '../common/words/program.js';
import type { Language } from '../engine/language.js';
import { nearest } from '../engine/spelling.js';
import { capitalised } from '../shared/text/grammar.js';
import type { RenderContext } from '../shared/text/render.js';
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
      styleTitle: (title) => paint.bold(words.titles[title as keyof typeof words.titles] ?? title),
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
