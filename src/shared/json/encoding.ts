import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { memoize } from '../../engine/memoize.js';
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

const decoderFor = memoize((charset) => new TextDecoder(charset, { fatal: true }));

function decodeAs(bytes: Uint8Array, encoding: Encoding): DecodedText | undefined {
  try {
    return { text: decoderFor(encoding.charset).decode(bytes), encoding };
  } catch {
    return undefined;
  }
}

/** Releases have read these without a BOM, so they stay. Add no other guess. */
function decodeWithoutBom(bytes: Uint8Array): DecodedText | undefined {
  // In UTF-16 every ASCII character has a zero byte.
  const zero = bytes.subarray(0, 16).indexOf(0);
  if (zero >= 0) return decodeAs(bytes, { charset: zero % 2 === 1 ? 'utf-16le' : 'utf-16be', hasBom: false });
  return decodeAs(bytes, UTF_8) ?? decodeAs(bytes, { charset: 'windows-1250', hasBom: false });
}

/** Reads UTF-8 and UTF-16, with a BOM or without, and Windows-1250. */
export function decodeText(bytes: Uint8Array): Result<DecodedText, FileError> {
  const charset = getBOMEncoding(bytes);
  const decoded = charset ? decodeAs(bytes, { charset, hasBom: true }) : decodeWithoutBom(bytes);
  return decoded === undefined || decoded.text.includes('\0') ? fail({ code: 'not-text' }) : ok(decoded);
}

/** The letters and signs that have the same byte in Windows-1250 as in the Western Windows-1252. */
const SAME_IN_WINDOWS_1252 = /^[ -~\u00a0ŠšŽžÁÂÄÇÉËÍÎÓÔÖÚÜÝßáâäçéëíîóôöúüý‘’‚“”„–—…´]*$/;

/** Whether a name from a file would read otherwise had we guessed its encoding differently. */
export function dependsOnEncoding(name: string, { charset }: Encoding): boolean {
  return charset === 'windows-1250' && !SAME_IN_WINDOWS_1252.test(name);
}
