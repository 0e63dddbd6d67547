import type { Language } from '../engine/language.js';
import { fail, ok } from '../engine/result.js';
import { decodeText, UTF_8 } from './formats/encoding.js';
import { MAX_FILE_BYTES } from './formats/faults.js';
import { type JsonFile, jsonFileOf } from './formats/json-file.js';

/** A file's bytes in any encoding that the commands read, its text, or its parsed JSON. */
export type Input = Uint8Array | string | object;

export interface LanguageOption {
  /** The language of reasons and messages; English by default. */
  readonly lang?: Language;
}

export interface FileOptions extends LanguageOption {
  /** Echoed as the result's `file`. Nothing is read from disk. */
  readonly file?: string;
}

/** An object is read from its JSON text, so that it meets every check that a file does. */
export function inputFile(input: Input, name = '-'): JsonFile {
  const content =
    input instanceof Uint8Array || typeof input === 'string' ? input : (JSON.stringify(input, null, 2) ?? '');
  if (content.length > MAX_FILE_BYTES) return jsonFileOf(name, fail({ code: 'file-too-large' }));
  return jsonFileOf(
    name,
    typeof content === 'string' ? ok({ text: content.replace(/^\ufeff/, ''), encoding: UTF_8 }) : decodeText(content),
  );
}
