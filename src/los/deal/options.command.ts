import type { Command, OptionValues } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import type { Result } from '../../engine/result.js';
import { choiceOption, numberOption, seedOption } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { readText } from '../../platform/files/read.js';
import { renderContextOf, STDERR } from '../../platform/tty/streams.js';
import { diagnosticLines } from '../../shared/json/terminal.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { STANDARD_DECK } from '../content/deck.js';
import type { LosProblem } from '../formats/problems.js';
import { parsePlayableDeck, parsePoem } from '../formats/text-files.js';
import { textDiagnostics } from '../formats/words.js';
import { OPTION_HELP } from '../help.words.js';
import type { Card } from '../rules/card.js';
import { PILE_COUNTS, type PileCount, USUAL_PILES } from '../rules/dealing.js';
import { SLOWEST_PACE } from '../rules/narration.js';
import type { Level } from '../rules/pose.js';

/** The options that `deal` and `play` share. */
export type RoundOptions = {
  readonly piles?: string;
  readonly pace?: number;
  readonly seed?: string;
  readonly deck?: string | undefined;
  readonly poem?: string;
  readonly speak?: true;
};

export function withRoundOptions<Args extends unknown[], Options extends OptionValues>(
  command: Command<Args, Options>,
  lang: Language,
): Command<Args, Options & RoundOptions> {
  const help = OPTION_HELP[lang];
  command
    .addOption(choiceOption('--piles <count>', help.piles, vocabulary(PILE_COUNTS.map(String)), lang))
    .addOption(numberOption('--pace <seconds>', help.pace, { min: 0, max: SLOWEST_PACE / 1000, isWhole: false }, lang))
    .addOption(seedOption(lang))
    .option('--deck <file>', help.deck)
    .option('--poem <file>', help.poem)
    .option('--speak', help.speak);
  return command as Command<Args, Options & RoundOptions>;
}

export function pileCountOf({ piles }: RoundOptions): PileCount {
  return PILE_COUNTS.find((count) => String(count) === piles) ?? USUAL_PILES;
}

/** In milliseconds. */
export function paceOf({ pace }: RoundOptions): number | undefined {
  return pace === undefined ? undefined : Math.round(pace * 1000);
}

/** Reads a plain-text file, or stops with each of its problems and their places. */
export async function load<Value>(
  file: string,
  parse: (text: string) => Result<Value, LosProblem>,
  lang: Language,
): Promise<Value> {
  const source = await readText(file);
  const read = source.ok ? parse(source.value.text) : source;
  if (read.ok) return read.value;
  throw new BadInput(
    textDiagnostics(read.problems, lang)
      .flatMap((diagnostic) => diagnosticLines(file, diagnostic, renderContextOf(lang, STDERR), String))
      .join('\n'),
  );
}

/** `level` is the one with the fewest cards that will be dealt. */
export async function deckOf(options: RoundOptions, level: Level, lang: Language): Promise<readonly Card[]> {
  if (options.deck === undefined) return STANDARD_DECK;
  return load(options.deck, (text) => parsePlayableDeck(text, level, pileCountOf(options)), lang);
}

export async function ownPoemOf(
  file: string | undefined,
  piles: number,
  lang: Language,
): Promise<readonly string[] | undefined> {
  return file === undefined ? undefined : load(file, (text) => parsePoem(text, piles), lang);
}
