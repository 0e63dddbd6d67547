import { lacks } from './programs.js';
import { IS_THOROUGH } from './thorough.js';

const NEEDED_FOR = {
  tmux: 'the tests in a real terminal',
  chromium: 'the tests of the pages',
  zsh: 'the tests of completion in zsh',
  fish: 'the tests of completion in fish',
};

/** Called by vitest once a run is over, so that this stands under the count of skipped tests. */
export function teardown() {
  for (const [program, tests] of Object.entries(NEEDED_FOR)) {
    if (lacks(program)) console.warn(`Skipped ${tests}: install ${program} to run them.`);
  }
  if (!IS_THOROUGH) console.warn('Skipped the long tests, and the games in Firefox and WebKit: .ci/run runs them.');
}
