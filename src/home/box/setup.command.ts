import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { readJsonFile } from '../../platform/cli/batch.js';
import { BadInput } from '../../platform/cli/exit.js';
import { tell } from '../../platform/cli/output.js';
import { askChoice, askText } from '../../platform/tty/prompts.js';
import { placeText } from '../../shared/json/diagnostics.js';
import { capitalised, printable, say } from '../../shared/text/grammar.js';
import { cardEntries } from '../art/words.js';
import { errorDiagnostics } from '../check/diagnostics.js';
import { openPlan } from '../check/open-plan.command.js';
import type { SetInUse } from '../formats/problems.js';
import { type HomeFile, readClient } from '../formats/read-plan.js';
import { longFamily } from '../formats/short-forms.js';
import { HOME_ERRORS } from '../formats/words.js';
import { type Client, type Family, isWholeFamily } from '../rules/family.js';
import { type HouseRules, LITERAL, PRESET_NAMES, PRESETS, type PresetName } from '../rules/house-rules.js';
import { PRESET_SUMMARIES, PRESET_TITLES } from '../rules/house-rules.words.js';
import { clientName } from '../rules/names.words.js';
import { EMPTY_SET, hasCode, withEntry } from '../rules/own-box.js';
import type { GameSet, Plan, Plot, Variant } from '../rules/plan.js';
import { OWN_BOX_WORDS, SETUP_WORDS } from './command.words.js';
import { changeOwnBox, ownBox } from './file.command.js';
import { offeredPlots } from './model.js';
import { quickPlot, quickPlotText } from './notation.js';
import { askWishes } from './wishes.command.js';
import { BOX_WORDS, plotRow } from './words.js';

// The variant, the plot and the family, from options or by asking.

export function askVariant(lang: Language): Promise<Variant> {
  const words = SETUP_WORDS[lang];
  const choices = (['full', 'first'] as const).map((value) => ({ value, name: words.variants[value] }));
  return askChoice(words.askVariant, choices, lang);
}

/** The rules of a new game that people play, unless they choose others. */
export const DEFAULT_PRESET: PresetName = 'sensible';

export async function askRules(lang: Language): Promise<HouseRules> {
  const choices = [...new Set([DEFAULT_PRESET, ...PRESET_NAMES])].map((value) => ({
    value,
    name: capitalised(PRESET_TITLES[lang][value]),
    description: PRESET_SUMMARIES[lang][value],
  }));
  return PRESETS[await askChoice(SETUP_WORDS[lang].askRules, choices, lang)];
}

export function typedPlot(typed: string, set: SetInUse, variant: Variant, lang: Language): Plot {
  const plot = quickPlot(typed, set.contents(), variant, lang) ?? quickPlot(typed, ownBox(lang), variant, lang);
  if (plot) return plot;
  throw new BadInput(`${SETUP_WORDS[lang].badPlot(typed)}\n${BOX_WORDS[lang].plotAdvice[variant]}`);
}

async function askPlotIn(set: GameSet, variant: Variant, lang: Language, earlier?: string): Promise<Plot> {
  const words = SETUP_WORDS[lang];
  const objection = (typed: string): string | undefined => {
    if (typed.trim() === '') return words.needPlot;
    return quickPlot(typed, set, variant, lang) ? undefined : words.badPlot(typed);
  };
  return quickPlot(await askText(BOX_WORDS[lang].questions.plot, objection, earlier), set, variant, lang) as Plot;
}

export function askPlot(set: SetInUse, variant: Variant, lang: Language): Promise<Plot> {
  const own = offeredPlots(ownBox(lang), variant);
  tell(BOX_WORDS[lang].plotAdvice[variant], lang, 'dim');
  if (own.length > 0) tell(OWN_BOX_WORDS[lang].plots(own.map((plot) => plotRow(plot, lang))), lang, 'dim');
  return askPlotIn({ ...EMPTY_SET, plots: [...own, ...set.contents().plots] }, variant, lang);
}

export async function askPlotAgain(old: Plot, lang: Language): Promise<Plot> {
  tell(OWN_BOX_WORDS[lang].plotAdvice, lang, 'dim');
  return { ...(await askPlotIn(EMPTY_SET, 'full', lang, quickPlotText(old, lang))), code: old.code, name: old.name };
}

function familyIn(typed: string, set: SetInUse, lang: Language): Result<Family, string> {
  const family: Client[] = [];
  for (const word of longFamily(typed) ?? []) {
    const ofSet = readClient(word, set);
    const own = ofSet.ok ? undefined : ownBox(lang).clients.find((card) => hasCode(card, word));
    const client = own ? ok(own) : ofSet;
    if (!client.ok) return fail(say(HOME_ERRORS[lang], itemAt(client.problems, 0)));
    family.push(client.value);
  }
  const roles = family.map(({ role }) => role);
  return isWholeFamily(family) ? ok(family) : fail(say(HOME_ERRORS[lang], { code: 'wrong-family', roles }));
}

export interface GivenFamily {
  readonly family: Family;
  /** What the file that it was taken from says about its game. */
  readonly table?: Pick<HomeFile, 'game' | 'date' | 'id'> & Pick<Plan, 'variant' | 'rules'>;
}

/** Codes and roles, or the name of a plan or a table. */
export async function typedFamily(typed: string, set: SetInUse, lang: Language): Promise<GivenFamily> {
  if (!/\.json$/i.test(typed)) {
    const family = familyIn(typed, set, lang);
    if (family.ok) return { family: family.value };
    throw new BadInput(family.problems.join('\n'));
  }
  const file = await readJsonFile(typed);
  const opened = openPlan(file, { isDraft: true });
  if (opened.ok) {
    const { game, date, id, houses } = opened.value;
    const { family, variant, rules } = itemAt(houses, 0).plan;
    return { family, table: { game, date, id, variant, rules } };
  }
  const notices = errorDiagnostics(file, opened.problems, lang);
  throw new BadInput(
    notices.map(({ file: name = typed, position, message }) => `${placeText(name, position)}  ${message}`).join('\n'),
  );
}

/** One of the user's own cards for this role that is not in the family yet, or a new one, which is then kept. */
async function askCard(bare: Client, taken: Family, lang: Language): Promise<Client> {
  const words = OWN_BOX_WORDS[lang];
  const own = ownBox(lang).clients.filter(
    (card) => card.role === bare.role && !taken.some((client) => hasCode(client, card.code)),
  );
  const choices = own.map((value) => {
    const wishes = cardEntries(value, 'full', lang, LITERAL).map(({ text }) => text);
    return { value, name: `${printable(String(value.code))}: ${wishes.join('; ')}` };
  });
  const question = words.whichCard(capitalised(clientName(bare, lang)));
  const chosen =
    own.length > 0 ? await askChoice(question, [...choices, { value: bare, name: words.newCard }], lang) : bare;
  if (chosen !== bare) return chosen;
  const card = await askWishes(bare, lang);
  if (card.wishes.length === 0 && card.dislike === undefined) return card;
  const kept = changeOwnBox((box) => withEntry(box, 'clients', card), lang);
  const [code] = kept.ok ? kept.value : [];
  if (!kept.ok) tell(kept.problems.join(), lang);
  else if (code) tell(words.kept([code]), lang, 'dim');
  return { ...card, code };
}

/** Undefined if the answer was just Enter, which gives the `usual` family. */
export async function askFamily(usual: 'plain' | 'drawn', set: SetInUse, lang: Language): Promise<Family | undefined> {
  const words = SETUP_WORDS[lang];
  tell(words.familyAdvice, lang, 'dim');
  const typed = await askText(words.askFamily[usual], (answer) => {
    const family = familyIn(answer, set, lang);
    return family.ok || answer.trim() === '' ? undefined : family.problems.join('\n');
  });
  const named = familyIn(typed, set, lang);
  if (!named.ok) return undefined;
  const family: Client[] = [];
  for (const client of named.value)
    family.push(client.code ? client : await askCard(client, [...named.value, ...family], lang));
  return family;
}
