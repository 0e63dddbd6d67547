import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import * as z from 'zod';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { LiveGame } from '../../engine/live-game.js';
import { begin } from '../../engine/log.js';
import { newSeed } from '../../engine/shuffle.js';
import { TIMER } from '../../platform/cli/clock.js';
import { choiceOption, newCommand, seedOption, suggestedCommand } from '../../platform/cli/commands.js';
import { BadInput, EXIT, exitWith, Interrupted } from '../../platform/cli/exit.js';
import type { GameInfo } from '../../platform/cli/game.js';
import { print, tell } from '../../platform/cli/output.js';
import { checkPhoneFlags, hostOption, portOption } from '../../platform/cli/play.js';
import { findFiles } from '../../platform/files/find.js';
import { runScreen } from '../../platform/tty/screen-loop.js';
import { isInteractive } from '../../platform/tty/streams.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { DEFAULT_PRESET } from '../box/setup.command.js';
import { DoorSearch } from '../build/doors.js';
import { standardSet } from '../content/sets.js';
import { rulesText } from '../formats/house-rules.js';
import { rulesOption } from '../house-rules/option.command.js';
import { sentMove } from '../play/rulebook/move-format.js';
import { isEdit } from '../play/rulebook/moves.js';
import type { House } from '../rules/house.js';
import { type HouseRules, PRESETS } from '../rules/house-rules.js';
import { type Plan, unusedPieces } from '../rules/plan.js';
import { noteTilesNotTried, seatAt, solveInTime } from '../solve/command.js';
import { whyNone } from '../solve/model.js';
import { findTables } from '../tables/command.js';
import { PRACTICE_COMMAND_WORDS } from './command.words.js';
import { dealtHand, LEVELS, type Level } from './hand.js';
import { endingModel, practiceTitle } from './model.js';
import { type Exercise, OWN_MOVES, PRACTICE_RULES, type PracticeGame, undoEdit } from './rulebook.js';
import { endingLines, initialPractice, practiceScreen } from './terminal.js';
import { PRACTICE_WORDS } from './words.js';

const LEVEL_WORDS = vocabulary(LEVELS, {
  easy: ['lehký', 'lehká', 'snadná'],
  middling: ['medium', 'střední'],
  hard: ['těžký', 'těžká'],
});

/** A dealt hand is searched until it is proven, however long that takes. Against rivals that can take too long. */
const SECONDS = { dealt: 86_400, played: 10 };

interface Flags {
  readonly player?: string;
  readonly level?: Level;
  readonly seed?: string;
  readonly rules?: HouseRules;
  readonly phones?: true;
  readonly host?: string;
  readonly port?: number;
}

type Deal = Extract<Exercise['origin'], { readonly seed: string }>;

/** Undefined once it has been said why these tiles make no house. */
async function exerciseOf(
  hand: Plan,
  rivals: readonly House[],
  deal: Deal | undefined,
  lang: Language,
): Promise<Exercise | undefined> {
  const { ending, ...progress } = await solveInTime(hand, rivals, deal ? SECONDS.dealt : SECONDS.played, lang);
  const { best, proven, given } = progress;
  if (ending === 'interrupted') throw new Interrupted();
  if (best === undefined) {
    tell(whyNone({ ...progress, plan: hand, rivals }, lang).message, lang);
    exitWith(EXIT.refused);
    return undefined;
  }
  return {
    hand,
    rivals: rivals.map(({ plan }) => plan),
    best: { plan: best.house.plan, total: best.total, isProven: proven },
    origin: deal ?? { builtTotal: given?.total },
  };
}

function dealt(
  { level = 'middling', seed = newSeed(), rules, player }: Flags,
  lang: Language,
): Promise<Exercise | undefined> {
  const words = PRACTICE_COMMAND_WORDS[lang];
  if (player !== undefined) throw new BadInput(words.needsFile);
  const again = ['home', 'practice', '--level', level, '--seed', seed, ...(rules ? ['--rules', rulesText(rules)] : [])];
  tell(words.again(suggestedCommand(again)), lang, 'dim');
  const hand = dealtHand(standardSet(), level, seed, rules ?? PRESETS[DEFAULT_PRESET], PRACTICE_WORDS[lang].practice);
  return exerciseOf(hand, [], { level, seed }, lang);
}

async function played(files: readonly string[], flags: Flags, lang: Language): Promise<Exercise | undefined> {
  const words = PRACTICE_COMMAND_WORDS[lang];
  const { player, rules } = flags;
  const forDealing = (['level', 'seed'] as const).flatMap((key) => (key in flags ? `--${key}` : []));
  if (forDealing.length > 0) throw new BadInput(words.onlyWhenDealt(forDealing));
  const names = await findFiles(files, lang);
  const tables =
    names.length === 1 ? [{ game: undefined, files: names }] : await findTables(names, lang, { overrides: { rules } });
  if (tables.length !== 1) throw new BadInput(words.oneGame(tables.length));
  const seat = await seatAt(itemAt(tables, 0), { player, rules, lang, json: false });
  if (seat === undefined) return undefined;
  if (seat.contents.play?.finished === false) throw new BadInput(words.unfinished(seat.file.name));
  noteTilesNotTried(seat.plan, lang);
  return exerciseOf({ ...seat.plan, unused: unusedPieces(seat.plan) }, seat.rivals, undefined, lang);
}

const PAGE_MOVE = z.union([
  z.strictObject({ by: z.literal('table'), move: z.literal(OWN_MOVES) }),
  sentMove.refine(isEdit),
]);

async function practise(live: PracticeGame, game: GameInfo, flags: Flags, lang: Language): Promise<void> {
  const view = live.viewFor('table');
  const [screen, first] = [practiceScreen(live, new DoorSearch(TIMER), lang), initialPractice(view)];
  if (!flags.phones) return void (await runScreen(screen, first, lang));
  const { hostAlone } = await import('../../platform/server/play.js');
  const notes = { en: [practiceTitle(view, 'en')], cs: [practiceTitle(view, 'cs')] };
  const hosted = { live, isOver: () => live.viewFor('table').final !== undefined, undo: () => undoEdit(live) };
  await hostAlone({ name: game.name, notes, move: PAGE_MOVE, game: hosted, screen, first }, flags, lang);
}

export function command(ctx: RenderContext, game: GameInfo): CommandUnknownOpts {
  const { lang } = ctx;
  const words = PRACTICE_COMMAND_WORDS[lang];
  const groups = PROGRAM_WORDS[lang].optionGroups;
  return newCommand('practice', words.help, ctx)
    .argument('[file...]', words.file)
    .optionsGroup(groups.game)
    .option('--player <name>', words.player)
    .addOption(choiceOption('--level <level>', words.level, LEVEL_WORDS, lang))
    .addOption(seedOption(lang))
    .addOption(rulesOption(lang, 'replace'))
    .optionsGroup(groups.phones)
    .option('--phones', words.phones)
    .addOption(hostOption(lang))
    .addOption(portOption(lang))
    .action(async (files, flags) => {
      checkPhoneFlags(flags, lang);
      if (!flags.phones && !isInteractive()) throw new BadInput(words.needsTerminal);
      const exercise = await (files.length === 0 ? dealt(flags, lang) : played(files, flags, lang));
      if (exercise === undefined) return;
      const live = new LiveGame(PRACTICE_RULES, { log: begin(PRACTICE_RULES, exercise), time: 0 }, TIMER);
      await practise(live, game, flags, lang);
      const ending = endingModel(live.viewFor('table'), lang);
      if (ending) print(endingLines(ending, ctx));
    });
}
