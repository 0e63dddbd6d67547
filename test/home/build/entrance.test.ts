import { expect, test } from 'vitest';
import { standardSet } from '../../../src/home/content/sets.js';
import { emptyPlan } from '../../../src/home/rules/edits.js';
import { PRESETS } from '../../../src/home/rules/house-rules.js';
import { BARE_WALLS, layRoom } from '../../../src/home/rules/tile.js';
import { completed } from '../../../src/home/solver/verdict.js';

const bare = { width: 2, depth: 2, windows: BARE_WALLS, furniture: BARE_WALLS, gate: BARE_WALLS, items: {} };

test.each([
  ['literal', 'wc'],
  ['sensible', 'corridor'],
])('the entrance that a builder is offered under %s rules leads into the %s', (preset, kind) => {
  const rooms = ['wc', 'corridor'].map((id, index) =>
    layRoom({ id, tile: { ...bare, kind: id } }, { x: 2 * index, y: 0 }, 0),
  );
  const about = { player: 'Ann', variant: 'full', plot: standardSet().plots[0], family: [], unused: [] };
  const { entrance } = completed({ ...emptyPlan({ ...about, rules: PRESETS[preset] }), rooms });
  expect(rooms[entrance].kind).toBe(kind);
});
