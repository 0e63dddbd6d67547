import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, ROOT } from '../support/run.js';

const FILE_TYPES = ['RecordFile', 'PlanFile', 'TableFile', 'SetFile'];

const PROGRAM = `
import type * as Released from './released.js';
import type * as Today from './types/index.js';
type Fits<From extends To, To> = [From, To];
// With every key required, since a type that has lost an optional key still fits.
type Whole<Json> = Json extends object ? { [Key in keyof Json]-?: Whole<Json[Key]> } : Json;
${FILE_TYPES.map(
  (name) => `
export type Writing${name} = Fits<Released.${name}, Today.${name}>;
export type Reading${name} = Fits<Today.${name}, Released.${name}>;
export type KeysOf${name} = Fits<Whole<Today.${name}>, Whole<Released.${name}>>;`,
).join('')}

declare const { bestHouse, checkPlan, dealRound, playBots, scoreTable }: typeof Today;
const [house, table, best] = [checkPlan('', { rules: 'sensible' }), scoreTable(''), bestHouse('')];
const [deal, bots] = [dealRound({ piles: 4 }), playBots({ bots: 2 })];
export const narrowed: number[] = [
  house.status === 'legal' ? house.total + house.perimeter : 0,
  ...(table.status === 'unreadable' ? [] : table.houses.map((own) => (own.status === 'legal' ? own.total : 0))),
  best.status === 'solved' ? best.total + best.plan.rooms.length : 0,
  deal.status === 'unreadable' ? deal.errors.length : deal.cards.length,
  bots.status === 'unreadable' ? bots.errors.length : bots.houses.length,
];
// @ts-expect-error
export const illegalTotal: number = house.status === 'illegal' ? house.total : 0;

// As programs were written against the releases.
type Judged = Exclude<Today.PlanResult, { status: 'unreadable' }>;
export const totalOf = ({ status, total }: Judged) => (status === 'illegal' ? total?.toFixed() : total === null || total);
export const renamed = (judged: Judged): Judged => ({ ...judged, player: 'Ann' });

// @ts-expect-error
export const badVariant: Today.RecordFile = { players: [], rounds: [], variant: 'long' };
// @ts-expect-error
export const badSize: Today.SetFile = { tiles: [{ kind: 'hall', size: 'large' }] };
// @ts-expect-error
export const noKind: Today.PlanFile = { plot: 'P-1', family: [], rooms: [{ size: '2x2', at: 'A1' }] };
`;

it.each([[[]], [['--exactOptionalPropertyTypes']]])(
  "the library's types need no other package, and fit the released ones both ways (%j)",
  (flags) => {
    const cwd = folderWith({ 'package.json': { type: 'module' }, 'program.ts': PROGRAM });
    cpSync(join(ROOT, 'dist/types'), join(cwd, 'types'), { recursive: true });
    cpSync(join(ROOT, 'fixtures/types/released.ts'), join(cwd, 'released.ts'));
    const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext'];
    const { stdout, status } = spawnSync(process.execPath, [...tsc, ...flags, 'program.ts'], { cwd, encoding: 'utf8' });
    expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
  },
);
