import type { Language } from '../../engine/language.js';
import { itemAt, range } from '../../engine/lists.js';
import { begin } from '../../engine/moves.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import { askNames } from '../../terminal/ask-names.js';
import { newSeed } from '../../terminal/clock.js';
import { BadInput } from '../../terminal/exit.js';
import { askChoice, canPrompt } from '../../terminal/prompts.js';
import { isInteractive } from '../../terminal/surroundings.js';
import { STANDARD } from '../content/sets.js';
import type { Save } from '../formats/play/save.js';
import type { SetInUse } from '../formats/reading.js';
import { drawFamily, drawPlots } from '../rules/dealing.js';
import type { Family } from '../rules/family.js';
import { MAX_PLAYERS, MIN_PLAYERS, type Plot, type Variant } from '../rules/plan.js';
import { GAME_RULES } from '../rules/play/course.js';
import { handSize, tilesInPlay } from '../rules/play/draft.js';
import type { BotLevel, Setup } from '../rules/play/game.js';
import { PLAY_COMMAND_WORDS } from '../words/play-command.js';
import { askFamily, askVariant, typedFamily, typedPlot } from './setting-up.js';

export interface GameFlags {
  readonly variant?: Variant;
  readonly bots?: number;
  readonly level?: BotLevel;
  readonly box?: true;
  readonly time?: number;
  readonly family?: string;
  readonly plot?: string;
  readonly seed?: string;
}

function canAsk(): boolean {
  return canPrompt() && isInteractive();
}

function repeatedName(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.findIndex((other) => nameKey(other) === nameKey(name)) < index);
}

/** Whoever gave too few players is new here, and is shown the choices that matter most. */
async function askRest(given: readonly string[], flags: GameFlags, lang: Language): Promise<[string[], GameFlags]> {
  const words = PLAY_COMMAND_WORDS[lang];
  if (!canAsk()) throw new BadInput(words.noNames);
  const objection = (typed: string, earlier: readonly string[]): string | undefined =>
    repeatedName([...earlier, typed]) && words.repeatedName(typed);
  const rules = { min: flags.box ? MIN_PLAYERS : 1, max: MAX_PLAYERS - (flags.bots ?? 0), objection };
  const names = await askNames(given, rules, words, lang);
  const counts = range(MAX_PLAYERS - 1).map((index) => ({ name: String(index + 1), value: index + 1 }));
  const bots = flags.bots || (names.length < MIN_PLAYERS ? await askChoice(words.askBots, counts, lang) : 0);
  return [names, { ...flags, bots, variant: flags.variant ?? (await askVariant(lang)) }];
}

async function familyOf(
  flags: GameFlags,
  set: SetInUse,
  variant: Variant,
  seed: string,
  lang: Language,
): Promise<Family> {
  if (flags.family !== undefined) return typedFamily(flags.family, set, lang);
  const typed = flags.box && canAsk() ? await askFamily('drawn', set, variant, lang) : undefined;
  if (typed) return typed;
  const drawn = drawFamily(set.contents(), seed);
  if (drawn.ok) return drawn.value;
  throw new BadInput(PLAY_COMMAND_WORDS[lang].noFamily);
}

function plotsOf(
  count: number,
  { plot }: GameFlags,
  set: SetInUse,
  variant: Variant,
  seed: string,
  lang: Language,
): Plot[] {
  if (plot !== undefined) return Array<Plot>(count).fill(typedPlot(plot, set, variant, lang));
  const drawn = drawPlots(set.contents(), variant, count, seed);
  if (drawn.ok) return drawn.value;
  throw new BadInput(PLAY_COMMAND_WORDS[lang].noPlot);
}

export async function newGame(
  typed: readonly string[],
  set: SetInUse,
  given: GameFlags,
  lang: Language,
): Promise<Save> {
  const words = PLAY_COMMAND_WORDS[lang];
  const named = typed.map(tidyName).filter((name) => name !== '');
  const repeated = repeatedName(named);
  if (repeated !== undefined) throw new BadInput(words.repeatedName(repeated));
  const isShort = named.length + (given.bots ?? 0) < MIN_PLAYERS;
  const [people, flags] = isShort ? await askRest(named, given, lang) : [named, given];
  const { bots = 0, level = 'strong', variant = 'full', seed = newSeed() } = flags;
  if (people.length + bots > MAX_PLAYERS) throw new BadInput(words.tooMany(people.length + bots));

  const botNames = range(MAX_PLAYERS)
    .map((index) => `Bot ${index + 1}`)
    .filter((name) => repeatedName([...people, name]) === undefined);
  const names = [...people, ...botNames.slice(0, bots)];
  const plots = plotsOf(names.length, flags, set, variant, seed, lang);
  const setup: Setup = {
    variant,
    seed,
    isBox: flags.box === true,
    seconds: flags.time,
    tiles: set.contents().tiles,
    family: await familyOf(flags, set, variant, seed, lang),
    seats: names.map((name, seat) => ({
      name,
      plot: itemAt(plots, seat),
      bot: seat < people.length ? undefined : level,
    })),
  };
  const [has, needs] = [tilesInPlay(setup).length, names.length * handSize(setup)];
  if (!setup.isBox && has < needs) throw new BadInput(words.tooFewTiles(has, needs));
  const zeros = names.map(() => 0);
  // A set of the user's own is spelled out in the save, which then needs no other file.
  const saved = set === STANDARD ? set : { ...set, name: undefined };
  return { log: begin(GAME_RULES, setup), set: saved, timeUsed: zeros, takenBack: zeros };
}
