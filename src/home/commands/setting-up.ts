import { placeText } from '../../common/views/notices.js';
import { say } from '../../common/words/catalogue.js';
import { capitalised } from '../../common/words/grammar.js';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { tidyName } from '../../engine/spelling.js';
import { readJsonFile } from '../../terminal/batch.js';
import { BadInput } from '../../terminal/exit.js';
import { tell } from '../../terminal/messages.js';
import { askChoice, askText } from '../../terminal/prompts.js';
import { quickPlot } from '../formats/quick-notation.js';
import { type HomeFile, readClient } from '../formats/read-plan.js';
import type { SetInUse } from '../formats/reading.js';
import { type Client, type Family, isWholeFamily, type Wish } from '../rules/family.js';
import { type HouseRules, PRESET_NAMES, PRESETS, type PresetName } from '../rules/house-rules.js';
import type { Plan, Plot, Variant } from '../rules/plan.js';
import type { WishSlot } from '../rules/wishes.js';
import { errorNotices } from '../views/notices.js';
import { EDITOR_WORDS } from '../words/editor.js';
import { HOME_FAULTS } from '../words/faults.js';
import { PRESET_SUMMARIES, PRESET_TITLES } from '../words/house-rules.js';
import { clientName } from '../words/names.js';
import { SETTING_UP_WORDS } from '../words/setting-up.js';
import { openPlan } from './open-plan.js';

// The variant, the plot and the family, from options or by asking.

export function askVariant(lang: Language): Promise<Variant> {
  const words = SETTING_UP_WORDS[lang];
  const choices = (['full', 'first'] as const).map((value) => ({ value, name: words.variants[value] }));
  return askChoice(words.askVariant, choices, lang);
}

/** Enter gives the `usual` preset. */
export async function askRules(usual: PresetName, lang: Language): Promise<HouseRules> {
  const choices = [...new Set([usual, ...PRESET_NAMES])].map((value) => ({
    value,
    name: capitalised(PRESET_TITLES[lang][value]),
    description: PRESET_SUMMARIES[lang][value],
  }));
  return PRESETS[await askChoice(SETTING_UP_WORDS[lang].askRules, choices, lang)];
}

export function typedPlot(typed: string, set: SetInUse, variant: Variant, lang: Language): Plot {
  const plot = quickPlot(typed, set.contents(), variant, lang);
  if (plot) return plot;
  throw new BadInput(`${SETTING_UP_WORDS[lang].badPlot(typed)}\n${EDITOR_WORDS[lang].plotAdvice[variant]}`);
}

export async function askPlot(set: SetInUse, variant: Variant, lang: Language): Promise<Plot> {
  const words = SETTING_UP_WORDS[lang];
  tell(EDITOR_WORDS[lang].plotAdvice[variant], lang, 'dim');
  const objection = (typed: string): string | undefined => {
    if (typed.trim() === '') return words.needPlot;
    return quickPlot(typed, set.contents(), variant, lang) ? undefined : words.badPlot(typed);
  };
  return typedPlot(await askText(words.askPlot, objection), set, variant, lang);
}

function familyIn(typed: string, set: SetInUse, lang: Language): Result<Family, string> {
  const family: Client[] = [];
  for (const word of typed.match(/[^\s,;]+(?: \d+\b)?/g) ?? []) {
    const client = readClient(word, set);
    if (!client.ok) return fail(say(HOME_FAULTS[lang], itemAt(client.problems, 0)));
    family.push(client.value);
  }
  const roles = family.map(({ role }) => role);
  return isWholeFamily(family) ? ok(family) : fail(say(HOME_FAULTS[lang], { code: 'wrong-family', roles }));
}

export interface GivenFamily {
  readonly family: Family;
  /** What the file that it was taken from says about its game. */
  readonly table?: Pick<HomeFile, 'game' | 'date'> & Pick<Plan, 'variant' | 'rules'>;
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
    const { game, date, houses } = opened.value;
    const { family, variant, rules } = itemAt(houses, 0).plan;
    return { family, table: { game, date, variant, rules } };
  }
  const notices = errorNotices(file, opened.problems, lang);
  throw new BadInput(
    notices.map(({ file: name = typed, position, message }) => `${placeText(name, position)}  ${message}`).join('\n'),
  );
}

async function withTypedWishes(client: Client, variant: Variant, lang: Language): Promise<Client> {
  const ask = async (slot: WishSlot): Promise<Wish | undefined> => {
    const text = tidyName(await askText(SETTING_UP_WORDS[lang].askWish(capitalised(clientName(client, lang)), slot)));
    return text === '' ? undefined : { form: 'judged', text };
  };
  const first = await ask('wish-1');
  const second = first && (await ask('wish-2'));
  const dislike = variant === 'full' ? await ask('dislike') : undefined;
  return { ...client, wishes: [first, second].filter((wish) => wish !== undefined), dislike };
}

/** Undefined if the answer was just Enter, which gives the `usual` family. */
export async function askFamily(
  usual: 'plain' | 'drawn',
  set: SetInUse,
  variant: Variant,
  lang: Language,
): Promise<Family | undefined> {
  const words = SETTING_UP_WORDS[lang];
  tell(words.familyAdvice, lang, 'dim');
  const typed = await askText(words.askFamily[usual], (answer) => {
    const family = familyIn(answer, set, lang);
    return family.ok || answer.trim() === '' ? undefined : family.problems.join('\n');
  });
  const named = familyIn(typed, set, lang);
  if (!named.ok) return undefined;
  if (named.value.some(({ code }) => code === undefined)) tell(words.wishAdvice, lang, 'dim');
  const family: Client[] = [];
  for (const client of named.value) family.push(client.code ? client : await withTypedWishes(client, variant, lang));
  return family;
}
