import type { Language } from '../../engine/language.js';
import type { Path } from '../../engine/problems.js';
import type { Difference } from '../formats/expectation.js';
import { type JsonFile, metaOf } from '../formats/json-file.js';
import { jsonOnOneLine } from '../formats/write-json.js';
import { printable } from '../words/grammar.js';
import { VERIFY_WORDS } from '../words/verify.js';
import { EXPECT, type FixtureResult } from './fixtures.js';
import { hanging } from './layout.js';
import type { RenderContext } from './look.js';
import { escapedMarkup } from './markup.js';
import { diagnosticJson, diagnosticLines, placeText } from './notices.js';

export const FIXTURE_STATUSES = ['passed', 'failed', 'updated', 'unreadable', 'skipped'] as const;
export type Tally = Record<FixtureResult['status'], number>;

function pathText(path: Path): string {
  return path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index > 0 ? `.${step}` : step)).join('');
}

function differenceText({ path, expected, actual }: Difference, isMended: boolean, lang: Language): string {
  const { change, difference } = VERIFY_WORDS[lang];
  const found = actual === undefined ? undefined : jsonOnOneLine(actual);
  return printable(`${pathText(path)}: ${(isMended ? change : difference)(jsonOnOneLine(expected), found)}`);
}

/** When a status differs nearly all else does too, so only what says why is listed. */
function mainDifferences(result: FixtureResult): readonly Difference[] {
  if (result.status !== 'failed') return 'differences' in result ? result.differences : [];
  const { differences, errors, objections } = result;
  const endingIn = (...keys: unknown[]): Difference[] => differences.filter(({ path }) => keys.includes(path.at(-1)));
  const isExplained = endingIn('status').length + errors.length + objections.length > 0;
  const telling = [...endingIn('status'), ...endingIn('violations', 'errors')];
  return isExplained && differences.length > telling.length + 1 ? telling : differences;
}

function detailLines(file: JsonFile, result: FixtureResult, look: RenderContext): string[] {
  const words = VERIFY_WORDS[look.lang];
  const telling = mainDifferences(result);
  if (result.status === 'updated' && telling.length === 0) return [words.added];
  const causes = [...('errors' in result ? result.errors : []), ...('objections' in result ? result.objections : [])];
  const untold = 'differences' in result ? result.differences.length - telling.length : 0;
  return [
    ...causes.flatMap((cause) => diagnosticLines(file.name, cause, look)),
    ...telling.map((difference) => {
      const place = placeText(file.name, file.locate({ path: [...EXPECT, ...difference.path] }));
      return `${look.paint.dim(place)}  ${differenceText(difference, result.status === 'updated', look.lang)}`;
    }),
    ...(untold > 0 ? [look.paint.dim(words.untold(untold))] : []),
  ];
}

/** Nothing for a file that needs no attention. */
export function fixtureLines(file: JsonFile, result: FixtureResult, look: RenderContext): string[] {
  if (result.status === 'passed' || result.status === 'skipped') return [];
  const mark = result.status === 'updated' ? look.paint.yellow('~') : look.paint.red('✗');
  const details = detailLines(file, result, { ...look, width: look.width - 2 });
  return [`${mark} ${look.paint.bold(printable(file.name))}`, ...hanging('  ', details), ''];
}

export function tallyLine(tally: Tally, { lang, paint }: RenderContext): string {
  const { counts, files } = VERIFY_WORDS[lang];
  const styles = {
    passed: paint.green,
    failed: paint.red,
    updated: paint.yellow,
    unreadable: paint.red,
    skipped: paint.dim,
  };
  const present = FIXTURE_STATUSES.filter((status) => tally[status] > 0);
  const parts = present.map((status) => styles[status](counts[status](tally[status])));
  return `${files(present.reduce((sum, status) => sum + tally[status], 0))}: ${parts.join(', ')}`;
}

export function fixtureJson(file: JsonFile, result: FixtureResult): object {
  return {
    file: file.name,
    status: result.status,
    differences: ('differences' in result ? result.differences : []).map(({ path, expected, actual }) => {
      const position = file.locate({ path: [...EXPECT, ...path] });
      return { path, expected, actual, line: position?.line ?? null, column: position?.column ?? null };
    }),
    errors: ('errors' in result ? result.errors : []).map(diagnosticJson),
    meta: metaOf(file),
  };
}

/** `look` should have no colour. */
export function junitCase(suite: string, file: JsonFile, result: FixtureResult, look: RenderContext): string {
  const open = `    <testcase classname="${suite}" name="${escapedMarkup(file.name)}"`;
  if (result.status === 'passed' || result.status === 'updated') return `${open}/>`;
  const lines =
    result.status === 'skipped' ? [VERIFY_WORDS[look.lang].skipped[result.why]] : detailLines(file, result, look);
  const tag = { skipped: 'skipped', failed: 'failure', unreadable: 'error' }[result.status];
  const message = escapedMarkup(lines[0] ?? '');
  return `${open}>\n      <${tag} message="${message}">${lines.map(escapedMarkup).join('\n')}</${tag}>\n    </testcase>`;
}

export function junitReport(suite: string, cases: readonly string[], { failed, unreadable, skipped }: Tally): string[] {
  const counts = `name="${suite}" tests="${cases.length}" failures="${failed}" errors="${unreadable}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    // Jenkins allows `skipped` only here.
    `  <testsuite ${counts} skipped="${skipped}">`,
    ...cases,
    '  </testsuite>',
    '</testsuites>',
  ];
}
