import { expect, it } from 'vitest';
import { checkPlan } from '../../../src/index.js';
import { planOf } from '../../support/plans.js';

const HOUSE = { plot: 'PLOT-1', family: ['MOT-2', 'FAT-1', 'GMA-3', 'GMA-2'], rooms: [{ tile: 'HAL-4', at: 'D6' }] };
const hall = (keys) => ({ rooms: [{ kind: 'hall', size: '4x3', at: 'A1', ...keys }] });
const turned = (turn) => ({ rooms: [{ tile: 'HAL-4', at: 'D6', turn }] });
const plot = (keys) => ({ plot: { size: '10x8', road: 'north', ...keys } });
const withClients = (...names) => ({
  set: { extends: 'standard-1', clients: names.map((name, index) => ({ code: `X-${index}`, role: 'aunt', name })) },
});
const withAunt = (aunt) => ({ family: ['mother', 'father', 'son', aunt] });

it.each([
  [{ family: ['Helen', 'George', 'Libby', 'Mary'] }, {}],
  [{ family: ['helena', 'JIRI', 'Libuše', ' Marie'] }, {}],
  [{ family: 'mot2 George, gma 3; Marie' }, {}],
  [
    { ...withClients('Dána', 'Dana'), ...withAunt('dána') },
    { ...withClients('Dána', 'Dana'), ...withAunt('X-0') },
  ],
  [{ plot: 1 }, {}],
  [{ plot: '1' }, {}],
  [{ plot: 'lipová alej' }, {}],
  [{ plot: '10x8 north' }, plot()],
  [{ plot: '10x8 j 2x2 E7' }, plot({ road: 'south', hall: { size: '2x2', at: 'E7' } })],
  [plot({ road: 'n', size: '10 8' }), plot()],
  [turned('north'), turned(0)],
  [turned('east'), turned(90)],
  [turned('Jih'), turned(180)],
  [turned('◀'), turned(270)],
  [turned('w'), turned(270)],
  [{ rooms: ['hal4 d6'] }, {}],
  [{ rooms: ['HAL-4 D6 východ'] }, turned(90)],
  [hall({ size: '43' }), hall()],
  [hall({ windows: 'n2-3 e' }), hall({ windows: ['north 2-3', 'east'] })],
  [hall({ windows: ['n2', 'z'] }), hall({ windows: ['north 2', 'west'] })],
  // The other letter tells the language.
  [hall({ furniture: 's1, w' }), hall({ furniture: ['south 1', 'west'] })],
  [hall({ furniture: 's1 z' }), hall({ furniture: ['north 1', 'west'] })],
  [hall({ items: 'tv, rostlina 2' }), hall({ items: { tv: 1, plant: 2 } })],
  [hall({ items: 'plant, plant' }), hall({ items: { plant: 2 } })],
])('%j is read as %j', (short, clean) => {
  expect(planOf({ ...HOUSE, ...short })).toEqual(planOf({ ...HOUSE, ...clean }));
});

it.each([
  [{ rooms: [{ code: 'HAL-4', at: 'D6' }] }, 'code-for-tile', 'Write "tile": "HAL-4"'],
  [{ ...withClients('Mary'), ...withAunt('Mary') }, 'shared-name', 'GMA-2, X-0'],
  [withAunt('Libbie'), 'unknown-word', 'Did you mean "Libby"'],
  [{ plot: '10x8 s' }, 'south-or-north', 'north (sever) in Czech'],
  [{ plot: 7 }, 'not-in-set', 'no plot "7"'],
  [
    { plot: 'Pond View', set: { extends: 'standard-1', plots: [{ code: 'X', name: 'Pond View', ...plot().plot }] } },
    'not-in-set',
    'home plots',
  ],
  [hall({ windows: 's2' }), 'bad-wall', 'north (sever) in Czech'],
  [hall({ windows: '' }), 'bad-wall', 'is not a wall'],
  [hall({ windows: 'n9' }), 'no-such-unit', 'no unit 9'],
  [hall({ items: '2' }), 'wrong-type', 'an object'],
  [hall({ size: 12 }), 'wrong-type', 'text'],
  [turned('s'), 'bad-turn', '▲ points'],
  [{ rooms: ['HAL-4'] }, 'wrong-type', 'an object'],
  [{ family: ' ' }, 'wrong-type', 'a list'],
])('%j is refused with %s', (changes, code, words) => {
  const { errors } = checkPlan(JSON.stringify({ ...HOUSE, ...changes }));
  expect(errors).toMatchObject([{ code, message: expect.stringContaining(words), line: 1 }]);
});
