import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { errorDiagnostics } from '../../../src/home/check/diagnostics.js';
import { houseResults } from '../../../src/home/check/results.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { GROUPS, KINDS } from '../../../src/home/rules/kinds.js';
import { CZECH_ITEMS, CZECH_ROOMS, formsOf } from '../../../src/home/rules/names.words.js';
import { wishTerms } from '../../../src/home/rules/wishes.words.js';
import { judgeEach } from '../../../src/home/solver/verdict.js';
import { inputFile } from '../../../src/shared/library.js';
import { bungalow, familyWishing, planOf, readPlanJson, tableOf, withRoom } from '../../support/plans.js';

const wishing = (wish, dislike) => bungalow({ family: familyWishing(wish, dislike) });
const wishOf = (wish) => planOf(wishing(wish)).family[0].wishes[0];
const fileOf = (json) => inputFile(JSON.stringify(json, null, 1), 'plan.json');

const messageOf = (json, lang) => errorDiagnostics(fileOf(json), readPlanJson(json).problems, lang)[0].message;

function warningsOf(json, lang = 'en') {
  const contents = unwrap(readPlanJson(json));
  const verdicts = judgeEach(contents.houses.map(({ plan }) => plan));
  return houseResults([{ file: fileOf(json), contents }], verdicts, lang)[0].warnings;
}

const codesOf = (json) => warningsOf(json).map(({ code }) => code);

describe('the Czech of our cards', () => {
  // "WC" is the id `wc`, which keeps its meaning.
  it.each([...KINDS, ...GROUPS].filter((kind) => kind !== 'any-wc'))('reads back as %s, in every form', (kind) => {
    for (const form of formsOf(CZECH_ROOMS[kind])) {
      const wish = wishOf({ room: form, nextTo: form, doorTo: [form] });
      expect(wish).toMatchObject({ room: [kind], nextTo: [kind], doorTo: [kind] });
    }
  });

  it('reads several rooms as a card lists them', () => {
    for (const room of [
      ['twin-room', 'single-room'],
      ['hall', 'any-bedroom', 'garage'],
    ]) {
      expect(wishOf({ room: wishTerms(wishOf({ room }), 'cs') }).room).toEqual(room);
    }
  });

  it('reads items and measures, and points from a declined item to its name', () => {
    for (const [item, { one }] of Object.entries(CZECH_ITEMS)) expect(wishOf({ item: one }).item).toBe(item);
    expect(['oken', 'místností', 'největší dům'].map((most) => wishOf({ most }).most)).toEqual([
      'windows',
      'rooms',
      'area',
    ]);
    for (const [wish, meant] of [
      [{ most: 'rostlin' }, 'rostlina'],
      [{ room: 'any', with: 'vanou' }, 'vana'],
    ]) {
      expect(unwrap(readPlanJson(wishing(wish))).warnings).toMatchObject([{ code: 'item-near-miss', meant }]);
    }
    expect(codesOf(withRoom('garage', { items: { van: 1 } }, wishing({ item: 'van' })))).toEqual([]);
  });

  it('never says a bare "ložnice", and keeps the bathtub from the WC', () => {
    const cards = standardSet().clients.flatMap(({ wishes, dislike }) =>
      [...wishes, dislike].map((wish) => wishTerms(wish, 'cs')),
    );
    expect(cards.filter((text) => /(?<!manželsk\S+ )ložnic(?!e? či pokoj)/.test(text))).toEqual([]);
    expect(cards).toContain('koupelna s vanou (bez WC)');
  });

  it("leaves a room's kind as it was", () => {
    const kindOf = (kind) => planOf(withRoom('bath', { kind })).rooms[5].kind;
    expect(['koupelna', 'obývací pokoj', 'WC'].map(kindOf)).toEqual(['bathroom', 'living-room', 'wc']);
  });

  it.each(['en', 'cs'])('asks in %s what "ložnice" means', (lang) => {
    expect(messageOf(wishing({ room: 'Ložnice' }), lang)).toMatch(/manželská ložnice.*ložnice či pokoj/);
  });

  it('offers in Czech only choices that read back, one for each id', () => {
    const choicesFor = (json) => /Na výběr je: (.*)\./.exec(messageOf(json, 'cs'))[1].split(', ');
    expect(choicesFor(wishing({ room: 'sklep' })).flatMap((room) => wishOf({ room }).room)).toEqual([
      ...KINDS,
      ...GROUPS,
    ]);
    const kindOf = (kind) =>
      planOf(withRoom('bath', { kind, gate: kind === 'garáž' ? 'jih' : undefined }, bungalow({ entrance: 'hall' })))
        .rooms[5].kind;
    expect(choicesFor(withRoom('bath', { kind: 'sklep' })).map(kindOf)).toEqual(KINDS);
    expect(choicesFor(bungalow({ rules: { bedrooms: 'tiché' } }))).toEqual(['any', 'quiet']);
  });
});

describe('a word with two senses', () => {
  it('is warned of where the Czech reading corrects a score', () => {
    expect(warningsOf(wishing({ room: 'koupelna' }))).toMatchObject([
      {
        code: 'wish-any-room',
        message: expect.stringMatching(/Ann.*"any-bath".*"koupelna bez WC"/s),
        position: { line: 10 },
      },
    ]);
    expect(codesOf(wishing({ item: 'plant' }, { room: 'corridor', doorTo: 'obývací pokoj' }))).toEqual([
      'wish-any-room',
    ]);
  });

  it.each(['wc', 'bathroom', 'living-room'])('is warned of where %s fails only for the combined room', (room) => {
    expect(codesOf(wishing({ room }))).toEqual(['wish-separate-room']);
    expect(codesOf(wishing({ room, with: 'piano' }))).toEqual([]);
  });

  it.each(['en', 'cs'])('comes in %s with two remedies, which differ and end the warning', (lang) => {
    for (const room of ['WC', 'bathroom', 'living room', 'koupelna', 'obývák']) {
      const remedy = warningsOf(wishing({ room }), lang)[0].message.split('\n')[1];
      const offered = [...remedy.matchAll(/["„](.+?)["“]/g)].map(([, word]) => word);
      expect(new Set(offered.flatMap((word) => wishOf({ room: word }).room)).size).toBe(2);
      expect(offered.flatMap((word) => codesOf(wishing({ room: word })))).toEqual([]);
    }
  });

  it('is passed over where the points are the same, on our own cards, and in an illegal house', () => {
    expect(codesOf(withRoom('bath', { kind: 'bathroom' }, wishing({ room: 'koupelna' })))).toEqual([]);
    const withTub = withRoom(
      'bath',
      { items: { bathtub: 1 } },
      bungalow({ family: ['MOT-2', 'father', 'son', 'aunt'] }),
    );
    expect(codesOf(withTub)).toEqual([]);
    expect(codesOf(withRoom('bath', { at: 'E5' }, wishing({ room: 'wc' })))).toEqual([]);
  });

  it('names only the players whose points it decides', () => {
    const plan = wishing({ room: 'wc' });
    const table = tableOf({ ...plan, player: 'Bob' }, { ...withRoom('bath', { kind: 'wc' }, plan), player: 'Cyd' });
    expect(warningsOf(table).map(({ message }) => message.match(/Bob|Cyd/g))).toEqual([['Bob']]);
  });

  it('counts the doors that the referee would have placed otherwise', () => {
    const { doors: _, ...plan } = wishing({ room: 'garage', doorTo: 'obývák' });
    expect(codesOf(plan)).toEqual([]);
    expect(codesOf({ ...plan, family: familyWishing({ room: 'corridor', doorTo: 'wc' }) })).toEqual([
      'wish-separate-room',
    ]);
  });
});

it('keeps the words for a wish short, however long its lists', () => {
  const wish = wishOf({ room: Array(50_000).fill('hall'), codes: Array.from({ length: 1000 }, (_, n) => `X${n}`) });
  expect(wishTerms(wish, 'en')).toMatch(/^a hall with the code X0, .* X19 or …$/);
});

it('refuses a text or an item past the limit, and takes one at it', () => {
  const long = 'x'.repeat(10_001);
  expect(wishOf({ text: long.slice(1) }).text).toHaveLength(10_000);
  for (const json of [
    wishing({ text: long }),
    wishing({ text: { en: 'a', cs: long } }),
    bungalow({ player: long }),
    withRoom('hall', { items: { [long]: 1 } }),
  ]) {
    expect(readPlanJson(json).problems).toMatchObject([{ code: 'text-too-long', length: 10_001 }]);
  }
});
