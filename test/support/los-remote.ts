import { ENTRY_WORDS } from '../../src/los/entry/words.js';
import { SHAPE_WORDS } from '../../src/los/rules/words.js';
import { tap } from './browser.js';

/** A narrator who taps the phone's buttons by their labels. */
export function narratorAt(page, lang = 'en') {
  const [words, { hand }] = [ENTRY_WORDS[lang], SHAPE_WORDS[lang]];
  const button = (name) => page.getByRole('button', { name, exact: true });
  const narrator = {
    page,
    button,
    async tap(...names) {
      for (const name of names) {
        await tap(button(name));
        // At the end it stays disabled, since the host has closed.
        await page.locator('main:not([data-phase=over]) fieldset:disabled').waitFor({ state: 'detached' });
      }
    },
    /** The labels of the two pictures that make a pose: first the player's right hand, which is on the narrator's left. */
    labelsOf: ({ left, right, hasTongue }) => [
      hand[right],
      [hand[right], hand[left], ...(hasTongue ? [words.withTongue] : [])].join(', '),
    ],
    pose: (pose) => narrator.tap(...(pose === 'bush' ? [words.bush] : narrator.labelsOf(pose))),
    at: (phase) => page.locator(`[data-phase="${phase}"]`).waitFor(),
  };
  return narrator;
}
