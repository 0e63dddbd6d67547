import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import { readJsonFile } from '../../platform/cli/batch.js';
import { TIMER } from '../../platform/cli/clock.js';
import { choiceOption, newCommand } from '../../platform/cli/commands.js';
import { BadInput, EXIT, exitWith } from '../../platform/cli/exit.js';
import { print, reportUnreadable, tell, warn, write } from '../../platform/cli/output.js';
import { freeName, isTaken, rescuePath } from '../../platform/files/data-folder.js';
import { GuardedFile } from '../../platform/files/guarded-file.js';
import { FileLock } from '../../platform/files/lock.js';
import { pathFrom } from '../../platform/files/paths.js';
import { isRegularFile, STANDARD_INPUT } from '../../platform/files/read.js';
import { saveOrStop } from '../../platform/files/write.js';
import { askChoice } from '../../platform/tty/prompts.js';
import { runScreen } from '../../platform/tty/screen-loop.js';
import { isInteractive, renderContextOf } from '../../platform/tty/streams.js';
import type { DecodedText } from '../../shared/json/encoding.js';
import { jsonFileText, withValue } from '../../shared/json/write.js';
import { printable } from '../../shared/text/grammar.js';
import type { RenderContext } from '../../shared/text/render.js';
import { SETUP_WORDS } from '../box/command.words.js';
import { BoxSaver, ownBox } from '../box/file.command.js';
import {
  askFamily,
  askPlot,
  askRules,
  askVariant,
  DEFAULT_PRESET,
  type GivenFamily,
  typedFamily,
  typedPlot,
} from '../box/setup.command.js';
import { errorDiagnostics } from '../check/diagnostics.js';
import { openPlan } from '../check/open-plan.command.js';
import { STANDARD } from '../content/sets.js';
import { VARIANT_WORDS } from '../formats/notation.js';
import type { SetInUse } from '../formats/problems.js';
import { defaultPlayerOf, type HomeFile } from '../formats/read-plan.js';
import { planJson, textWithPlan } from '../formats/write-plan.js';
import { rulesOption } from '../house-rules/option.command.js';
import { emptyPlan } from '../rules/edits.js';
import type { Family } from '../rules/family.js';
import { type HouseRules, PRESETS } from '../rules/house-rules.js';
import { availablePieces } from '../rules/own-box.js';
import type { Plan, Variant } from '../rules/plan.js';
import { chosenSet, setOption } from '../set/option.command.js';
import { SOLVE_WORDS } from '../solve/words.js';
import { completed } from '../solver/verdict.js';
import { BUILD_WORDS } from './command.words.js';
import { DoorSearch, withEntranceOpen } from './doors.js';
import { editorFor, modelOf } from './keys.terminal.js';
import { verdictLines } from './panel.terminal.js';
import { buildScreen, startEditing } from './terminal.js';

interface Flags {
  readonly variant?: Variant;
  readonly rules?: HouseRules;
  readonly game?: string;
  readonly plot?: string;
  readonly family?: string;
  readonly set?: string;
  readonly player?: string;
}

const PLAIN_FAMILY: Family = (['mother', 'father', 'son', 'daughter'] as const).map((role) => ({ role, wishes: [] }));

/** A plan whose family comes from another file sits at that file's table, unless the options say otherwise. */
async function createPlan(path: string, set: SetInUse, flags: Flags, lang: Language): Promise<void> {
  const given: Partial<GivenFamily> = flags.family === undefined ? {} : await typedFamily(flags.family, set, lang);
  const { game = null, date, id } = given.table ?? {};
  const usualVariant = given.table?.variant ?? (flags.plot === undefined ? undefined : 'full');
  const variant = flags.variant ?? usualVariant ?? (await askVariant(lang));
  // As in a new game, only someone who is being asked anyway is asked for the rules.
  const isAsked = flags.plot === undefined || given.family === undefined;
  const rules = flags.rules ?? given.table?.rules ?? (isAsked ? await askRules(lang) : PRESETS[DEFAULT_PRESET]);
  const plot = flags.plot === undefined ? await askPlot(set, variant, lang) : typedPlot(flags.plot, set, variant, lang);
  const family = given.family ?? (await askFamily('plain', set, lang)) ?? PLAIN_FAMILY;
  const player = tidyName(flags.player ?? '') || defaultPlayerOf(path);
  const name = set === STANDARD ? set.name : pathFrom(path, flags.set ?? '');
  const plan = emptyPlan({ player, variant, rules, plot, family, unused: null });
  const ownGame = tidyName(flags.game ?? '') || game;
  const json = planJson(plan, { game: ownGame, date, id: ownGame === game ? id : undefined, set: { ...set, name } });
  if (!isTaken(path)) saveOrStop(path, jsonFileText(json), lang);
}

async function houseToEdit({ houses }: HomeFile, player: string | undefined, lang: Language): Promise<number> {
  const players = houses.map(({ plan }) => plan.player);
  const choices = players.map((name, value) => ({ name: printable(name), value }));
  const named = choices.filter(
    ({ value }) => player === undefined || nameKey(itemAt(players, value)) === nameKey(player),
  );
  if (named.length === 0) throw new BadInput(SOLVE_WORDS[lang].unknownPlayer(player ?? '', players));
  return named.length === 1 ? itemAt(named, 0).value : askChoice(BUILD_WORDS[lang].whose, named, lang);
}

function reportWhereItIs(path: string, file: GuardedFile, isChanged: boolean, lang: Language): void {
  const words = BUILD_WORDS[lang];
  const { unsaved } = file;
  if (unsaved === undefined) {
    warn([isChanged ? words.savedIn(path) : words.untouched(path)]);
    return;
  }
  exitWith(EXIT.badInput);
  tell(words.notSaved(path, unsaved.cause), lang);
  if (unsaved.copy === undefined) write(unsaved.text);
  else warn([words.savedIn(unsaved.copy)]);
}

async function edit(lock: FileLock, isNew: boolean, flags: Flags, lang: Language): Promise<void> {
  const { path } = lock;
  const json = await readJsonFile(path);
  const opened = openPlan(json, { isDraft: true });
  if (!opened.ok) return reportUnreadable(path, errorDiagnostics(json, opened.problems, lang), { lang });
  const { set, houses, play } = opened.value;
  if (play?.moves) throw new BadInput(BUILD_WORDS[lang].isSave(path));
  if (!isInteractive()) throw new BadInput(BUILD_WORDS[lang].needsTerminal);
  const index = await houseToEdit(opened.value, flags.player, lang);
  const filed = itemAt(houses, index);
  const source = json.source as DecodedText;
  const file = new GuardedFile(lock, source, () => rescuePath(path), lang);
  const game = tidyName(flags.game ?? '');
  const text = game === '' || game === opened.value.game ? source.text : withValue(source.text, ['game'], game);
  const doorSearch = new DoorSearch(TIMER);
  const start = withEntranceOpen(filed.plan);
  // A file has to name its entrance. Until the best one is found it gets a good one.
  const withEntrance = (plan: Plan): Plan => ({
    ...plan,
    entrance: plan.entrance ?? doorSearch.openingsFor({ plan, isBlind: false })?.entrance ?? null,
  });
  const textOf = (plan: Plan): string =>
    plan === start ? text : textWithPlan(text, filed, completed(withEntrance(plan)), set);
  let saved = source.text;
  const save = (plan: Plan): string | undefined => {
    saved = textOf(plan);
    return file.save(saved);
  };
  const editing = startEditing(start, TIMER, save);
  if (text !== source.text) editing.saveProblem = save(start);
  const earlier = houses.slice(0, index).map(({ plan }) => plan);
  const saver = new BoxSaver(lang);
  const given = { lang, box: availablePieces(set.contents(), ownBox(lang), earlier), earlier, doorSearch };
  const screen = buildScreen(editing, path, given);
  await runScreen(screen, editorFor(filed.plan), lang);
  const plan = editing.viewFor('table');
  const model = modelOf({ ...given, plan, isBlind: false, isFrozen: false, mayJudge: true });
  if (textOf(plan) !== saved) save(plan);
  doorSearch.stop();
  // Points that are not known by now never will be.
  const legal = model.legal && { ...model.legal, counting: undefined };
  print(verdictLines({ ...model, legal }, renderContextOf(lang)));
  const pending = model.sheet?.lines.filter(({ points }) => points === null).length;
  if (pending) tell(BUILD_WORDS[lang].pending(pending), lang, 'dim');
  const remedies = (legal?.assumed ?? []).map((key) => BUILD_WORDS[lang].howToSay[key === 'unused' ? key : 'doors']);
  if (remedies.length > 0) tell(BUILD_WORDS[lang].ifOtherwise([...new Set(remedies)]), lang, 'dim');
  saver.keep(plan, isNew ? undefined : filed.plan);
  saver.report();
  reportWhereItIs(path, file, isNew || saved !== source.text, lang);
}

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const [words, options] = [BUILD_WORDS[lang], SETUP_WORDS[lang]];
  return newCommand('build', words.help, ctx)
    .argument('[file]', words.file)
    .addOption(choiceOption('--variant <name>', options.variantHelp, VARIANT_WORDS, lang))
    .addOption(rulesOption(lang))
    .option('--plot <plot>', options.plotHelp)
    .option('--family <clients>', options.familyHelp)
    .addOption(setOption(lang))
    .option('--player <name>', words.player)
    .option('--game <name>', words.game)
    .action(async (typed, flags) => {
      const path = typed ?? freeName(words.defaultName);
      const isNew = path !== STANDARD_INPUT && path.trim() !== '' && !isTaken(path);
      const forNew = (['variant', 'rules', 'plot', 'family', 'set'] as const).flatMap((key) =>
        key in flags ? `--${key}` : [],
      );
      if (!isNew && !isRegularFile(path)) throw new BadInput(words.notAFile(path));
      if (!isNew && forNew.length > 0) throw new BadInput(words.onlyWhenNew(forNew, path));
      if (isNew && !isInteractive()) throw new BadInput(words.needsTerminal);
      const set = chosenSet(flags, lang);
      if (set === undefined) return;
      const lock = new FileLock(path, lang);
      if (isNew) await createPlan(path, set, flags, lang);
      await edit(lock, isNew, flags, lang);
    });
}
