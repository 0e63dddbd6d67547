import type { Language } from '../../engine/language.js';
import { tidyName } from '../../engine/spelling.js';
import { askChoice, askText } from '../../platform/tty/prompts.js';
import { capitalised } from '../../shared/text/grammar.js';
import { itemKey, MEASURE_WORDS } from '../formats/notation.js';
import type { Bounds, Client, RoomWish, Wish } from '../rules/family.js';
import type { Filter, FilterValues } from '../rules/filters.js';
import { SIDES } from '../rules/grid.js';
import { GROUPS, KINDS, type KindOrGroup } from '../rules/kinds.js';
import { clientName, ITEM_NOUN, KIND_NOUNS, KNOWN_ITEMS, SIDE_NAMES } from '../rules/names.words.js';
import type { WishSlot } from '../rules/wishes.js';
import { wishTerms, wishText } from '../rules/wishes.words.js';
import { WISH_FORM_WORDS } from './command.words.js';
import { quickBounds } from './notation.js';

// The wishes of a real card, entered by choosing their form, so that the referee can judge them.

const LONGEST_ANSWER = 200;

function askAmong<Value>(
  message: string,
  values: readonly Value[],
  nameOf: (value: Value) => string,
  lang: Language,
): Promise<Value> {
  return askChoice(
    message,
    values.map((value) => ({ value, name: nameOf(value) })),
    lang,
  );
}

async function askWords(message: string, lang: Language): Promise<string> {
  const objection = (typed: string): string | undefined =>
    tidyName(typed) === '' ? WISH_FORM_WORDS[lang].needAnswer : undefined;
  return tidyName(await askText(message, objection)).slice(0, LONGEST_ANSWER);
}

function askRoom(lang: Language): Promise<KindOrGroup> {
  return askAmong(WISH_FORM_WORDS[lang].whichRoom, [...GROUPS, ...KINDS], (kind) => KIND_NOUNS[lang][kind].one, lang);
}

/** `first` are further choices, before the items that we know. */
async function askItem(
  message: string,
  nameOf: (item: string) => string,
  first: readonly string[],
  lang: Language,
): Promise<string> {
  const words = WISH_FORM_WORDS[lang];
  const item = await askAmong(
    message,
    [...first, ...KNOWN_ITEMS, ''],
    (key) => (key ? nameOf(key) : words.otherItem),
    lang,
  );
  return item || itemKey(await askWords(words.itemName, lang));
}

function askThing(lang: Language): Promise<string> {
  return askItem(WISH_FORM_WORDS[lang].whichItem, (item) => ITEM_NOUN[lang](item).one, [], lang);
}

async function askBounds(lang: Language): Promise<Bounds> {
  const { howMany, needBounds } = WISH_FORM_WORDS[lang];
  const typed = await askText(howMany, (answer) => (quickBounds(answer || '1') ? undefined : needBounds));
  return quickBounds(typed || '1') as Bounds;
}

/** Asking about a neighbour again adds another kind that will do. */
const FILTER_QUESTIONS: { readonly [Key in Filter]: (wish: RoomWish, lang: Language) => Promise<FilterValues[Key]> } = {
  with: (_, lang) => askThing(lang),
  facing: (_, lang) => askAmong(WISH_FORM_WORDS[lang].whichSide, SIDES, (side) => SIDE_NAMES[lang][side], lang),
  nextTo: async ({ nextTo = [] }, lang) => [...new Set([...nextTo, await askRoom(lang)])],
  doorTo: async ({ doorTo = [] }, lang) => [...new Set([...doorTo, await askRoom(lang)])],
  minArea: async (_, lang) => {
    const { cells, needNumber } = WISH_FORM_WORDS[lang];
    return Number(await askText(cells, (typed) => (/^\s*\d{1,3}\s*$/.test(typed) ? undefined : needNumber)));
  },
  codes: async (_, lang) => (await askWords(WISH_FORM_WORDS[lang].codes, lang)).split(/[\s,;]+(?=[^\s,;])/),
};

/** The wish is read back after every step. Undefined when it is to be started again. */
async function refined(wish: RoomWish, lang: Language): Promise<RoomWish | undefined> {
  const words = WISH_FORM_WORDS[lang];
  const names = {
    done: words.done(wishTerms(wish, lang)),
    ...words.filters,
    count: words.count,
    orKind: words.orKind,
    again: words.again,
  };
  const steps = Object.keys(names) as (keyof typeof names)[];
  const step = await askAmong(words.anythingElse, steps, (key) => names[key], lang);
  if (step === 'done' || step === 'again') return step === 'done' ? wish : undefined;
  if (step === 'count') return refined({ ...wish, ...(await askBounds(lang)) }, lang);
  if (step === 'orKind') return refined({ ...wish, room: [...new Set([...wish.room, await askRoom(lang)])] }, lang);
  return refined({ ...wish, [step]: await FILTER_QUESTIONS[step](wish, lang) }, lang);
}

const FORM_QUESTIONS: Readonly<Record<Wish['form'], (lang: Language) => Promise<Wish | undefined>>> = {
  room: async (lang) => refined({ form: 'room', room: [await askRoom(lang)], atLeast: 1, atMost: null }, lang),
  item: async (lang) => ({ form: 'item', item: await askThing(lang), ...(await askBounds(lang)) }),
  most: async (lang) => {
    const nameOf = (most: string): string => wishTerms({ form: 'most', most }, lang);
    const most = await askItem(WISH_FORM_WORDS[lang].whichMost, nameOf, MEASURE_WORDS.words, lang);
    return { form: 'most', most: MEASURE_WORDS.find(most) ?? most };
  },
  judged: async (lang) => ({ form: 'judged', text: await askWords(WISH_FORM_WORDS[lang].text, lang) }),
};

async function askWish(
  client: Client,
  slot: WishSlot,
  old: Wish | undefined,
  lang: Language,
): Promise<Wish | undefined> {
  const words = WISH_FORM_WORDS[lang];
  const names = { unchanged: words.unchanged(old ? wishText(old, lang) : ''), ...words.forms, none: words.none };
  const forms = (Object.keys(names) as (keyof typeof names)[]).slice(old ? 0 : 1);
  const form = await askAmong(words.ask(capitalised(clientName(client, lang)), slot), forms, (key) => names[key], lang);
  if (form === 'unchanged' || form === 'none') return form === 'none' ? undefined : old;
  return (await FORM_QUESTIONS[form](lang)) ?? askWish(client, slot, old, lang);
}

/** The dislike is asked for in the first game too, since the card is kept for later ones. */
export async function askWishes(client: Client, lang: Language): Promise<Client> {
  const first = await askWish(client, 'wish-1', client.wishes[0], lang);
  const second = first && (await askWish(client, 'wish-2', client.wishes[1], lang));
  const dislike = await askWish(client, 'dislike', client.dislike, lang);
  return { ...client, wishes: [first, second].filter((wish) => wish !== undefined), dislike };
}
