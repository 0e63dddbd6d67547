import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { moveJson } from '../../src/home/play/rulebook/moves.js';
import { actionOf, doneAction } from '../../src/home/play/rulebook/rulebook.js';
import { placeEdit } from '../../src/home/rules/edits.js';
import { layRoom } from '../../src/home/rules/tile.js';
import { roomOf } from '../home/play/games.js';
import { seated } from '../support/client.js';
import { playUntil } from '../support/home-phones.js';
import { startHost } from '../support/host.js';
import { folderWith, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';

const [UP, DOWN] = ['\u001b[A', '\u001b[B'];
const KEPT = {
  format: 'home-set/1',
  tiles: [{ code: 'MY-1', kind: 'kitchen-dining', size: '4x3', windows: ['east'], items: { plant: 1 } }],
  clients: [
    {
      code: 'MYC-1',
      role: 'mother',
      wishes: [
        { room: 'any-kitchen', facing: 'east' },
        { item: 'plant', atLeast: 2 },
      ],
    },
  ],
  plots: [{ code: 'MYP-1', size: '10x8', road: 'south' }],
};

function atHome(box) {
  const [cwd, data] = [folderWith(), folderWith(box ? { 'my-box.json': box } : {})];
  const options = { cwd, env: { REFEREE_HOME: data } };
  return {
    run: (...args) => run('home', args, options),
    json: (name) => JSON.parse(readFileSync(join(cwd, name), 'utf8')),
    text: () => readFileSync(join(data, 'my-box.json'), 'utf8'),
    /** Gives the screen that the command leaves. */
    async talk(args, ...answers) {
      const terminal = inTerminal('home', args, { ...options, height: 60 });
      for (const [shown, keys] of answers) {
        await terminal.waitFor(shown);
        terminal.type(keys);
      }
      await terminal.exitCode();
      return terminal.screen();
    },
  };
}

describe.skipIf(LACKS_TERMINAL)('a real box', () => {
  it('is typed once in home build, with wishes that the referee judges', async () => {
    const home = atHome();
    const screen = await home.talk(
      ['build', 'ann.json', '--plot', '10x8 south'],
      ['Which house rules?', '\r'],
      ['Family (', 'mother fat1 son1 aun1\r'],
      ['first wish', '\r'],
      ['Which room?', `${DOWN}${DOWN}\r`],
      ['No, it is: a kitchen', `${DOWN}${DOWN}\r`],
      ['Which side?', `${DOWN}\r`],
      ['a kitchen with a window to the east\n', '\r'],
      ['second wish', `${DOWN}\r`],
      ['Which thing?', '\r'],
      ['How many?', '2\r'],
      ['dislike', `${UP}\r`],
      ['Type a tile', '+kitch\r43\re\r\rplant\r\rc2\r\u0003'],
    );
    expect(screen).toContain('Kept for next time: MY-1, MYP-1');
    expect(home.run('box', '--json').json).toEqual([KEPT]);
    const [{ lines, pending }] = home.run('check', 'ann.json', '--json').json;
    expect([lines[0].points, lines[1].points, pending]).toEqual([2, 0, ['perimeter']]);
  });

  it('is offered in a later game, whose save needs no other file, and which can correct and add to it', async () => {
    const home = atHome(KEPT);
    await home.talk(
      ['play', 'Ann', 'Bob', '--box', '--save', 'g.json'],
      ['Family (', 'mother fat1 son1 aun1\r'],
      ['MYC-1: a kitchen with a window to the east', '\r'],
      ['Is everyone ready?', '\u0003'],
    );
    const save = home.json('g.json');
    expect(save).toMatchObject({ set: 'standard-1', family: [KEPT.clients[0], 'FAT-1', 'SON-1', 'AUN-1'] });
    const screen = await home.talk(
      ['play', 'Ann', 'Bob', '--box', '--variant', 'first', '--family', 'myc1 fat1 son1 aun1', '--save', 'h.json'],
      ['You all build', '\r\r\rmy1a1\r*\r\r n\r\r\r+wc\r21\r\r\r\r\r'],
      [/WC +\* correct/, '\u001b'],
      [/Stop anyway|Is the house done/, '\r'],
      ['Bob, it is your turn', '\u0003'],
    );
    expect(screen).toContain('Kept for next time: MY-1, MY-2');
    expect(JSON.parse(home.text()).tiles).toMatchObject([{ code: 'MY-1', windows: ['north', 'east'] }, { kind: 'wc' }]);
  });

  it('is corrected from what is kept', async () => {
    const home = atHome(KEPT);
    const tile = [
      ['Kind:', '\r'],
      ['Size: 4x3', '\r'],
      ['Windows: e', '2\r'],
      ['Furniture:', 'w\r'],
      ['Items: plant', '\r'],
      ['Code: MY-1', '\r'],
    ];
    await home.talk(['box', '--correct', 'my1'], ...tile);
    await home.talk(['box', '--correct', 'myp1'], ['Plot: 10x8 s', ' 2x2 E7\r']);
    await home.talk(
      ['box', '--correct', 'myc1'],
      ['As it is: a kitchen', '\r'],
      ['As it is: at least', `${UP}\r`],
      ['dislike', `${UP}\r`],
    );
    expect(JSON.parse(home.text())).toEqual({
      ...KEPT,
      tiles: [{ ...KEPT.tiles[0], windows: ['east 2'], furniture: ['west'] }],
      clients: [{ ...KEPT.clients[0], wishes: KEPT.clients[0].wishes.slice(0, 1) }],
      plots: [{ ...KEPT.plots[0], hall: { size: '2x2', at: 'E7' } }],
    });
  });

  it('whose file is broken is left alone, and the editor goes on without it', async () => {
    const home = atHome('{ "tiles": [');
    const args = ['build', 'ann.json', '--plot', '9x9 n', '--family', 'mot1 fat1 son1 aun1'];
    expect(await home.talk(args, ['Type a tile', '\u0003'])).toMatch(/my-box.json:1:.*neither offered nor kept/s);
    expect([home.text(), home.run('box').status]).toEqual(['{ "tiles": [', 2]);
  });
});

describe('a real box with phones', () => {
  const hall = layRoom({ id: 'hall', tile: { ...roomOf('hall'), origin: 'printed-hall' } }, { x: 0, y: 6 }, 0);
  const [PLOT, TILE] = [{ width: 10, depth: 8, road: 'south', hall }, roomOf('living-room', 3, 2)];

  async function entering(data) {
    const flags = ['Ann', 'Bob', '--box', '--variant', 'first'];
    const host = await startHost('home', flags, { env: { REFEREE_HOME: data } });
    const phones = [await seated(host.joinUrl, 'Ann'), await seated(host.joinUrl, 'Bob')];
    await playUntil(phones, 'paper');
    await phones[0].play({ move: 'go-on' });
    await playUntil(phones, 'building');
    return { host, phones };
  }

  /** Enters a house of one room, by the moves that a page sends. */
  async function enter(phone, plot, tile) {
    const edits = [{ move: 'plot', plot }, placeEdit(layRoom({ id: 'den', tile }, { x: 2, y: 6 }, 0))];
    const send = (action) => phone.play(moveJson({ by: phone.state.seat, ...action }));
    for (const edit of edits) expect(await send(actionOf(edit, phone.view.own.house))).toEqual([]);
    expect(await send(doneAction(phone.view.own.house))).toEqual([]);
  }

  const enterOffered = (phone) => enter(phone, phone.view.box.plots[0], phone.view.box.tiles[0]);

  it('is typed on one phone, offered on the next at once, and kept once for later games', async () => {
    const data = folderWith();
    const kept = () => JSON.parse(readFileSync(join(data, 'my-box.json'), 'utf8'));
    const first = await entering(data);
    await enter(first.phones[0], PLOT, TILE);
    await first.phones[1].until(({ view }) => view.seats[0].status === 'idle');
    const box = kept();
    expect(box).toMatchObject({
      tiles: [{ code: 'MY-1', kind: 'living-room', size: '3x2' }],
      plots: [{ code: 'MYP-1', size: '10x8', road: 'south', hall: { size: '2x2', at: 'A7' } }],
    });
    await enterOffered(first.phones[1]);
    expect(await first.host.exited).toMatchObject({ status: 0, stderr: expect.stringMatching(/MY-1.*MYP-1/s) });

    const { host, phones } = await entering(data);
    const { tiles, plots } = phones[1].view.box;
    expect([tiles[0].code, plots[0].code]).toEqual(['MY-1', 'MYP-1']);
    for (const phone of phones) await enterOffered(phone);
    expect([(await host.exited).status, kept()]).toEqual([0, box]);
    expect(atHome().run('score', host.savePath)).toMatchObject({ status: 0, stderr: '' });
  });
});

it('home box lists what is kept, and forgets on request', () => {
  expect(atHome().run('box').stderr).toContain('Nothing is kept yet');
  const home = atHome(KEPT);
  expect(home.run('box').stdout).toMatch(/MY-1.*MYP-1.*MYC-1/s);
  expect(home.run('box', '--forget', 'my1', 'MY-9')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('MY-9'),
  });
  expect(home.run('box', '--correct', 'my1')).toMatchObject({ status: 2, stderr: expect.stringContaining('terminal') });
  home.run('box', '--forget', 'my1', 'myc1');
  expect(JSON.parse(home.text())).toEqual({ ...KEPT, tiles: [], clients: [] });
});
