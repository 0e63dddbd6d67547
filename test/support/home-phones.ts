import { range } from '../../src/engine/lists.js';
import { cellName, sizeText } from '../../src/home/formats/notation.js';
import { TURNS } from '../../src/home/rules/grid.js';
import { checkHouse } from '../../src/home/rules/legality.js';
import { possibleDoors } from '../../src/home/rules/openings.js';
import { layRoom } from '../../src/home/rules/tile.js';

// The plainest player of `home`, for a phone from client.ts.

const cellOf = (index, width) => ({ x: index % width, y: Math.floor(index / width) });

export const taking = ({ piles: [pile] }) => ({ move: 'take', back: pile.back, size: sizeText(pile) });

/** One room, wherever it is first legal. With paper tiles each seat has its own share of the box. */
function smallestHouse({ own: { house, seat }, box, seats }) {
  const share = box?.tiles.filter((_, index) => index % seats.length === seat);
  const { width, depth } = house.plot;
  for (const piece of share?.map((tile) => ({ id: tile.code, tile })) ?? house.unused) {
    for (const [at, turn] of range(width * depth).flatMap((cell) => TURNS.map((turn) => [cellOf(cell, width), turn]))) {
      const plan = { ...house, rooms: [...house.rooms, layRoom(piece, at, turn)], entrance: 0, unused: null };
      if (!checkHouse({ ...plan, doors: possibleDoors(plan) }).ok) continue;
      const place = { move: 'place', id: piece.id, ...(box && { tile: piece.id }), at: cellName(at), turn };
      return [place, { move: 'done', entrance: plan.rooms[0].id }];
    }
  }
}

/** Undefined while the game does not wait for this seat. */
export function nextActions(view) {
  const { phase, seats, own, question } = view;
  if (question?.seat === own.seat) return [{ move: 'judge', seat: own.seat, line: question.line, holds: false }];
  const isSandOut = phase === 'family' && view.variant === 'full' && view.hourglass === null;
  if (isSandOut && own.seat === 0) return [{ move: 'hide-wishes' }];
  if (seats[own.seat].status === 'idle') return undefined;
  if (phase === 'ready' || phase === 'family') return [{ move: 'ready' }];
  if (phase === 'discards') return [{ move: 'discard', tiles: [own.house.unused[0].tile.code] }];
  if (phase === 'building') return smallestHouse(view);
  return [own.mayPass ? { move: 'pass' } : taking(view)];
}

/** Every phone plays until it sees the phase, or a view that `goal` accepts. */
export function playUntil(phones, goal) {
  const isThere = typeof goal === 'string' ? ({ phase }) => phase === goal : goal;
  return Promise.all(
    phones.map(async (phone) => {
      for (;;) {
        const actions = await phone.until(({ view }) => view && (isThere(view) ? [] : nextActions(view)));
        if (actions.length === 0) return;
        const problems = await phone.play(...actions);
        if (problems.length > 0) throw new Error(`${JSON.stringify(actions)} was refused: ${problems}`);
      }
    }),
  );
}
