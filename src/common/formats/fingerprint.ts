import { isJsonObject } from './json.js';

function withKeysInOrder(_: string, value: unknown): unknown {
  return isJsonObject(value)
    ? Object.keys(value)
        .sort()
        .map((key) => [key, value[key]])
    : value;
}

/**
 * A short text that stands for some JSON, whatever the order of its keys, so that a batch can tell copies without
 * holding them. It is two multiplicative hashes of 32 bits: enough against chance, and no defence against a forger.
 */
export function fingerprintOf(json: unknown): string {
  const text = JSON.stringify(json, withKeysInOrder);
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul((high ^ (high >>> 15)) + unit, 0x9e3779b1);
  }
  return String.fromCharCode(low, low >>> 16, high, high >>> 16);
}
