import fc from 'fast-check';
import { getNodePath, parseTree } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { range } from '../../../src/engine/lists.js';
import { ok } from '../../../src/engine/result.js';
import { HOME_FILES } from '../../../src/home/formats/file-kinds.js';
import { checkPlan } from '../../../src/index.js';
import { LOS_FILES } from '../../../src/los/formats/file-kinds.js';
import { encodeJson } from '../../../src/platform/files/encode.js';
import { decodeText } from '../../../src/shared/json/encoding.js';
import { kindOfFile } from '../../../src/shared/json/file.js';
import { fieldOf, parseJson } from '../../../src/shared/json/parse.js';
import { locatorFor, nodeAt, positionsIn, treeOf } from '../../../src/shared/json/positions.js';
import { readWith } from '../../../src/shared/json/read.js';
import { dictionary, fields, name, oneOrMore, wholeNumber, yesOrNo } from '../../../src/shared/json/schema.js';
import { jsonFileText, withValue } from '../../../src/shared/json/write.js';
import { holds } from '../../support/properties.js';

describe('an encoding', () => {
  const text = '{ "player": "Příliš žluťoučký kůň" }';

  it.each([
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16le', false],
    ['utf-16be', true],
    ['utf-16be', false],
    ['windows-1250', false],
  ])('%s, BOM %s, is recognised and written again', (charset, hasBom) => {
    expect(decodeText(encodeJson(text, { charset, hasBom }))).toEqual(ok({ text, encoding: { charset, hasBom } }));
  });

  it('is Windows-1250 byte for byte, with escapes for what that lacks', () => {
    expect(Buffer.from(encodeJson('Žů日', { charset: 'windows-1250', hasBom: false })).toString('latin1')).toBe(
      '\x8e\xf9\\u65e5',
    );
  });

  it.each([
    ['a PNG', [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]],
    ['UTF-16 cut short', [0xff, 0xfe, 0x7b]],
    ['a BOM before another encoding', [0xef, 0xbb, 0xbf, 0x8e]],
  ])('of %s is not text', (_, bytes) =>
    expect(decodeText(Uint8Array.from(bytes)).problems).toEqual([{ code: 'not-text' }]),
  );
});

describe('JSON as people write it', () => {
  it('may have comments, trailing commas and pasted spaces', () => {
    expect(parseJson('// a\n{\u00a0"a": [1,], /* b */ "b": "x\u00a0//y", }')).toEqual(ok({ a: [1], b: 'x\u00a0//y' }));
  });

  it('keeps "__proto__" as a key', () => {
    expect(Object.keys(parseJson('{ "__proto__": { "a": 1 }, }').value)).toEqual(['__proto__']);
  });

  it.each([
    ['{ "a": 1,\r\n  "a": 2 }', 'repeated-key', 2, 3, 'twice'],
    ['{ "a": { "b": "\\": 1", "\\u0062" : 2 } }', 'repeated-key', 1, 24, 'twice'],
    ['{ "a": 1 "b": 2 }', 'bad-json', 1, 10, 'comma'],
    ['{ "a": 1, "b": "\u00a0",\u00a0"a": 1 }', 'repeated-key', 1, 21, 'twice'],
    ['```json\n{}\n```', 'bad-json', 1, 1, 'Remove the lines of ```'],
    ['{ "a": NaN }', 'bad-json', 1, 8, 'no such value'],
    ['{ "a" 1 }', 'bad-json', 1, 7, 'colon'],
    ['{ “a”: 1 }', 'bad-json', 1, 3, 'straight double quotes'],
    ['{ "a": }', 'bad-json', 1, 8, 'value is missing'],
    ['{ "a": "b }', 'bad-json', 1, 8, 'closing double quote'],
    ['{ "a": "C:\\plans" }', 'bad-json', 1, 8, 'backslash'],
    ['{ "a": [1', 'bad-json', 1, 10, 'closing ]'],
    ['{}\n{}', 'bad-json', 2, 1, 'one object'],
    [`${'['.repeat(33)}${']'.repeat(33)}`, 'too-deep', 1, 33, '32'],
    ['['.repeat(1_000_000), 'too-deep', 1, 33, '32'],
    [' \n', 'empty-file', null, null, 'empty'],
    [' '.repeat(5 * 1024 * 1024 + 1), 'file-too-large', null, null, '5 MB'],
  ])('case %# is refused with its place and cause', (text, code, line, column, cause) => {
    expect(checkPlan(text).errors).toEqual([{ code, line, column, message: expect.stringContaining(cause) }]);
    expect(checkPlan(text, { lang: 'cs' }).errors[0].message).not.toBe(checkPlan(text).errors[0].message);
  });

  it('may be nested 32 deep', () => expect(parseJson(`${'['.repeat(32)}${']'.repeat(32)}`).ok).toBe(true));

  it('stops after a hundred problems', () => {
    expect(parseJson(`{${'"a": 1,'.repeat(500)}}`).problems).toHaveLength(100);
    expect(parseJson('x '.repeat(500)).problems).toHaveLength(1);
  });

  it('reads back whatever we write, with a comment or without', () => {
    holds(
      fc.property(fc.jsonValue({ maxDepth: 4 }), fc.constantFrom('', '// note\n'), (value, comment) => {
        expect(JSON.stringify(parseJson(comment + jsonFileText(value)).value)).toBe(JSON.stringify(value));
      }),
    );
  });
});

describe('a place in a file', () => {
  const locate = locatorFor('{\n  " Rooms": [\n    { "at": "C4" }\n  ],\n  "odd": 1\n}');

  it.each([
    [{ path: ['rooms', 0, 'at'] }, 3, 13],
    [{ path: ['rooms', 0, 'at'], onKey: true }, 3, 7],
    [{ path: ['rooms', 0, 'at'], position: { line: 1, column: 2 } }, 3, 15],
    [{ position: { line: 7, column: 8 } }, 7, 8],
    [{ path: ['rooms', 5] }, 2, 13],
    [{ path: ['odd', 'deeper'] }, 5, 10],
    [{ path: ['odd', 0] }, 5, 10],
  ])('%j is at %i:%i', (place, line, column) => expect(locate(place)).toEqual({ line, column }));

  it('is found past comments, escapes and old line ends', () => {
    const text = '// [ "\r/* { */ { "a\\"": "]\\\\", /* , */ "b": // "\r [1, {"c": [] }, -2,], "\\u0064": 1 } // end';
    const paths = [[], ['a"'], ['b'], ['b', 2], ['b', 3], ['d']];
    const found = paths
      .map((path) => locatorFor(text)({ path }))
      .map(({ line, column }) => text.split('\r')[line - 1].substr(column - 1, 2));
    expect(found).toEqual(['{ ', '"]', '[1', '-2', '[1', '1 ']);
  });

  it('is where jsonc-parser has it, for every value of any text', () => {
    const check = (text, node) => {
      const position = locatorFor(text)({ path: getNodePath(node) });
      expect(position).toEqual(positionsIn(text)(node.offset));
      for (const child of node.children ?? []) check(text, child.type === 'property' ? child.children[1] : child);
    };
    holds(
      fc.property(fc.jsonValue({ maxDepth: 3, stringUnit: 'binary-ascii' }).map(jsonFileText), (text) =>
        check(text, parseTree(text)),
      ),
    );
  });
});

describe('an edit', () => {
  it.each([
    ['{ "a": 1 /* one */, "B": [2, 3] }', ['b', 1], '{ "a": 1 /* one */, "B": [2, 9] }'],
    ['{"a":1}', ['b'], '{"a":1, "b": 9}'],
    ['  { "b": 1 }', ['b'], '  { "b": 9 }'],
    ['{}', ['b'], '{ "b": 9}'],
    ['{\r\n\t"a": 1 // one, really\r\n}\r\n', ['b'], '{\r\n\t"a": 1, // one, really\r\n\t"b": 9\r\n}\r\n'],
    ['{\n  "a": 1,\n}', ['b'], '{\n  "a": 1,\n  "b": 9\n}'],
  ])('of %j at %j changes nothing else', (before, path, after) => expect(withValue(before, path, 9)).toBe(after));
});

describe('the parts of a schema', () => {
  const read = readWith(
    fields({ count: wholeNumber(0, 9).optional(), yes: yesOrNo.optional(), by: dictionary(name).optional() }),
  );

  it('take numbers in quotes, words for true and false, and numbers for names', () => {
    expect(read({ count: ' 7.0', yes: 'NE', by: { a: 12 } })).toEqual(
      ok({ count: 7, yes: false, by: new Map([['a', '12']]) }),
    );
  });

  it.each([{ count: '1 2' }, { count: '' }, { yes: 'maybe' }, { by: [] }])('never guess at %j', (json) => {
    expect(read(json).problems).toMatchObject([{ code: 'wrong-type' }]);
  });

  it('refuse an absurd number of keys at once', () => {
    expect(read({ by: Object.fromEntries(range(50_001).map((key) => [key, 'x'])) }).problems).toMatchObject([
      { code: 'wrong-count' },
    ]);
  });

  it('take an undefined value, which only our own code can give, for none', () => {
    expect(read({ count: undefined })).toEqual(ok({}));
  });

  it('name every type that a choice within a choice would take', () => {
    expect(readWith(oneOrMore(z.union([name, yesOrNo])))({}).problems).toMatchObject([
      { expected: ['list', 'text', 'boolean'] },
    ]);
  });

  it('are the only ones allowed, since only they have sentences', () => {
    expect(() => readWith(z.string().min(2))('a')).toThrow('too_small');
  });
});

it.each([
  [{ Rooms: [] }, 'home'],
  [{ rounds: [] }, 'los'],
  [{ format: 'home-set/1' }, 'home-set'],
  [{ format: ' LOS-game/1' }, 'los'],
  [{ name: 'a package' }, undefined],
  [[], undefined],
  [{ format: 'ttt/1', players: [] }, 'ttt'],
  [{ format: 'ttt-game/2', players: [], rounds: [] }, 'ttt'],
  [{ format: 'lso-game/1', players: [] }, 'los'],
  [{ format: 'homeplan/1', rooms: [] }, 'home'],
  [{ format: 'v1', rooms: [] }, 'home'],
  [{ format: 'lost' }, undefined],
])('the kind of %j is %s to both games', (json, kind) => {
  expect([kindOfFile(json, LOS_FILES), kindOfFile(json, HOME_FILES)]).toEqual([kind, kind]);
});

it('both games tell files apart by the same keys, in the same order', () => {
  expect(Object.entries(LOS_FILES.keys)).toEqual(Object.entries(HOME_FILES.keys));
});

it('echoes `meta` from a file that has errors elsewhere', () => {
  expect(checkPlan({ Meta: { id: 7 } })).toMatchObject({ status: 'unreadable', meta: { id: 7 } });
});

it('finds only own keys, and a respelt one only among the first hundred', () => {
  expect(fieldOf({}, 'constructor')).toBeUndefined();
  expect(fieldOf({ ...Object.fromEntries(range(100).map((key) => [key, 0])), Meta: 1 }, 'meta')).toBeUndefined();
});

describe('the place of a value', () => {
  const text = '// [ "a"\n{ /* } */ "s\\u0061y": "\\"],:", "List": [{ "a": [1, {}] }, // ,\n 2, ], "b": {}, }';
  const textAt = (place) => {
    const { line, column } = locatorFor(text)(place);
    return text.split('\n')[line - 1].slice(column - 1, column + 3);
  };

  it.each([
    [{ path: ['say'] }, '"\\"]'],
    [{ path: ['say'], onKey: true }, '"s\\u'],
    [{ path: ['list', 0, 'a', 1] }, '{}] '],
    [{ path: ['list', 1], onKey: true }, '2, ]'],
    [{ path: ['list', 2] }, '[{ "'],
    [{ path: ['list', 'a'] }, '[{ "'],
    [{ path: ['b', 0] }, '{}, '],
    [{ path: ['b', 'none'] }, '{}, '],
  ])('is found among comments, escapes and trailing commas: %j', (place, found) => {
    expect(textAt(place)).toBe(found);
    // The syntax tree, by which files are edited, leads to the same place.
    const { offset } = nodeAt(treeOf(text), place.path).node;
    expect(textAt({ path: place.path })).toBe(text.slice(offset, offset + 4));
  });
});
