import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseJson } from '../../src/shared/json/parse.js';
import { bungalow, tableOf, withRoom } from '../support/plans.js';
import { folderWith, ROOT, run } from '../support/run.js';

const expecting = (expectation, plan = bungalow()) => ({ ...plan, expect: expectation });
const verify = (files, ...args) => run('home', ['verify', ...args, '.'], { cwd: folderWith(files) });

describe.each(['los', 'home'])("the project's own fixtures of %s", (game) => {
  const count = readdirSync(join(ROOT, 'fixtures', game), { recursive: true }).filter((name) =>
    name.endsWith('.json'),
  ).length;

  it('pass', () => {
    const { status, json } = run(game, ['verify', '--json', 'fixtures']);
    expect(json.filter((line) => line.status !== 'passed' && line.status !== 'skipped')).toEqual([]);
    expect(json.filter((line) => line.status === 'passed').length).toBeGreaterThanOrEqual(count - 1);
    expect(status).toBe(0);
  });

  it('are left byte for byte as they are by --update', () => {
    const cwd = folderWith();
    cpSync(join(ROOT, 'fixtures', game), cwd, { recursive: true });
    expect(
      run(game, ['verify', '--update', '--json', '.'], { cwd }).json.filter((line) => line.status === 'updated'),
    ).toEqual([]);
  });
});

describe('verify', () => {
  it('fails on one changed value, and says where and how', () => {
    const { status, stdout } = verify({
      'a.json': expecting({ total: 15, points: { beds: 0 } }),
      'b.json': expecting({ Total: '15' }),
    });
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /✗ \.\/a\.json\n {2}\.\/a\.json:\d+:\d+ {2}points\.beds: expected 0, got 2\n\n2 files: 1 passed, 1 failed\n/,
    );
  });

  it('leads with the cause when a status differs, and leaves its echoes to --json', () => {
    const files = {
      'a.json': expecting(
        { total: 15, perimeter: 34, points: { beds: 2 }, status: 'legal' },
        withRoom('parents', { turn: 90 }),
      ),
    };
    expect(verify(files).stdout).toMatch(
      /^✗ \S+\n +\S+ +The window of "parents".*status: expected "legal", got "illegal"\n +3 other expected values/s,
    );
    expect(verify(files, '--json').json[0].differences).toHaveLength(4);
  });

  it.each([
    [0, expecting({ total: 15 })],
    [2, expecting({})],
    [2, bungalow()],
  ])('exits %i for case %#', (status, file) => expect(verify({ 'a.json': file }).status).toBe(status));

  it('reports to CI in JUnit, with names as text', () => {
    const files = {
      'a&<b>.json': expecting({ total: 1 }),
      'b.json': expecting({ total: 15 }),
      'c.json': bungalow(),
      'd.json': '"\u0007',
    };
    const { status, stdout } = verify(files, '--reporter', 'junit');
    expect(status).toBe(2);
    expect(stdout).toMatch(
      /^<\?xml .*<testsuites [^>]* errors="1">\s+<testsuite name="home" tests="4" failures="1" errors="1" skipped="1">/s,
    );
    expect(stdout).toMatch(/name="\.\/a&amp;&lt;b&gt;\.json">\s+<failure message="[^"<]*expected 1, got 15">/);
  });
});

describe('verify --update', () => {
  function updated(content) {
    const cwd = folderWith({ 'a.json': content });
    const { status } = run('home', ['verify', '--update', 'a.json'], { cwd });
    const bytes = readFileSync(join(cwd, 'a.json'));
    return { status, bytes, after: run('home', ['verify', 'a.json'], { cwd }).status };
  }
  const expectIn = ({ bytes }) => parseJson(String(bytes)).value.expect;

  it.each(['bom-crlf', 'comments-and-commas', 'utf-16', 'windows-1250'])(
    'changes nothing but the value in %s',
    (name) => {
      const original = readFileSync(join(ROOT, 'fixtures/home/typed', `${name}.json`));
      const wrong = Buffer.from(original).fill('7', original.lastIndexOf('5'), original.lastIndexOf('5') + 1);
      expect(wrong).not.toEqual(original);
      expect(updated(wrong)).toEqual({ status: 0, bytes: original, after: 0 });
    },
  );

  it('gives a full expect to a file with none', () => {
    const before = `// mine\n${JSON.stringify(tableOf(bungalow(), bungalow()), null, 2)}`;
    const result = updated(before);
    expect(String(result.bytes).startsWith(before.slice(0, -2))).toBe(true);
    expect([result.after, expectIn(result).houses[1]]).toMatchObject([
      0,
      { place: 1, total: 18, points: { beds: 2 }, violations: [] },
    ]);
  });

  it('keeps the expected values of a file with a slip in it', () => {
    const result = updated(expecting({ status: 'legal', total: 15 }, withRoom('bath', { at: '?' })));
    expect([result.status, expectIn(result)]).toEqual([2, { status: 'legal', total: 15 }]);
  });

  it('leaves alone a file that is not ours', () =>
    expect(String(updated('{ "name": "mine" }').bytes)).toBe('{ "name": "mine" }'));
});
