import { onTestFinished } from 'vitest';
import * as z from 'zod';
import { openHost } from '../../src/server/host.js';
import { Room } from '../../src/server/room.js';
import { folderWith } from '../support/run.js';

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
export function roomWith(names = [], rules = {}) {
  const seats = names.map((name) => ({ name, holder: 'open', isReserved: true }));
  return new Room({ ...RULES, ...rules }, seats, false);
}

/** The room on loopback until the test ends, with two small files for its pages. */
export async function onLoopback(room, flags = {}, earlier = undefined) {
  const pages = folderWith({ 'page.js': 'script', 'page.css': 'style', 'private.txt': 'private' });
  const host = await openHost(room, pages, { host: '127.0.0.1', port: 0, ...flags }, earlier, 'en');
  onTestFinished(host.close);
  return { ...host, ...host.whereabouts(), joinUrl: host.urls()[0] };
}
