import { expect, test } from 'vitest';
import { dateOf, readDate, readPeriod } from '../../../src/shared/json/date.js';
import { FILE_ERRORS } from '../../../src/shared/json/words.js';
import { say } from '../../../src/shared/text/grammar.js';

test.each([
  '2026-03-04',
  '2026-3-4',
  '2026/03/04',
  ' 4. 3. 2026 ',
  '04.03.2026',
  '4.\u00a03.\u00a02026',
  '2026–03–04',
  '2026-03-04 19:05',
  '4 March 2026',
  '04-Mar-2026',
  'March 4, 2026, 7:05 PM',
  '4. března 2026',
  '2026-03-04T19:05:00.000Z',
])('%s is the fourth of March', (typed) => {
  expect(readDate(typed)).toEqual({ ok: true, value: '2026-03-04' });
});

test.each([
  '14/13/2026',
  '31/04/2026',
  '14/03/26',
  '4 Ma 2026',
  '2026-02-29',
  '2100-02-29',
  '2026-04-31',
  '2026-13-01',
  '2026-00-10',
  '2026-03-00',
  '2026-03',
  '2026',
  'today',
  '',
])('"%s" is not a day', (typed) => {
  expect(readDate(typed)).toEqual({ ok: false, problems: [{ code: 'bad-date', typed }] });
});

test.each([
  ['14/03/2026', '2026-03-14'],
  ['3/14/2026', '2026-03-14'],
  ['14-3-2026 19:05', '2026-03-14'],
  ['03/03/2026', '2026-03-03'],
])('%s can be only one day', (typed, day) => {
  expect(readDate(typed)).toEqual({ ok: true, value: day });
  expect(readPeriod(typed)).toEqual({ first: day, last: day });
});

test.each(['en', 'cs'])('a date that can be two days is refused with both (%s)', (lang) => {
  expect(readPeriod('03/04/2026')).toBeUndefined();
  expect(say(FILE_ERRORS[lang], readDate('03/04/2026').problems[0])).toMatch(/2026-04-03.*2026-03-04/);
});

test('a year or a month spans all its days', () => {
  expect(readPeriod('2026')).toEqual({ first: '2026-01-01', last: '2026-12-31' });
  expect(readPeriod('2028-02')).toEqual({ first: '2028-02-01', last: '2028-02-29' });
});

test('a file has a date only if it gives a good one', () => {
  expect([{ Date: '4. 3. 2026' }, { date: 'soon' }, { date: 4 }, {}].map(dateOf)).toEqual([
    '2026-03-04',
    null,
    null,
    null,
  ]);
});
