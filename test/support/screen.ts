import { renderContextWith } from './look.js';

const KEY = /<([a-z-]+)>|./gsu;

/** Runs a screen without a terminal. Keys are typed as text, those without a character as `<enter>`. */
export function driven(screen, first, ctx = renderContextWith()) {
  const driver = {
    state: first,
    now: 0,
    effects: [],
    isDone: false,
    send(event) {
      const step = screen.update(driver.state, { ...event, now: driver.now });
      driver.state = step.state;
      driver.effects.push(...(step.effects ?? []));
      driver.isDone ||= step.isDone === true;
      if ((screen.wakeAt?.(driver.state) ?? Number.POSITIVE_INFINITY) <= driver.now) driver.send({ type: 'tick' });
      return driver;
    },
    type(keys) {
      for (const [text, key] of keys.matchAll(KEY)) driver.send(key ? { type: 'key', key } : { type: 'text', text });
      return driver;
    },
    wait(seconds) {
      driver.now += seconds * 1000;
      return driver.send({ type: 'tick' });
    },
    lines: (other = ctx) => screen.view(driver.state, other),
    text: () => driver.lines().join('\n'),
  };
  return driver.send({ type: 'start' });
}

/** For typing at random. Enter is there four times, so that a run gets past the first screens. */
export const CONTROL_KEYS = 'enter enter enter enter escape tab up down left right delete ctrl-z ctrl-y'
  .split(' ')
  .map((key) => `<${key}>`);
