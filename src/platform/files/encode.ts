import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import type { Encoding } from '../../shared/json/encoding.js';

// In a file of its own, so that only the commands that rewrite a user's file load the encoders.

const toWindows1250 = createSinglebyteEncoder('windows-1250');

function escapedUnlessInWindows1250(unit: string): string {
  try {
    toWindows1250(unit);
    return unit;
  } catch {
    return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  }
}

const ENCODERS: Readonly<Record<Encoding['charset'], (json: string) => Uint8Array>> = {
  'utf-8': (json) => Buffer.from(json),
  'utf-16le': (json) => utf16fromStringLoose(json, 'uint8-le'),
  'utf-16be': (json) => utf16fromStringLoose(json, 'uint8-be'),
  'windows-1250': (json) => toWindows1250(json.replace(/[\u0080-\uffff]/g, escapedUnlessInWindows1250)),
};

/** The bytes of a JSON text. Characters that the encoding lacks become JSON's escapes. */
export function encodeJson(json: string, { charset, hasBom }: Encoding): Uint8Array {
  return ENCODERS[charset](hasBom ? `\ufeff${json}` : json);
}
