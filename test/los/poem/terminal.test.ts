import { expect, test } from 'vitest';
import { POEMS } from '../../../src/los/content/poems.js';
import { dealScreen } from '../../../src/los/poem/terminal.js';
import { tempoFrom } from '../../../src/los/rules/narration.js';
import { renderContextWith } from '../../support/look.js';
import { cardsOf } from '../samples.js';

const screen = dealScreen('');
const begun = (cards) =>
  screen.update(
    { drawn: cardsOf(cards), poem: POEMS.en.slice(0, 4), beat: -1, tempo: tempoFrom(0, 0, 1000) },
    {
      type: 'start',
      now: 5000,
    },
  );

/** Every beat, with ticks that come `late`. */
function beatsOf(cards, late = 0) {
  const beats = [];
  for (let step = begun(cards); !step.isDone; ) {
    const next = screen.wakeAt(step.state);
    beats.push({ shown: screen.view(step.state, renderContextWith()).join('\n'), effects: step.effects, next });
    step = screen.update(step.state, { type: 'tick', now: next + late });
  }
  return beats;
}

test('nothing seen, heard or timed betrays the hunter before its word', () => {
  const [short, long] = [beatsOf('m+1 h m+3 m+4 m+5 h'), beatsOf('m+1 h m+3 m+4 m+5 m+6 h')];
  expect(short.slice(0, 11)).toEqual(long.slice(0, 11));
  expect(short[11].shown).toContain('leaves his footprints in the … BANG!');
  expect(short.map(({ effects }) => effects[0].type)).toEqual([...Array(11).fill('say'), 'bang']);
});

test('cards come a pace apart, however late the ticks', () => {
  const reveals = beatsOf('m+1 m+2 m+3 m+4 h', 25).filter((_, beat) => beat % 2 === 0);
  expect(reveals.map(({ next }) => next)).toEqual([5700, 6700, 7700, 8700, 9700]);
});

test('Space pauses, and the rest of the schedule moves by the pause', () => {
  const paused = screen.update(begun('m+1 m+2 m+3 m+4 h').state, { type: 'text', text: ' ', now: 5100 }).state;
  expect(screen.wakeAt(paused)).toBeUndefined();
  expect(screen.update(paused, { type: 'tick', now: 9000 }).state).toBe(paused);
  expect(screen.wakeAt(screen.update(paused, { type: 'text', text: ' ', now: 9100 }).state)).toBe(9700);
});

test('a window too small for the pictures shows every pile as its code, and the verse', () => {
  const reading = {
    drawn: cardsOf('m+1 m+2 m+3 m+4 m+5 m+6 m+7 rx2 h'),
    poem: POEMS.en,
    beat: 15,
    tempo: tempoFrom(0, 0, 1000),
  };
  const lines = screen.view(reading, renderContextWith({ width: 40, height: 12 }));
  expect(lines).toHaveLength(12);
  expect(lines.join(' ')).toMatch(/(MOOSE:\+\d +){7}\[RABBIT:x2\].*sound at all\..*Enlarge the window/);
  expect(screen.view(reading, renderContextWith()).join(' ')).not.toContain('Enlarge');
});
