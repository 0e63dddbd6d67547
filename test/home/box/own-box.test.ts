import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { textWithSet } from '../../../src/home/box/file.command.js';
import { tileQuestions } from '../../../src/home/box/model.js';
import { answeredTile, answersFor, quickBounds, quickPlot, quickPlotText } from '../../../src/home/box/notation.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { readSet } from '../../../src/home/formats/set.js';
import { areAlike, EMPTY_SET, withEntry } from '../../../src/home/rules/own-box.js';
import { turned } from '../../../src/home/rules/tile.js';
import { parseJson } from '../../../src/shared/json/parse.js';
import { renderContextWith } from '../../support/look.js';
import { afterMoves, newLog, roomOf, until, viewOf } from '../play/games.js';
import { playing } from '../play/hot-seat.js';

const { tiles, plots, clients } = standardSet();
const typed = ({ code, name, ...tile }) => ({ ...tile, origin: 'spelled-out' });
const codesOf = (entries) => entries.map(({ code }) => code);

describe.each(['en', 'cs'])('what is filled in for a correction (%s)', (lang) => {
  it('reads back as the same tile', () => {
    for (const tile of [...tiles, { ...tiles[0], items: { harp: 2 } }]) {
      const answers = answersFor(tile, tile, lang);
      const given = tileQuestions(tile.kind, 'full').map((question) => answers[question]);
      expect(answeredTile(given, 'full', lang)).toEqual({ ...typed(tile), code: tile.code });
    }
  });

  it('reads back as the same plot', () => {
    for (const plot of [...plots, { width: 9, depth: 7, road: 'west' }])
      expect(areAlike('plots', quickPlot(quickPlotText(plot, lang), EMPTY_SET, 'full', lang), plot)).toBe(true);
  });
});

it.each([
  ['2', { atLeast: 2, atMost: null }],
  ['2+', { atLeast: 2, atMost: null }],
  ['0', { atLeast: 0, atMost: 0 }],
  [' 0 – 2 ', { atLeast: 0, atMost: 2 }],
  ['3-1', undefined],
  ['two', undefined],
])('how many: %j', (text, bounds) => expect(quickBounds(text)).toEqual(bounds));

describe('the user’s own box', () => {
  const kitchen = typed(tiles.find(({ code }) => code === 'KIT-2'));
  const box = [kitchen, roomOf('wc')].reduce((all, tile) => withEntry(all, 'tiles', tile), EMPTY_SET);

  it('keeps a tile once, whichever way up it was typed', () => {
    expect(codesOf(box.tiles)).toEqual(['MY-1', 'MY-2']);
    expect(withEntry(box, 'tiles', { ...kitchen, ...turned(kitchen, 90) })).toBe(box);
    expect(withEntry(box, 'tiles', { ...kitchen, items: { harp: 1 } }).tiles).toHaveLength(3);
  });

  it('corrects the entry with the same code, adds one under its printed code, and leaves out a forgotten one', () => {
    const larger = { ...roomOf('wc', 3), code: 'MY-2' };
    expect(withEntry(box, 'tiles', larger).tiles).toEqual([box.tiles[0], larger]);
    expect(withEntry(box, 'tiles', { ...larger, code: 'MY-9' })).toBe(box);
    const printed = withEntry(box, 'tiles', { ...larger, code: 'K 17' });
    expect(codesOf(withEntry(printed, 'tiles', roomOf('hall')).tiles)).toEqual(['MY-1', 'MY-2', 'K 17', 'MY-3']);
  });

  it('changes only the lists that differ in its file, and keeps the comments', () => {
    const text = '{ "note": "ours", "tiles": [\n  { "code": "MY-7", "kind": "wc", "size": "2x1" } // torn\n] }';
    const read = (json) => unwrap(readSet(unwrap(parseJson(json))));
    const before = read(text);
    const after = withEntry(withEntry(before, 'tiles', kitchen), 'clients', { ...clients[0], code: undefined });
    const edited = textWithSet(text, before, after);
    expect(edited).toMatch(/"note": "ours".*"2x1" \}, \/\/ torn/s);
    expect(edited).not.toContain('plots');
    expect([codesOf(read(edited).tiles), codesOf(read(edited).clients)]).toEqual([['MY-7', 'MY-8'], ['MYC-1']]);
  });

  it('is offered first in a game on paper, and so is what a neighbour has just typed', () => {
    const start = until('building', newLog({ isBox: true, kept: box }));
    const keep = (id, tile) => ({ move: 'keep', id, tile });
    const log = afterMoves(start, keep('a', roomOf('hall')), keep('b', roomOf('hall')), keep('c', kitchen));
    expect(codesOf(viewOf(log, 1).box.tiles.slice(0, 4))).toEqual(['MY-1', 'MY-2', undefined, tiles[0].code]);
    expect(playing(start).type('<enter>my1c4<enter>').text()).toMatch(/MY-1.*\* correct/s);
  });

  it('names a neighbour’s tile in the language of the game', () => {
    const typed = { move: 'keep', by: 1, id: 'a', tile: roomOf('living-room') };
    const log = afterMoves(until('building', newLog({ isBox: true })), typed);
    const table = playing(log, { ctx: renderContextWith({ lang: 'cs' }) }).type('<enter><tab><enter><enter>');
    expect(table.game.viewFor(0).own.house.rooms).toMatchObject([{ id: 'obývák' }]);
  });
});
