import type { Language } from '../../engine/language.js';
import { itemAt, range } from '../../engine/lists.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import { today } from '../../platform/cli/calendar.js';
import { BadInput } from '../../platform/cli/exit.js';
import { askChoice, askNames, canPrompt } from '../../platform/tty/prompts.js';
import { isInteractive } from '../../platform/tty/streams.js';
import { ownBox } from '../box/file.command.js';
import { askFamily, askRules, askVariant, DEFAULT_PRESET, typedFamily, typedPlot } from '../box/setup.command.js';
import type { SetInUse } from '../formats/problems.js';
import type { Family } from '../rules/family.js';
import { type HouseRules, LITERAL, PRESETS } from '../rules/house-rules.js';
import { MAX_PLAYERS, MIN_PLAYERS, type Variant } from '../rules/plan.js';
import { PLAY_COMMAND_WORDS } from './command.words.js';
import { newSave, type Save } from './rulebook/save.js';
import { type BotLevel, dealtSetup, type GameOptions, type Seat } from './rulebook/setup.js';

export interface GameFlags {
  readonly variant?: Variant;
  readonly rules?: HouseRules;
  readonly bots?: number;
  readonly level?: BotLevel;
  readonly box?: true;
  readonly openDraft?: boolean;
  readonly time?: number;
  readonly family?: string;
  readonly plot?: string;
  readonly seed?: string;
  readonly phones?: true;
}

type Player = Omit<Seat, 'plot'>;

/** A game as far as the command line and its questions have settled it. With phones, more players may still come. */
export interface NewGame {
  readonly players: readonly Player[];
  readonly terms: Omit<GameOptions, 'seed'>;
  /** `--seed` wins over this seed. Throws `BadInput` if the set cannot serve these players. */
  readonly deal: (players: readonly Player[], seed: string) => Save;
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
  const variant = flags.variant ?? (await askVariant(lang));
  const houseRules = flags.rules ?? (await askRules(lang));
  const drafts = (['secret', 'open'] as const).map((key) => ({ name: words.drafts[key], value: key === 'open' }));
  const isPassed = names.length > 1 && !flags.box;
  const openDraft = flags.openDraft ?? (isPassed && (await askChoice(words.askDraft, drafts, lang)));
  return [names, { ...flags, bots, variant, rules: houseRules, openDraft }];
}

/** Undefined leaves it to be drawn. */
async function familyOf(flags: GameFlags, set: SetInUse, lang: Language): Promise<Family | undefined> {
  if (flags.family !== undefined) return (await typedFamily(flags.family, set, lang)).family;
  return flags.box && canAsk() ? askFamily('drawn', set, lang) : undefined;
}

/** The bots sit after the people. */
function seated(people: readonly string[], { bots = 0, level = 'strong' }: GameFlags): Player[] {
  const botNames = range(MAX_PLAYERS)
    .map((index) => `Bot ${index + 1}`)
    .filter((name) => repeatedName([...people, name]) === undefined);
  return [...people.map((name) => ({ name })), ...botNames.slice(0, bots).map((name) => ({ name, bot: level }))];
}

function dealt(terms: GameOptions, players: readonly Player[], set: SetInUse, lang: Language): Save {
  const setup = dealtSetup(terms, players);
  if (setup.ok) return newSave(setup.value, set, today());
  const words = PLAY_COMMAND_WORDS[lang];
  const fault = itemAt(setup.problems, 0);
  if (fault.code === 'too-few-tiles') throw new BadInput(words.tooFewTiles(fault.has, fault.needs));
  throw new BadInput(fault.code === 'no-plot' ? words.noPlot : words.noFamily);
}

export async function newGameFor(
  typed: readonly string[],
  set: SetInUse,
  given: GameFlags,
  lang: Language,
): Promise<NewGame> {
  const words = PLAY_COMMAND_WORDS[lang];
  const named = typed.map(tidyName).filter((name) => name !== '');
  const repeated = repeatedName(named);
  if (repeated !== undefined) throw new BadInput(words.repeatedName(repeated));
  const isShort = !given.phones && named.length + (given.bots ?? 0) < MIN_PLAYERS;
  const [people, flags] = isShort ? await askRest(named, given, lang) : [named, given];
  const { bots = 0, variant = 'full' } = flags;
  if (people.length + bots > MAX_PLAYERS) throw new BadInput(words.tooMany(people.length + bots));
  const terms = {
    variant,
    rules: flags.rules ?? (people.length > 0 || flags.phones ? PRESETS[DEFAULT_PRESET] : LITERAL),
    isBox: flags.box === true,
    isOpenDraft: flags.openDraft === true,
    seconds: flags.time,
    set: set.contents(),
    kept: flags.box && ownBox(lang),
    plot: flags.plot === undefined ? undefined : typedPlot(flags.plot, set, variant, lang),
    family: await familyOf(flags, set, lang),
  };
  return {
    players: seated(people, flags),
    terms,
    deal: (players, seed) => dealt({ ...terms, seed: flags.seed ?? seed }, players, set, lang),
  };
}
