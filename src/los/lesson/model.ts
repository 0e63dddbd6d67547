import type { Hands } from '../art/people.js';
import type { Race } from '../art/race.js';
import type { Card } from '../rules/card.js';
import type { Shape } from '../rules/pose.js';

/** A player's hands, and the card that they answer. With no card, it is the animal that they make. */
export interface Exhibit {
  readonly hands: Hands;
  readonly card?: Card;
}

const both = (shape: Shape): Exhibit => ({ hands: { left: shape, right: shape } });

/** The pictures of each page of the lesson but the last, which shows a race. Their captions are in the words. */
export const EXHIBITS: readonly (readonly Exhibit[])[] = [
  [both('BU'), both('CU'), both('BD'), both('CD')],
  [both('ST'), both('FT'), both('SS'), both('FS')],
  [
    { hands: { left: 'BU', right: 'CD' } },
    { hands: { left: 'ST', right: 'FS' } },
    { hands: { left: 'BU', right: 'ST' } },
  ],
  [
    { hands: { left: 'BU', right: 'CD' }, card: { kind: 'hands', left: 'BU', right: null, points: 3 } },
    { hands: { left: 'ST', right: 'FS' }, card: { kind: 'hands', left: null, right: 'FS', points: -2 } },
    { hands: { left: 'CU', right: 'CU' }, card: { kind: 'animal', animal: 'moose', points: 2 } },
  ],
];

/** The second player leads, though the first has the foremost figure. */
export function sampleRace(players: readonly string[]): Race {
  const trail = [
    { moose: 14, rabbit: 4 },
    { moose: 8, rabbit: 11 },
  ];
  return { players, present: [0, 1], trail };
}

/** What half-time brings in. */
export const ADVANCED_CARDS: readonly Card[] = [
  { kind: 'hands', left: 'Bx', right: null, points: 1 },
  { kind: 'doubler', animal: 'moose' },
  { kind: 'tongue', points: 1 },
];
