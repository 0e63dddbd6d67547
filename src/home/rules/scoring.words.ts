import type { Language } from '../../engine/language.js';
import { bilingual, cs, en, printable, type Sentences, say, signed } from '../../shared/text/grammar.js';
import { FAMILY_SIZE } from './family.js';
import type { LinkedRoom } from './house.js';
import { type ByRuling, type HouseRules, type LineRuling, type PointsId, ruled } from './house-rules.js';
import { isKind } from './kinds.js';
import { clientName, czechNone, KIND_NOUNS } from './names.words.js';
import type { GeneralReason } from './requirements.js';
import type { GeneralLineId, Line, Reason } from './scoring.js';
import type { WishSlot } from './wishes.js';
import { czechIds, englishIds, FINDINGS, idOf, wishText } from './wishes.words.js';

const WALK_THROUGH = bilingual({
  en: (linked: LinkedRoom): string =>
    `${idOf(linked)} is walk-through: ${linked.isEntrance ? 'the entrance and ' : ''}${
      linked.doorsTo.length === 1 ? 'a door' : 'doors'
    } to ${englishIds(linked.doorsTo)}`,
  cs: (linked) =>
    `místnost ${czechIds([linked])} je průchozí: má ${linked.isEntrance ? 'vchod a ' : ''}dveře do ${czechIds(linked.doorsTo)}`,
});

/** A bathroom with WC may give the same reason twice. */
function severalOf(reasons: readonly GeneralReason[], lang: Language): string {
  const [first, second] = reasons.map((reason) => say(REASONS[lang], reason));
  return second === undefined || second === first ? (first as string) : `${first}; ${second}`;
}

const czechBeds = (beds: number): string => cs.count(beds, 'postel', 'postele', 'postelí');

const REASONS = bilingual<Sentences<GeneralReason>>({
  en: {
    present: ({ rooms }) => `built: ${englishIds(rooms)}`,
    absent: ({ wanted }) => `there is no ${KIND_NOUNS.en[wanted].one}`,
    'is-entrance': ({ hall }) => `${idOf(hall)} is the entrance`,
    'not-entrance': ({ halls, entrance }) => `the entrance is in ${idOf(entrance)}, not in ${en.or(halls.map(idOf))}`,
    'same-room': ({ both }) => `only ${idOf(both)} is not walk-through, and the house rules ask for two rooms`,
    'one-door': ({ rooms }) => `${englishIds(rooms)} has only one door`,
    'walk-through': ({ rooms }) => rooms.map(WALK_THROUGH.en).join('; '),
    several: ({ reasons }): string => severalOf(reasons, 'en'),
    beds: ({ beds, rooms }) =>
      beds === 0
        ? 'there are no beds'
        : `${en.count(beds, 'bed')} in ${englishIds(rooms)}${beds < FAMILY_SIZE ? `; ${FAMILY_SIZE} are needed` : ''}`,
    bedrooms: ({ rooms, needed }) => {
      if (rooms.length === 0) return 'there is no bedroom';
      if (rooms.length >= needed) return `the generations can sleep apart, in ${englishIds(rooms)}`;
      return `only ${en.count(rooms.length, 'bedroom')} (${englishIds(rooms)}); with such beds this family needs ${needed}`;
    },
    couple: ({ master, otherBeds }) =>
      `${idOf(master)} is a master bedroom, ${otherBeds >= 2 ? 'and' : 'but'} twin and single rooms have ${en.count(otherBeds, 'bed')}${otherBeds >= 2 ? '' : '; 2 are needed'}`,
    'no-wc-exposed': ({ rooms }) =>
      rooms.length === 0
        ? 'there is no WC, so none opens into a room'
        : `no door leads from ${en.or(rooms.map(idOf))} into a kitchen, living room or bedroom`,
    'wc-exposed': ({ wc, into }) =>
      `${idOf(wc)} opens into ${idOf(into)}${isKind(into.room.kind, 'any-bedroom') ? ' and is walk-through, so not private' : ''}`,
    'wc-private': ({ rooms, common }) =>
      `${englishIds(rooms)} ${rooms.length === 1 ? 'is' : 'are'} private, ${
        common ? `and ${idOf(common)} is common` : 'but no other WC can be reached without entering a bedroom'
      }`,
    'perimeter-alone': ({ perimeter }) => `${perimeter} units; the other houses decide`,
    perimeter: ({ perimeter, place, smallest }) =>
      place === 1
        ? `${perimeter} units, the smallest at the table`
        : `${perimeter} units, place ${place}; the smallest has ${smallest}`,
    unused: ({ count, isAssumed }) => {
      if (count === 0) return isAssumed ? 'assumed to be none, as the plan has no "unused"' : 'no tile is left over';
      return `${en.count(count, 'tile')} left over; the first is free`;
    },
  },
  cs: {
    present: ({ rooms }) => `v domě ${rooms.length === 1 ? 'je' : 'jsou'} ${czechIds(rooms)}`,
    absent: ({ wanted }) => `v domě není ${czechNone(KIND_NOUNS.cs[wanted])}`,
    'is-entrance': ({ hall }) => `vchod vede do ${czechIds([hall])}`,
    'not-entrance': ({ halls, entrance }) => `vchod vede do ${czechIds([entrance])}, ne do haly (${czechIds(halls)})`,
    'same-room': ({ both }) => `neprůchozí je jen ${czechIds([both])} a domácí pravidla žádají dvě místnosti`,
    'one-door': ({ rooms }) => `${czechIds(rooms)} má jen jedny dveře`,
    'walk-through': ({ rooms }) => rooms.map(WALK_THROUGH.cs).join('; '),
    several: ({ reasons }): string => severalOf(reasons, 'cs'),
    beds: ({ beds, rooms }) =>
      beds === 0
        ? 'v domě není žádná postel'
        : `${czechBeds(beds)} (${czechIds(rooms)})${beds < FAMILY_SIZE ? `; potřeba jsou ${FAMILY_SIZE}` : ''}`,
    bedrooms: ({ rooms, needed }) => {
      if (rooms.length === 0) return 'v domě není žádná ložnice ani pokoj';
      if (rooms.length >= needed) return `generace mohou spát odděleně (${czechIds(rooms)})`;
      return `jen ${rooms.length} ${rooms.length === 1 ? 'místnost' : 'místnosti'} na spaní (${czechIds(rooms)}); s takovými postelemi potřebuje tato rodina ${needed}`;
    },
    couple: ({ master, otherBeds }) =>
      `${czechIds([master])} je manželská ložnice${otherBeds >= 2 ? ' a' : ', ale'} jedno- a dvoulůžkové pokoje mají ${czechBeds(otherBeds)}${otherBeds >= 2 ? '' : '; potřeba jsou 2'}`,
    'no-wc-exposed': ({ rooms }) =>
      rooms.length === 0
        ? 'v domě není WC, takže žádné nevede do pokoje'
        : `${czechIds(rooms)} ${rooms.length === 1 ? 'nemá' : 'nemají'} dveře do kuchyně, obýváku, ložnice ani pokoje`,
    'wc-exposed': ({ wc, into }) =>
      `${czechIds([wc])} má dveře do ${czechIds([into])}${isKind(into.room.kind, 'any-bedroom') ? ' a jako průchozí nemůže být soukromé' : ''}`,
    'wc-private': ({ rooms, common }) =>
      `soukromé WC: ${czechIds(rooms)}; ${common ? `společné WC: ${czechIds([common])}` : 'k žádnému jinému se ale nedá dojít jinak než přes ložnici či pokoj'}`,
    'perimeter-alone': ({ perimeter }) => `délka ${perimeter}; rozhodnou ostatní domy`,
    perimeter: ({ perimeter, place, smallest }) =>
      place === 1
        ? `délka ${perimeter}, nejmenší u stolu`
        : `délka ${perimeter}, ${place}. místo; nejmenší je ${smallest}`,
    unused: ({ count, isAssumed }) => {
      if (count === 0) return isAssumed ? 'plán neuvádí „unused“, předpokládá se tedy 0' : 'nezbyla žádná destička';
      return `${cs.form(count, 'zbyla', 'zbyly', 'zbylo')} ${cs.count(count, 'destička', 'destičky', 'destiček')}; první je zdarma`;
    },
  },
});

const IN_QUOTES = bilingual({ en: (text: string): string => `"${text}"`, cs: (text) => `„${text}“` });

/** Why a line scores what it does. */
export function whyOf(reason: Reason, lang: Language): string {
  if (reason.code === 'adjusted') return printable(reason.why);
  if (reason.code !== 'wish') return say(REASONS[lang], reason);
  const { wish } = reason.finding;
  const text = wishText(wish, lang);
  return `${wish.text === undefined ? text : IN_QUOTES[lang](text)}: ${say(FINDINGS[lang], reason.finding)}`;
}

export const LINE_TITLES = bilingual<Readonly<Record<GeneralLineId | WishSlot, string>>>({
  en: {
    'wish-1': 'wish 1',
    'wish-2': 'wish 2',
    dislike: 'dislike',
    'living-room': 'living room',
    kitchen: 'kitchen',
    hall: 'hall',
    'wc-and-bathroom': 'WC and bathroom',
    garage: 'garage',
    beds: 'beds',
    generations: 'generations',
    couple: "parents' bedroom",
    'wc-door': 'WC door',
    'special-room': 'special room',
    'no-wc': 'missing WC',
    'no-bathroom': 'missing bathroom',
    'no-kitchen': 'missing kitchen',
    perimeter: 'perimeter',
    unused: 'unused tiles',
  },
  cs: {
    'wish-1': '1. požadavek',
    'wish-2': '2. požadavek',
    dislike: 'vadí',
    'living-room': 'obývací pokoj',
    kitchen: 'kuchyně',
    hall: 'vstupní hala',
    'wc-and-bathroom': 'WC a koupelna',
    garage: 'garáž',
    beds: 'postele',
    generations: 'generace',
    couple: 'ložnice rodičů',
    'wc-door': 'dveře WC',
    'special-room': 'speciální místnost',
    'no-wc': 'chybějící WC',
    'no-bathroom': 'chybějící koupelna',
    'no-kitchen': 'chybějící kuchyně',
    perimeter: 'obvod',
    unused: 'zbylé destičky',
  },
});

const ADJUSTED = bilingual({
  en: { title: "organiser's ruling", asked: 'points that the organiser gave or took' },
  cs: { title: 'rozhodnutí pořadatele', asked: 'body, které přidal nebo ubral pořadatel' },
});

export function lineTitle({ id, reason }: Line, lang: Language): string {
  if (reason.code === 'adjusted') return ADJUSTED[lang].title;
  const title = LINE_TITLES[lang][id.slice(id.indexOf('.') + 1) as GeneralLineId | WishSlot];
  return reason.code === 'wish' ? `${clientName(reason.client, lang)}: ${title}` : title;
}

/** The lines that a ruling changes. */
const RULED = bilingual<ByRuling<LineRuling, string>>({
  en: {
    hall: { built: 'a hall', entrance: 'a hall with the entrance in it' },
    wcAndBathroom: {
      'one-room': 'a WC and a bathroom, neither walk-through; one room may be both',
      'two-rooms': 'a WC and a bathroom in two rooms, neither walk-through',
    },
    wcDoor: {
      always: 'no WC opens into a kitchen, living room or bedroom (but a second, private one may)',
      'needs-wc':
        'there is a WC, and none opens into a kitchen, living room or bedroom (but a second, private one may)',
    },
  },
  cs: {
    hall: { built: 'vstupní hala', entrance: 'vstupní hala, kterou se do domu vchází' },
    wcAndBathroom: {
      'one-room': 'neprůchozí WC a neprůchozí koupelna; může to být jedna místnost',
      'two-rooms': 'neprůchozí WC a neprůchozí koupelna jako dvě místnosti',
    },
    wcDoor: {
      always: 'z WC nevedou dveře do kuchyně, obýváku, ložnice ani pokoje (z druhého, soukromého smějí)',
      'needs-wc':
        'v domě je WC a nevedou z něj dveře do kuchyně, obýváku, ložnice ani pokoje (z druhého, soukromého smějí)',
    },
  },
});

type Wording = string | ((rules: HouseRules) => string);

const asRuled =
  (key: LineRuling, lang: Language): Wording =>
  (rules) =>
    ruled(RULED[lang], key, rules);

/** The first award stands before the line, so only the others are in it. */
function perimeterWording(smallest: string, others: (awards: string[]) => string): Wording {
  return ({ points }) =>
    smallest + (points.perimeter.length > 1 ? `; ${others(points.perimeter.slice(1).map(signed))}` : '');
}

const WORDINGS = bilingual<Readonly<Record<PointsId, Wording>>>({
  en: {
    'wish-1': "a client's first wish",
    'wish-2': "a client's second wish",
    dislike: "a client's dislike",
    'living-room': 'a living room, separate or with a kitchen',
    kitchen: 'a kitchen',
    hall: asRuled('hall', 'en'),
    'wc-and-bathroom': asRuled('wcAndBathroom', 'en'),
    garage: 'a garage that is not walk-through',
    beds: 'at least 4 beds',
    generations: 'only the parents, the grandparents or two children share a room',
    couple: 'a master bedroom, and 2 beds in twin or single rooms',
    'wc-door': asRuled('wcDoor', 'en'),
    'special-room': 'a special room',
    'no-wc': 'no WC',
    'no-bathroom': 'no bathroom',
    'no-kitchen': 'no kitchen',
    perimeter: perimeterWording(
      'the smallest perimeter at the table',
      (awards) => `${en.and(awards)} for the ${awards.length === 1 ? 'second smallest' : 'next places'}`,
    ),
    unused: 'each unused tile after the first',
  },
  cs: {
    'wish-1': 'první požadavek klienta',
    'wish-2': 'druhý požadavek klienta',
    dislike: 'to, co klientovi vadí',
    'living-room': 'obývací pokoj, samostatný nebo s kuchyní',
    kitchen: 'kuchyně',
    hall: asRuled('hall', 'cs'),
    'wc-and-bathroom': asRuled('wcAndBathroom', 'cs'),
    garage: 'neprůchozí garáž',
    beds: 'aspoň 4 postele',
    generations: 'společný pokoj smějí mít jen rodiče, prarodiče nebo dvě děti',
    couple: 'manželská ložnice a 2 postele v ostatních pokojích',
    'wc-door': asRuled('wcDoor', 'cs'),
    'special-room': 'speciální místnost',
    'no-wc': 'chybí WC',
    'no-bathroom': 'chybí koupelna',
    'no-kitchen': 'chybí kuchyně',
    perimeter: perimeterWording(
      'nejmenší obvod u stolu',
      (awards) => `${cs.and(awards)} za ${awards.length === 1 ? 'druhý nejmenší' : 'další místa'}`,
    ),
    unused: 'každá nepoužitá destička kromě první',
  },
});

/** What a line asks for under these rules. */
export function generalRule(id: PointsId, rules: HouseRules, lang: Language): string {
  const wording = WORDINGS[lang][id];
  return typeof wording === 'string' ? wording : wording(rules);
}

// A line as it is read out at the table: what it asks for once, and then what each house has.

export function askedBy({ id, reason }: Line, rules: HouseRules, lang: Language): string {
  if (reason.code === 'adjusted') return ADJUSTED[lang].asked;
  return reason.code === 'wish' ? wishText(reason.finding.wish, lang) : generalRule(id as GeneralLineId, rules, lang);
}

/** Why a house has a line or not, without repeating what the line asks for. */
export function foundFor({ reason }: Line, lang: Language): string {
  return reason.code === 'wish' ? say(FINDINGS[lang], reason.finding) : whyOf(reason, lang);
}
