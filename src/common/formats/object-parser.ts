import { isJsonObject } from './json.js';

export const REFUSED: unique symbol = Symbol('refused');

export type Parser = (value: unknown) => unknown;

export interface Key {
  readonly name: string;
  readonly isRequired: boolean;
  /** Called when the key is first met. */
  readonly makeParser: () => Parser;
}

function sourceFor(keys: readonly Key[]): string {
  const forEachKey = (code: (at: number, quoted: string, isRequired: boolean) => string): string =>
    keys.map(({ name, isRequired }, at) => code(at, JSON.stringify(name), isRequired)).join('');
  const parsePart = (at: number): string => `part${at} = (parse${at} ??= keys[${at}].makeParser())(value[key])`;
  return `
    ${forEachKey((at) => `let parse${at};`)}
    return (value) => {
      if (!isJsonObject(value)) return REFUSED;
      ${forEachKey((at) => `let part${at};`)}
      for (const key in value) {
        switch (key) {
          ${forEachKey((at, quoted) => `case ${quoted}: if ((${parsePart(at)}) !== REFUSED) continue; break;`)}
        }
        return REFUSED;
      }
      ${forEachKey((at, _, isRequired) => (isRequired ? `if (part${at} === undefined) return slowParser(value);` : ''))}
      return { ${forEachKey((at, quoted) => `${quoted}: part${at},`)} };
    };`;
}

/**
 * Parses an object with these keys and no others. The parser is written out as code, as zod's own are, so that all its
 * results have one shape, with `undefined` for a key left out: V8 reads such objects much faster. Only our own keys go
 * into the code, and nothing from a file. `slowParser` decides what a missing required key means.
 */
export function objectParser(keys: readonly Key[], slowParser: Parser): Parser {
  const scope = { keys, slowParser, isJsonObject, REFUSED };
  try {
    return new Function(...Object.keys(scope), sourceFor(keys))(...Object.values(scope)) as Parser;
  } catch {
    // Node can be told to refuse generated code.
    return slowParser;
  }
}
