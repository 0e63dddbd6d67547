import type { Violation } from '../../rules/violations.js';

/** Once a builder has chosen doors, or has handed the house in, they no longer follow the rooms by themselves. */
export function isAboutDoors(violation: Violation): boolean {
  return violation.code === 'unreachable' ? Boolean(violation.via) : violation.code === 'entrance-private';
}

const DOORS_MAY_HELP: readonly Violation['code'][] = [
  'door-not-adjacent',
  'door-blocked',
  'entrance-blocked',
  'through-bedroom',
];

/** The house is illegal, and no choice of doors would help. */
export function isBeyondDoors(violations: readonly Violation[]): boolean {
  return violations.length > 0 && !violations.some((one) => isAboutDoors(one) || DOORS_MAY_HELP.includes(one.code));
}
