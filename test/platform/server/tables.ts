import { onTestFinished } from 'vitest';
import * as z from 'zod';
import { openHost } from '../../../src/platform/server/host.js';
import { HostedTable } from '../../../src/platform/server/hosted-table.js';
import { folderWith } from '../../support/run.js';

const RULES = {
  seating: 'own',
  fewest: 2,
  most: 4,
  takesBots: true,
  notes: { en: ['The full game'], cs: ['Plná hra'] },
  move: z.never(),
  offersRematch: true,
};

/** A lobby with these seats kept for phones. */
export function tableWith(names = [], rules = {}) {
  const seats = names.map((name) => ({ name, holder: 'open', isReserved: true }));
  return new HostedTable({ ...RULES, ...rules }, seats, false);
}

/** The table on loopback until the test ends, with two small files for its pages. */
export async function onLoopback(hosted, flags = {}, earlier = undefined) {
  const pages = folderWith({ 'page.js': 'script', 'page.css': 'style', 'private.txt': 'private' });
  const host = await openHost(hosted, pages, { host: '127.0.0.1', port: 0, ...flags }, earlier, 'en');
  onTestFinished(host.close);
  return { ...host, ...host.endpoint(), joinUrl: host.urls()[0] };
}
