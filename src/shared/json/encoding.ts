import { fail, ok, type Result } from '../../engine/result.js';
import type { FileError } from './problems.js';

type Charset = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1250';

/** How a file was saved, so that it can be saved the same way again. */
export interface Encoding {
  readonly charset: Charset;
  readonly hasBom: boolean;
}

export interface DecodedText {
  readonly text: string;
  readonly encoding: Encoding;
}

export const UTF_8: Encoding = { charset: 'utf-8', hasBom: false };

const STRICT_UTF_8 = new TextDecoder('utf-8', { fatal: true });

function announcedEncoding(bytes: Uint8Array): Encoding {
  const first = bytes[0];
  const second = bytes[1];
  if (first === 0xef && second === 0xbb) return { charset: 'utf-8', hasBom: true };
  if (first === 0xff && second === 0xfe) return { charset: 'utf-16le', hasBom: true };
  if (first === 0xfe && second === 0xff) return { charset: 'utf-16be', hasBom: true };
  // Without a BOM, UTF-16 shows in the zero byte of every ASCII character.
  const zero = bytes.subarray(0, 16).indexOf(0);
  return zero < 0 ? UTF_8 : { charset: zero % 2 === 1 ? 'utf-16le' : 'utf-16be', hasBom: false };
}

function decodeStrictly(bytes: Uint8Array, charset: Charset): string | undefined {
  try {
    return (charset === 'utf-8' ? STRICT_UTF_8 : new TextDecoder(charset, { fatal: true })).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads UTF-8 and UTF-16, with a BOM or without. What is neither is taken for Czech Windows' own encoding. */
export function decodeText(bytes: Uint8Array): Result<DecodedText, FileError> {
  let encoding = announcedEncoding(bytes);
  let text = decodeStrictly(bytes, encoding.charset);
  if (text === undefined && encoding === UTF_8) {
    encoding = { charset: 'windows-1250', hasBom: false };
    text = decodeStrictly(bytes, encoding.charset);
  }
  return text === undefined || text.includes('\0') ? fail({ code: 'not-text' }) : ok({ text, encoding });
}

/** The letters and signs that have the same byte in Windows-1250 as in the Western Windows-1252. */
const BEYOND_DOUBT = /^[ -~\u00a0ŠšŽžÁÂÄÇÉËÍÎÓÔÖÚÜÝßáâäçéëíîóôöúüý‘’‚“”„–—…´]*$/;

/** Whether a name from a file would read otherwise had we guessed its encoding differently. */
export function dependsOnEncoding(name: string, { charset }: Encoding): boolean {
  return charset === 'windows-1250' && !BEYOND_DOUBT.test(name);
}

function toWindows1250(json: string): Uint8Array {
  const characters = new TextDecoder('windows-1250').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const escaped = json.replace(/[^ -~]/g, (unit) =>
    characters.includes(unit) ? unit : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return Uint8Array.from(escaped, (character) => characters.indexOf(character));
}

/** The bytes of a JSON text. Characters that the encoding lacks become JSON's escapes. */
export function encodeJson(json: string, { charset, hasBom }: Encoding): Uint8Array {
  const text = hasBom ? `\ufeff${json}` : json;
  if (charset === 'utf-8') return new TextEncoder().encode(text);
  if (charset === 'windows-1250') return toWindows1250(text);
  const bytes = new DataView(new ArrayBuffer(2 * text.length));
  for (let index = 0; index < text.length; index++) {
    bytes.setUint16(2 * index, text.charCodeAt(index), charset === 'utf-16le');
  }
  return new Uint8Array(bytes.buffer);
}
