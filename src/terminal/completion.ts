import { Argument, type CommandUnknownOpts, Help } from '@commander-js/extra-typings';
import { type Candidates, COMPLETION_SCRIPTS, type CommandOutline, SHELLS } from '../common/views/completion.js';
import { COMPLETION_WORDS } from '../common/words/completion.js';
import { PROGRAM_WORDS } from '../common/words/program.js';
import { vocabulary } from '../shared/json/vocabulary.js';
import type { RenderContext } from '../shared/text/render.js';
import { newCommand } from './command.js';
import { readChoice } from './options.js';
import { print } from './output.js';

function candidatesFor(placeholder: string, choices: readonly string[] | undefined): Candidates {
  return choices ?? (/file/i.test(placeholder) ? 'files' : 'text');
}

function outlineOf(command: CommandUnknownOpts): CommandOutline {
  const [operand] = command.registeredArguments;
  return {
    name: command.name(),
    summary: command.summary(),
    operands: candidatesFor(operand?.name() ?? '', operand?.argChoices),
    options: new Help().visibleOptions(command).map((option) => ({
      flags: [option.short, option.long].filter((flag) => flag !== undefined),
      description: option.description,
      value: option.required || option.optional ? candidatesFor(option.flags, option.argChoices) : undefined,
    })),
  };
}

export function completionCommand(program: CommandUnknownOpts, look: RenderContext): CommandUnknownOpts {
  const words = COMPLETION_WORDS[look.lang];
  const name = program.name();
  const examples = [
    `eval "$(${name} completion bash)"`,
    `eval "$(${name} completion zsh)"`,
    `${name} completion fish | source`,
  ];
  const shell = new Argument('<shell>', words.shell);
  shell.argChoices = [...SHELLS];
  return newCommand('completion', { ...words, examples }, look)
    .addArgument(shell)
    .action((typed) => {
      const script = COMPLETION_SCRIPTS[readChoice('completion', vocabulary(SHELLS), typed, look.lang)];
      const commands = program.commands.map(outlineOf);
      const operands = commands.map((command) => command.name);
      const help = { name: 'help', summary: PROGRAM_WORDS[look.lang].helpCommand, operands, options: [] };
      print(script(name, [...commands, help]));
    });
}
