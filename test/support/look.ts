import { Chalk } from 'chalk';

/** A colourless 80 by 24 window, for calling views directly. */
export const renderContextWith = (overrides = {}) => ({
  lang: 'en',
  paint: new Chalk({ level: 0 }),
  width: 80,
  height: 24,
  ...overrides,
});
