import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { MAX_NESTING, MAX_PROBLEMS_SHOWN, type Problem, type SyntaxMistake } from './faults.js';
import { positionsIn } from './positions.js';

const MISTAKES: Readonly<Record<string, SyntaxMistake>> = {
  InvalidSymbol: 'quotes',
  InvalidNumberFormat: 'number',
  UnexpectedEndOfNumber: 'number',
  PropertyNameExpected: 'key',
  ColonExpected: 'colon',
  CommaExpected: 'comma',
  CloseBraceExpected: 'open-object',
  CloseBracketExpected: 'open-list',
  EndOfFileExpected: 'trailing-text',
  UnexpectedEndOfComment: 'open-comment',
  UnexpectedEndOfString: 'open-text',
  InvalidUnicode: 'escape',
  InvalidEscapeCharacter: 'escape',
  InvalidCharacter: 'escape',
};

const ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/;

/** Text pasted from a web page or a chat is indented with odd spaces. Strings and offsets stay as they are. */
export function plainSpaces(json: string): string {
  if (!ODD_SPACE.test(json)) return json;
  const stringOrOddSpace = new RegExp(String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|${ODD_SPACE.source}`, 'g');
  return json.replace(stringOrOddSpace, (found) => (found.startsWith('"') ? found : ' '));
}

/** `found` is how the text goes on from the error. */
function mistakeOf(error: ParseErrorCode, found: string): SyntaxMistake {
  if (found.startsWith('```')) return 'fence';
  if (/^(NaN|-?Infinity|True|False|None|undefined)\b/.test(found)) return 'foreign-value';
  return MISTAKES[printParseErrorCode(error)] ?? 'value';
}

class GiveUp extends Error {}

/**
 * The slow and forgiving reader. It also gives what it could make of a broken text, which is enough to find a
 * fixture's `expect`. Only the first slip of syntax is reported, since the later ones tend to be its echoes.
 */
export function parseLooseJson(text: string): { readonly value: unknown; readonly problems: readonly Problem[] } {
  const problems: Problem[] = [];
  const positionAt = positionsIn(text);
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [];
  let key = '';
  let slips = 0;

  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? root;
    if (Array.isArray(parent)) parent.push(value);
    // Plain assignment would let "__proto__" replace the prototype.
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  };
  const enter = (container: unknown[] | Record<string, unknown>, offset: number): void => {
    add(container);
    if (open.push(container) <= MAX_NESTING) return;
    problems.push({ code: 'too-deep', position: positionAt(offset) });
    throw new GiveUp();
  };
  const onObjectProperty = (name: string, offset: number): void => {
    key = name;
    if (slips > 0 || problems.length >= MAX_PROBLEMS_SHOWN || !Object.hasOwn(open.at(-1) as object, name)) return;
    problems.push({ code: 'repeated-key', key, position: positionAt(offset) });
  };
  const onError = (error: ParseErrorCode, offset: number): void => {
    if (++slips > MAX_PROBLEMS_SHOWN) throw new GiveUp();
    const slip = mistakeOf(error, text.slice(offset, offset + 12));
    if (slips === 1) problems.push({ code: 'bad-json', slip, position: positionAt(offset) });
  };

  try {
    visit(
      plainSpaces(text),
      {
        onObjectBegin: (offset) => enter({}, offset),
        onArrayBegin: (offset) => enter([], offset),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onLiteralValue: add,
        onObjectProperty,
        onError,
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    /* v8 ignore next: only a bug of ours could throw anything else */
    if (!(error instanceof GiveUp)) throw error;
  }
  return { value: root[0], problems };
}
