import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { DecodedText } from '../../common/formats/encoding.js';
import { jsonFileText } from '../../common/formats/write-json.js';
import type { Look } from '../../common/views/look.js';
import { printable } from '../../common/words/grammar.js';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { stateOf } from '../../engine/moves.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import { readJsonFile } from '../../terminal/batch.js';
import { newCommand } from '../../terminal/command.js';
import { BadInput, EXIT, exitWith } from '../../terminal/exit.js';
import { freeName, isTaken, rescuePath } from '../../terminal/free-name.js';
import { GuardedFile } from '../../terminal/guarded-file.js';
import { lockFile } from '../../terminal/lock.js';
import { reportUnreadable, tell } from '../../terminal/messages.js';
import { choiceOption } from '../../terminal/options.js';
import { print, warn, write } from '../../terminal/output.js';
import { pathFrom } from '../../terminal/paths.js';
import { askChoice } from '../../terminal/prompts.js';
import { isRegularFile, STANDARD_INPUT } from '../../terminal/read-file.js';
import { runScreen } from '../../terminal/screen-loop.js';
import { isInteractive, lookOf } from '../../terminal/surroundings.js';
import { saveOrStop } from '../../terminal/write-file.js';
import { STANDARD } from '../content/sets.js';
import { textWithPlan } from '../formats/edit-plan.js';
import { defaultPlayerOf, type HomeFile } from '../formats/read-plan.js';
import type { SetInUse } from '../formats/reading.js';
import { VARIANT_WORDS } from '../formats/vocabularies.js';
import { planJson } from '../formats/write-plan.js';
import { appraise, completed } from '../referee/work-in-progress.js';
import { emptyPlan } from '../rules/edits.js';
import type { Family } from '../rules/family.js';
import type { Plan, Variant } from '../rules/plan.js';
import { buildOf, buildScreen } from '../screens/build.js';
import { verdictLines } from '../views/editor/panel.js';
import { errorNotices } from '../views/notices.js';
import { BUILD_WORDS, SETTING_UP_WORDS } from '../words/setting-up.js';
import { SOLVE_WORDS } from '../words/solve.js';
import { openPlan } from './open-plan.js';
import { chosenSet, setOption } from './set-option.js';
import { askFamily, askPlot, askVariant, typedFamily, typedPlot } from './setting-up.js';

interface Flags {
  readonly variant?: Variant;
  readonly plot?: string;
  readonly family?: string;
  readonly set?: string;
  readonly player?: string;
}

const PLAIN_FAMILY: Family = (['mother', 'father', 'son', 'daughter'] as const).map((role) => ({ role, wishes: [] }));

async function createPlan(path: string, set: SetInUse, flags: Flags, lang: Language): Promise<void> {
  const given = flags.family === undefined ? undefined : await typedFamily(flags.family, set, lang);
  const variant = flags.variant ?? (flags.plot === undefined ? await askVariant(lang) : 'full');
  const plot = flags.plot === undefined ? await askPlot(set, variant, lang) : typedPlot(flags.plot, set, variant, lang);
  const family = given ?? (await askFamily('plain', set, variant, lang)) ?? PLAIN_FAMILY;
  const player = tidyName(flags.player ?? '') || defaultPlayerOf(path);
  const name = set === STANDARD ? set.name : pathFrom(path, flags.set ?? '');
  const json = planJson(emptyPlan({ player, variant, plot, family, unused: null }), {
    game: null,
    set: { ...set, name },
  });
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

async function edit(path: string, isNew: boolean, player: string | undefined, lang: Language): Promise<void> {
  const json = await readJsonFile(path);
  const opened = openPlan(json, { isDraft: true });
  if (!opened.ok) return reportUnreadable(path, errorNotices(json, opened.problems, lang), { lang });
  const { set, houses, play } = opened.value;
  if (play?.moves) throw new BadInput(BUILD_WORDS[lang].isSave(path));
  if (!isInteractive()) throw new BadInput(BUILD_WORDS[lang].needsTerminal);
  const index = await houseToEdit(opened.value, player, lang);
  const filed = itemAt(houses, index);
  const source = json.source as DecodedText;
  const file = new GuardedFile(path, source, () => rescuePath(path), lang);
  const textOf = (plan: Plan): string =>
    plan === filed.plan ? source.text : textWithPlan(source.text, filed, completed(plan), set);
  const earlier = houses.slice(0, index).map(({ plan }) => plan);
  const screen = buildScreen(path, { lang, set: set.contents(), earlier });
  const { state } = await runScreen(screen, buildOf(filed.plan), lang, (plan, reply) => reply(file.save(textOf(plan))));
  const plan = stateOf(state.log);
  print(verdictLines(appraise(plan, false, earlier), lookOf(lang)));
  reportWhereItIs(path, file, isNew || textOf(plan) !== source.text, lang);
}

export function command(look: Look): CommandUnknownOpts {
  const { lang } = look;
  const [words, options] = [BUILD_WORDS[lang], SETTING_UP_WORDS[lang]];
  return newCommand('build', words.help, look)
    .argument('[file]', words.file)
    .addOption(choiceOption('--variant <name>', options.variantHelp, VARIANT_WORDS, lang))
    .option('--plot <plot>', options.plotHelp)
    .option('--family <clients>', options.familyHelp)
    .addOption(setOption(lang))
    .option('--player <name>', words.player)
    .action(async (typed, flags) => {
      const path = typed ?? freeName(words.defaultName);
      const isNew = path !== STANDARD_INPUT && path.trim() !== '' && !isTaken(path);
      const forNew = (['variant', 'plot', 'family', 'set'] as const).flatMap((key) => (key in flags ? `--${key}` : []));
      if (!isNew && !isRegularFile(path)) throw new BadInput(words.notAFile(path));
      if (!isNew && forNew.length > 0) throw new BadInput(words.onlyWhenNew(forNew, path));
      if (isNew && !isInteractive()) throw new BadInput(words.needsTerminal);
      const set = chosenSet(flags, lang);
      if (set === undefined) return;
      lockFile(path, lang);
      if (isNew) await createPlan(path, set, flags, lang);
      await edit(path, isNew, flags.player, lang);
    });
}
