import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { homeStandings, losStandings } from '../../../src/index.js';
import { encodeJson } from '../../../src/platform/files/encode.js';
import { house, plan, record, table } from '../../support/club.js';
import { holds } from '../../support/properties.js';

const RUNS = 120;
const MEMBERS = ['Žofie', 'Ria', "O'Tam", 'Uma', 'Vik'];

const drawnGame = fc.record({
  players: fc.shuffledSubarray(MEMBERS, { minLength: 2, maxLength: 4 }),
  rooms: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 4, maxLength: 4 }),
  storage: fc.constantFrom('table', 'loose', 'folder', 'by-player'),
  hasDate: fc.boolean(),
});

/** As pairs of a file's name and its JSON. */
function homeFiles({ players, rooms, storage, hasDate }, index) {
  const about = { game: `stůl ${index}`, date: hasDate ? `2026-01-1${index}` : undefined };
  if (storage === 'table')
    return [
      [
        `${index}.json`,
        table(
          players.map((name, seat) => house(name, rooms[seat])),
          about,
        ),
      ],
    ];
  const folderOf = (name) => ({ loose: '', folder: `${index}/`, 'by-player': `${name.replace(/ \d/, '')}/` })[storage];
  return players.map((name, seat) => [`${folderOf(name)}${index}-${seat}.json`, plan(name, rooms[seat], about)]);
}

function losFiles({ players, rooms, hasDate }, index) {
  const game = record(players, { date: hasDate ? `2026-01-1${index}` : undefined }, 1 + (rooms[0] % 3));
  // Games that differ in one card or name only would be versions of one game.
  for (const round of game.rounds) round.cards += ` _/${['BU', 'CD', 'FT', 'ST'][index]}:+1`;
  return [[`${index}.json`, game]];
}

const drawnClub = fc.array(drawnGame, { minLength: 1, maxLength: 4 });
const encoding = fc.record({ charset: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be'), hasBom: fc.boolean() });
const saving = fc.record({
  encoding: fc.oneof(encoding, fc.constant({ charset: 'windows-1250', hasBom: false })),
  indent: fc.constantFrom(0, 2, '\t'),
  isDecomposed: fc.boolean(),
});

function saved(json, { encoding, indent, isDecomposed }) {
  const text = JSON.stringify(json, null, indent).replaceAll('\n', '\r\n');
  return encodeJson(isDecomposed ? text.normalize('NFD') : text, encoding);
}

const treatment = fc.record({
  saving,
  order: fc.nat(),
  isRenamed: fc.boolean(),
  copies: fc.array(fc.tuple(fc.constantFrom('beside', 'backup/', 'mail/'), saving), { maxLength: 2 }),
});

const damage = fc.oneof(
  fc.nat().map((at) => (text) => text.slice(0, at % text.length)),
  fc.nat().map((at) => (text) => {
    const quotes = [...text.matchAll(/"/g)];
    const { index } = quotes[at % quotes.length];
    return text.slice(0, index) + text.slice(index + 1);
  }),
  fc.constantFrom('', '[]', '{}', 'null', '\0').map((junk) => () => junk),
  fc.constant((text) => text.replace('"', '"x')),
);

describe.each([
  ['home', homeStandings, homeFiles],
  ['los', losStandings, losFiles],
])('the standings of %s', (_, standingsOf, filesOf) => {
  it('stay the same when files are copied, reordered, re-encoded or renamed', () => {
    const treatments = fc.array(treatment, { minLength: 16, maxLength: 16 });
    const property = fc.property(drawnClub, treatments, (club, treated) => {
      const files = club.flatMap(filesOf);
      const changed = files.flatMap(([name, json], index) => {
        const { saving, order, isRenamed, copies } = treated[index];
        const folder = name.replace(/[^/]*$/, '');
        return [
          { order, file: [isRenamed ? `${folder}x${order}-${index}.json` : name, saved(json, saving)] },
          ...copies.map(([place, how], copy) => ({
            order: order >> (copy + 9),
            file: [`${place === 'beside' ? folder : place}c${index}-${copy}.json`, saved(json, how)],
          })),
        ];
      });
      const before = standingsOf(Object.fromEntries(files));
      const after = standingsOf(
        Object.fromEntries(changed.sort((one, other) => one.order - other.order).map(({ file }) => file)),
      );
      expect(before.games).toBeGreaterThan(0);
      expect([after.games, after.standings]).toEqual([before.games, before.standings]);
    });
    holds(property, RUNS);
  });

  it('give a game that still counts the same winner when a file is unreadable', () => {
    const property = fc.property(
      drawnClub,
      fc.nat(),
      damage,
      fc.constantFrom(0, 2),
      (club, choice, damaged, indent) => {
        // Each game has players of its own, so that a row shows one game's result.
        const files = club.flatMap((game, index) =>
          filesOf({ ...game, players: game.players.map((name) => `${name} ${index}`) }, index),
        );
        const [name, json] = files[choice % files.length];
        const results = ({ standings }) => standings.map(({ place: _, ...row }) => row);
        const before = standingsOf(Object.fromEntries(files));
        const after = standingsOf({
          ...Object.fromEntries(files),
          [name]: damaged(JSON.stringify(json, null, indent)),
        });
        expect(results(before)).toEqual(expect.arrayContaining(results(after)));
        expect([after.games < before.games, after.unreadable.length]).toEqual([true, 1]);
      },
    );
    holds(property, 2 * RUNS);
  });
});
