import { Argument, type CommandUnknownOpts, Help } from '@commander-js/extra-typings';
import { LANGUAGES } from '../../engine/language.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { COMPLETION_WORDS, PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { newCommand, readChoice } from './commands.js';
import { print } from './output.js';

// The scripts are static: a Tab starts no process, and nothing that was typed is ever evaluated.

const SHELLS = ['bash', 'zsh', 'fish'] as const;
export type Shell = (typeof SHELLS)[number];

/** A list of words, the names of files, or free text. */
type Candidates = readonly string[] | 'files' | 'text';

export interface OptionOutline {
  readonly flags: readonly string[];
  readonly description: string;
  /** Undefined for a switch. */
  readonly value: Candidates | undefined;
}

interface CommandOutline {
  readonly name: string;
  readonly summary: string;
  readonly options: readonly OptionOutline[];
  readonly operands: Candidates;
}

type Script = (program: string, commands: readonly CommandOutline[]) => string[];

/** What may come before a command. */
const PROGRAM_FLAGS = ['--help', '--lang', '--version'];

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

const bash: Script = (program, commands) => {
  const offer = (candidates: Candidates): string => {
    if (candidates === 'files') return 'COMPREPLY=()';
    const words = candidates === 'text' ? '' : candidates.join(' ');
    return `compopt +o default 2>/dev/null; COMPREPLY=($(compgen -W ${quoted(words)} -- "$word"))`;
  };
  const cases = commands.flatMap(({ name, options, operands }) => [
    ...options.flatMap(({ flags, value }) =>
      value ? [`${flags.map((flag) => `${name},${flag},*`).join('|')}) ${offer(value)} ;;`] : [],
    ),
    `${name},*,-*) ${offer(options.flatMap((option) => option.flags))} ;;`,
    `${name},*) ${offer(operands)} ;;`,
  ]);
  return [
    `_${program}() {`,
    `  local word=\${COMP_WORDS[COMP_CWORD]} before=\${COMP_WORDS[COMP_CWORD - 1]} at=1`,
    // bash makes three words of --option=value.
    '  if [[ $word == = ]]; then word=',
    `  elif [[ $before == = ]]; then before=\${COMP_WORDS[COMP_CWORD - 2]}; fi`,
    `  while [[ \${COMP_WORDS[at]} == --lang ]] && ((at < COMP_CWORD)); do`,
    `    if [[ \${COMP_WORDS[at + 1]} == = ]]; then ((at += 3)); else ((at += 2)); fi`,
    '  done',
    `  if [[ $before == --lang ]]; then ${offer(LANGUAGES)}; return; fi`,
    '  if ((COMP_CWORD == at)); then',
    `    if [[ $word == -* ]]; then ${offer(PROGRAM_FLAGS)}; else ${offer(commands.map(({ name }) => name))}; fi`,
    '    return',
    '  fi',
    `  case "\${COMP_WORDS[at]},$before,$word" in`,
    ...cases.map((line) => `    ${line}`),
    '  esac',
    '}',
    `complete -o default -F _${program} ${program}`,
  ];
};

const zsh: Script = (program, commands) => {
  const action = (candidates: Candidates): string =>
    candidates === 'files' ? '_files' : candidates === 'text' ? ' ' : `(${candidates.join(' ')})`;
  const specs = ({ options, operands }: CommandOutline): string[] => [
    ...options.flatMap(({ flags, description, value }) =>
      flags.map(
        (flag) =>
          `${flag}${value && flag.startsWith('--') ? '=' : ''}[${description.replace(/[[\]:\\]/g, '\\$&')}]${value ? `: :${action(value)}` : ''}`,
      ),
    ),
    `*: :${action(operands)}`,
  ];
  return [
    `#compdef ${program}`,
    `_${program}() {`,
    `  local -a subcommands=(${commands.map(({ name, summary }) => quoted(`${name}:${summary}`)).join(' ')})`,
    '  local curcontext=$curcontext state line',
    `  _arguments -C --help --version '--lang=: :${action(LANGUAGES)}' ': :->command' '*:: :->rest' && return`,
    `  if [[ $state == command ]]; then _describe ${program} subcommands; return; fi`,
    '  [[ $state == rest ]] || return',
    '  case $words[1] in',
    ...commands.map((command) => `    ${command.name}) _arguments ${specs(command).map(quoted).join(' ')} ;;`),
    '  esac',
    '}',
    `if [[ $funcstack[1] == _${program} ]]; then _${program}; else compdef _${program} ${program}; fi`,
  ];
};

const fish: Script = (program, commands) => {
  const offer = (candidates: Candidates): string =>
    candidates === 'files' ? '-F' : candidates === 'text' ? '-f' : `-f -a ${quoted(candidates.join(' '))}`;
  const beforeCommand = `complete -c ${program} -n 'not __fish_seen_subcommand_from ${commands.map(({ name }) => name).join(' ')}'`;
  const lines = commands.flatMap(({ name, summary, options, operands }) => {
    const within = `complete -c ${program} -n '__fish_seen_subcommand_from ${name}'`;
    return [
      `${beforeCommand} -f -a ${name} -d ${quoted(summary)}`,
      `${within} ${offer(operands)}`,
      ...options.map(({ flags, description, value }) => {
        const names = flags.map((flag) => flag.replace(/^--/, '-l ').replace(/^-(\w)$/, '-s $1')).join(' ');
        return `${within} ${names}${value ? ` -r ${offer(value)}` : ''} -d ${quoted(description)}`;
      }),
    ];
  });
  return [`${beforeCommand} -l help -l version`, `${beforeCommand} -l lang -r ${offer(LANGUAGES)}`, ...lines];
};

const COMPLETION_SCRIPTS: Readonly<Record<Shell, Script>> = { bash, zsh, fish };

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

export function completionCommand(program: CommandUnknownOpts, ctx: RenderContext): CommandUnknownOpts {
  const words = COMPLETION_WORDS[ctx.lang];
  const name = program.name();
  const examples = [
    `eval "$(${name} completion bash)"`,
    `eval "$(${name} completion zsh)"`,
    `${name} completion fish | source`,
  ];
  const shell = new Argument('<shell>', words.shell);
  shell.argChoices = [...SHELLS];
  return newCommand('completion', { ...words, examples }, ctx)
    .addArgument(shell)
    .action((typed) => {
      const script = COMPLETION_SCRIPTS[readChoice('completion', vocabulary(SHELLS), typed, ctx.lang)];
      const commands = program.commands.map(outlineOf);
      const operands = commands.map((command) => command.name);
      const help = { name: 'help', summary: PROGRAM_WORDS[ctx.lang].helpCommand, operands, options: [] };
      print(script(name, [...commands, help]));
    });
}
