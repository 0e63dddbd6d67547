import fc from 'fast-check';
import { rngFor } from '../../src/engine/shuffle.js';
import { cellName } from '../../src/home/formats/notation.js';
import { SIDES } from '../../src/home/rules/grid.js';
import { GROUPS, KINDS } from '../../src/home/rules/kinds.js';
import { possibleDoors } from '../../src/home/rules/openings.js';
import { planOf } from './plans.js';

const ITEMS = ['plant', 'tv', 'gong'];
const RELATIVES = ['son', 'daughter', 'grandmother', 'grandfather', 'aunt'];

/** The JSON of a plan whose rooms lie against each other, so that many such plans are legal and many narrowly not. */
export function randomPlan(seed) {
  const dice = rngFor(String(seed), 'plan');
  const pick = (list) => list[dice(list.length)];
  const sometimes = (oneIn, make) => (dice(oneIn) === 0 ? make() : undefined);
  const kinds = () => (dice(4) === 0 ? [pick(KINDS), pick(GROUPS)] : pick([...KINDS, ...GROUPS, ...GROUPS]));
  const bounds = () =>
    pick([{}, {}, { atLeast: 2 }, { atMost: 0 }, { atMost: 1 }, { atLeast: 1, atMost: 2 }, { atLeast: 2, atMost: 2 }]);
  const roomWish = () => ({
    room: kinds(),
    with: sometimes(6, () => pick(ITEMS)),
    facing: sometimes(4, () => pick(SIDES)),
    nextTo: sometimes(3, kinds),
    doorTo: sometimes(3, kinds),
    minArea: sometimes(6, () => 1 + dice(6)),
    codes: sometimes(8, () => ['X-1', 'X-2']),
    text: sometimes(8, () => ({ en: 'A wish', cs: 'Přání' })),
    ...bounds(),
  });
  const otherWishes = [
    () => ({ item: pick(ITEMS), ...bounds() }),
    () => ({ most: pick([...ITEMS, 'area', 'rooms', 'windows']) }),
    () => ({ text: 'A view' }),
  ];
  const wish = () => pick([roomWish, roomWish, roomWish, ...otherWishes])();
  const client = (role) =>
    dice(5) === 0
      ? role
      : { role, name: sometimes(2, () => 'Eva'), wishes: [wish(), wish()].slice(dice(2)), dislike: sometimes(2, wish) };

  const variant = pick(['first', 'full', 'full']);
  const road = pick(SIDES);
  const laid = [{ x: 5, y: 5, width: 2, depth: 2 }];
  const rooms = variant === 'full' ? [{ id: 'hall', kind: 'hall', size: '2x2', at: 'F6' }] : [];
  for (let tries = 2 + dice(14); tries > 0; tries--) {
    const [width, depth, next] = [1 + dice(3), 1 + dice(3), pick(laid)];
    const [along, across] = [
      next.x - width + 1 + dice(next.width + width - 1),
      next.y - depth + 1 + dice(next.depth + depth - 1),
    ];
    const [x, y] = pick([
      [along, next.y - depth],
      [along, next.y + next.depth],
      [next.x - width, across],
      [next.x + next.width, across],
    ]);
    const collides = laid.some(
      (area) => x < area.x + area.width && area.x < x + width && y < area.y + area.depth && area.y < y + depth,
    );
    if (x < 0 || y < 0 || (collides && dice(40) > 0)) continue;
    laid.push({ x, y, width, depth });
    const turn = 90 * dice(4);
    const kind = pick(variant === 'first' && dice(20) > 0 ? KINDS.slice(0, 9) : KINDS);
    rooms.push({
      id: `room-${rooms.length}`,
      kind,
      size: turn % 180 === 0 ? `${width}x${depth}` : `${depth}x${width}`,
      at: cellName({ x, y }),
      turn,
      code: sometimes(4, () => `X-${dice(4)}`),
      windows: sometimes(5, () => [`${pick(SIDES)} 1`]),
      furniture: sometimes(4, () => [pick(SIDES), `${pick(SIDES)} 1`].slice(dice(2))),
      gate: kind === 'garage' ? SIDES[(SIDES.indexOf(road) + 4 - turn / 90 + Number(dice(8) === 0)) % 4] : undefined,
      items: sometimes(2, () => ({ [pick(ITEMS)]: 1 + dice(2) })),
    });
  }
  const plan = JSON.parse(
    JSON.stringify({
      variant,
      plot: { size: '13x12', road, hall: { size: '2x2', at: 'F6' } },
      family: ['mother', 'father', pick(RELATIVES), pick(RELATIVES)].map(client),
      rooms,
      entrance: 'hall',
      unused: sometimes(2, () => dice(4)),
    }),
  );
  const read = planOf(plan, { isDraft: true });
  const doors = possibleDoors(read).map((door) => door.map((index) => read.rooms[index].id));
  const stray = sometimes(15, () => [read.rooms[0].id, read.rooms.at(-1).id]);
  return { ...plan, doors: [...doors.filter(() => dice(12) > 0), ...(stray && stray[0] !== stray[1] ? [stray] : [])] };
}

export const anyPlan = fc.nat().map(randomPlan);
