import { fail, ok, unwrap } from '../../src/engine/result.js';
import { isStandardSet, STANDARD } from '../../src/home/content/sets.js';
import { readHomeJson } from '../../src/home/formats/read-plan.js';

const findSet = (name) => (isStandardSet(name) ? ok(STANDARD) : fail({ code: 'unknown-set', typed: name }));

export const readPlanJson = (json, options = {}) => readHomeJson(json, { player: 'Ann', findSet, ...options });

/** The plan in JSON that is known to be readable. */
export const planOf = (json, options) => unwrap(readPlanJson(json, options)).houses[0].plan;

export const room = (id, kind, size, at, more = {}) => ({ id, kind, size, at, ...more });

/**
 * A legal house worth 15, as JSON, with whatever keys are changed.
 *
 *     living  parents  children
 *        corridor      sauna
 *     bath  hall  garage
 */
export const bungalow = (changes = {}) => ({
  plot: { size: '12x10', road: 'south' },
  family: ['mother', 'father', 'son', 'daughter'],
  rooms: [
    room('hall', 'hall', '2x2', 'E5'),
    room('corridor', 'corridor', '6x1', 'C4'),
    room('living', 'kitchen-living', '4x3', 'A1', {
      windows: ['north 2-3', 'west 2'],
      furniture: ['east'],
      items: { plant: 2 },
    }),
    room('parents', 'master-bedroom', '3x3', 'E1', { windows: ['north 2'], furniture: ['west'] }),
    room('children', 'twin-room', '3x3', 'H1', { windows: ['east 2'], items: { plant: 1 } }),
    room('bath', 'bathroom-wc', '2x2', 'C5', { furniture: ['west', 'south'] }),
    room('garage', 'garage', '3x3', 'G5', { gate: 'south' }),
    room('sauna', 'special', '2x1', 'I4'),
  ],
  doors: [
    ['hall', 'corridor'],
    ['hall', 'garage'],
    ...['living', 'parents', 'children', 'bath', 'sauna'].map((id) => ['corridor', id]),
  ],
  ...changes,
});

/** The bungalow with some keys of one room changed; undefined removes a key. */
export function withRoom(id, changes, plan = bungalow()) {
  const rooms = plan.rooms.map((own) => (own.id === id ? { ...own, ...changes } : own));
  return JSON.parse(JSON.stringify({ ...plan, rooms }));
}

export const familyWishing = (wish, dislike) => [
  { role: 'mother', wishes: [wish], dislike },
  'father',
  'son',
  'daughter',
];

/** A table of these plans, which share the first one's family. */
export const tableOf = (...plans) => ({
  variant: plans[0].variant,
  family: plans[0].family,
  houses: plans.map(({ family: _family, variant: _variant, ...house }) => house),
});
