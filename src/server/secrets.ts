import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { CODE_LENGTH } from '../common/formats/link.js';
import { range } from '../engine/lists.js';
import { SECRET_SEED_MARK } from '../engine/shuffle.js';

/** Without the characters that are mistaken for each other. */
const CODE_CHARACTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

export function newCode(): string {
  return range(CODE_LENGTH)
    .map(() => CODE_CHARACTERS.charAt(randomInt(CODE_CHARACTERS.length)))
    .join('');
}

/** 128 bits in hexadecimal. */
export function randomId(): string {
  return randomBytes(16).toString('hex');
}

export function newSecretSeed(): string {
  return SECRET_SEED_MARK + randomId();
}

export function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** Takes as long for a near miss as for a far one. */
export function isSameSecret(one: string, other: string): boolean {
  return timingSafeEqual(digestOf(one), digestOf(other));
}
