import type { Language } from '../../engine/language.js';
import { itemAt, range } from '../../engine/lists.js';
import { nameKey } from '../../engine/spelling.js';
import { newGameId, today } from '../../platform/cli/clock.js';
import { BadInput } from '../../platform/cli/exit.js';
import type { NewGame, PlayFlags } from '../../platform/cli/game.js';
import { tell } from '../../platform/cli/output.js';
import { askChoice, askNames, canPrompt } from '../../platform/tty/prompts.js';
import { isInteractive } from '../../platform/tty/streams.js';
import { botNames, type LobbySettings, type SeatedPlayer } from '../../shared/lobby/seats.js';
import { capitalised, say } from '../../shared/text/grammar.js';
import { ownBox } from '../box/file.command.js';
import { askFamily, askRules, askVariant, DEFAULT_PRESET, typedFamily, typedPlot } from '../box/setup.command.js';
import type { SetInUse } from '../formats/problems.js';
import type { Family } from '../rules/family.js';
import { type HouseRules, LITERAL, PRESETS } from '../rules/house-rules.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { VARIANT_NAMES } from '../rules/names.words.js';
import { MAX_PLAYERS, MIN_PLAYERS, type Variant } from '../rules/plan.js';
import { chosenSet, warnOfFaults } from '../set/option.command.js';
import { SET_WORDS } from '../set/words.js';
import { DEAL_ERRORS, PLAY_COMMAND_WORDS } from './command.words.js';
import { newSave, type Save } from './rulebook/save.js';
import { type BotLevel, DEFAULT_LEVEL, dealtSetup, type GameOptions, type Seat, type Setup } from './rulebook/setup.js';
import { clockText, SETTINGS_WORDS } from './words.js';

// A new game of home: its players and settings, from the command line or by asking.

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
  readonly set?: string;
  readonly json?: true;
}

type Player = Omit<Seat, 'plot'>;

function canAsk(): boolean {
  return canPrompt() && isInteractive();
}

function repeatedName(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.findIndex((other) => nameKey(other) === nameKey(name)) < index);
}

/** Whoever gave too few players is probably a beginner, and is asked the choices that matter most. */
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
function withBots(people: readonly string[], bots: number): SeatedPlayer[] {
  const players = people.map((name) => ({ name, isBot: false }));
  return [...players, ...botNames(players, bots).map((name) => ({ name, isBot: true }))];
}

type Settings = Pick<Setup, 'variant' | 'rules' | 'isBox' | 'isOpenDraft' | 'seconds'>;

function notesOn({ variant, rules, isBox, isOpenDraft, seconds }: Settings, lang: Language): string[] {
  const words = SETTINGS_WORDS[lang];
  const parts = [
    capitalised(VARIANT_NAMES[lang][variant]),
    isBox && words.box,
    isOpenDraft && words.openDraft,
    seconds !== undefined && words.timeLimit(clockText(seconds * 1000)),
  ];
  return [`${parts.filter(Boolean).join(', ')}.`, rulesLine(rules, lang)];
}

export function lobbySettingsOf(settings: Settings): LobbySettings {
  const notes = { en: notesOn(settings, 'en'), cs: notesOn(settings, 'cs') };
  return { seating: 'own', fewest: MIN_PLAYERS, most: MAX_PLAYERS, takesBots: !settings.isBox, notes };
}

function dealGame(options: GameOptions, players: readonly Player[], set: SetInUse, lang: Language): Save {
  const setup = dealtSetup(options, players);
  if (setup.ok) return newSave(setup.value, set, today(), newGameId());
  throw new BadInput(say(DEAL_ERRORS[lang], itemAt(setup.problems, 0)));
}

export async function newGame(
  named: readonly string[],
  given: GameFlags & PlayFlags,
  lang: Language,
): Promise<NewGame<Save> | undefined> {
  const words = PLAY_COMMAND_WORDS[lang];
  const set = chosenSet(given, lang);
  if (set === undefined) return undefined;
  const repeated = repeatedName(named);
  if (repeated !== undefined) throw new BadInput(words.repeatedName(repeated));
  const isShort = !given.phones && named.length + (given.bots ?? 0) < MIN_PLAYERS;
  const [people, flags] = isShort ? await askRest(named, given, lang) : [named, given];
  const { bots = 0, level = DEFAULT_LEVEL, variant = 'full' } = flags;
  if (people.length + bots > MAX_PLAYERS) throw new BadInput(words.tooMany(people.length + bots));
  warnOfFaults(set, variant, lang);
  const options = {
    variant,
    rules: flags.rules ?? (people.length > 0 || given.phones ? PRESETS[DEFAULT_PRESET] : LITERAL),
    isBox: flags.box === true,
    isOpenDraft: flags.openDraft === true,
    seconds: flags.time,
    set: set.contents(),
    kept: flags.box && ownBox(lang),
    plot: flags.plot === undefined ? undefined : typedPlot(flags.plot, set, variant, lang),
    family: await familyOf(flags, set, lang),
  };
  return {
    settings: lobbySettingsOf(options),
    players: withBots(people, bots),
    create: (players, seed) => {
      const seats = players.map(({ name, isBot }) => (isBot ? { name, bot: level } : { name }));
      const save = dealGame({ ...options, seed: flags.seed ?? seed }, seats, set, lang);
      // With phones the seed is kept from the players until the end.
      if (flags.seed === undefined && !given.phones) tell(SET_WORDS[lang].seed(seed), lang, 'dim');
      return save;
    },
  };
}
