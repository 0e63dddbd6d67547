import { describe, expect, test } from 'vitest';
import { POEMS } from '../../src/los/content/poems.js';
import { poseCode } from '../../src/los/formats/codes.js';
import { verseOf } from '../../src/los/formats/text-files.js';
import { LESSON_WORDS } from '../../src/los/lesson/words.js';
import { allPoses } from '../../src/los/rules/pose.js';
import { LACKS_BROWSER, openBrowser, tap } from '../support/browser.js';
import { connect } from '../support/client.js';
import { startHost } from '../support/host.js';
import { folderWith } from '../support/run.js';
import { IS_THOROUGH } from '../support/thorough.js';

const PATIENT = { timeout: 45_000, interval: 10 };

/** All 64, or a few with hands that differ. */
const POSES = allPoses('full').filter((_, index) => IS_THOROUGH || index % 17 === 1);

const codeOf = ({ left, right, hasTongue }) => [left, right, hasTongue].join();

async function begun(args, options = {}, cwd = undefined) {
  const host = await startHost('los', ['Ann', 'Bob', ...args], { cwd });
  const [remote, browser] = [await connect(host.joinUrl), await openBrowser()];
  await remote.ask({ type: 'start' });
  return { host, remote, browser, tv: await browser.open(host.tableUrl, { device: 'tv', ...options }) };
}

/** In the page: for each picture, the strokes of hands, antlers and ears on the left of the screen and on its right. */
function halvesOf(pictures) {
  const HAND = /#f8c9a0|#f2a72e|#9db4d6/;
  return pictures.map((picture) => {
    const frame = picture.getScreenCTM();
    const strokes = [...picture.children].flatMap((path) => {
      const { x, y, width, height } = path.getBBox();
      const middle = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(path.getScreenCTM());
      const [across, down] = [middle.x - frame.e, middle.y - frame.f].map((length) => length / Math.abs(frame.d));
      const isHand = HAND.test(path.getAttribute('fill') + path.getAttribute('stroke')) && Math.abs(across) > 5;
      return isHand ? { isLeft: across < 0, shape: `${path.getAttribute('d')} ${Math.round(down + 0.123)}` } : [];
    });
    const half = (isLeft) => strokes.flatMap((stroke) => (stroke.isLeft === isLeft ? stroke.shape : [])).join();
    return { left: half(true), right: half(false), hasTongue: picture.innerHTML.includes('M-13 0Q') };
  });
}

/** Reads pictures as a player would: by the shapes that the lesson shows, on both sides alike, and names. */
async function eyeTaughtBy(tv, remote) {
  const CODES = {
    branched: 'B',
    compact: 'C',
    straight: 'S',
    floppy: 'F',
    up: 'U',
    down: 'D',
    'on top': 'T',
    side: 'S',
  };
  const shapes = new Map([['', null]]);
  for (const [page, title] of ['Make antlers', 'Make ears'].entries()) {
    await remote.play({ move: 'lesson', page });
    await tv.getByText(title).waitFor();
    const captions = await tv.locator('.exhibits li > b').allInnerTexts();
    for (const [index, { left, right }] of (await tv.$$eval('.exhibits svg', halvesOf)).entries()) {
      expect(right).toBe(left);
      shapes.set(
        left,
        captions[index >> 1]
          .split(', ')
          .map((word) => CODES[word])
          .join(''),
      );
    }
  }
  expect(shapes.size).toBe(17);
  await remote.play({ move: 'next' });
  return async (page, selector) =>
    (await page.$$eval(selector, halvesOf)).map((seen) => ({
      ...seen,
      left: shapes.get(seen.left),
      right: shapes.get(seen.right),
    }));
}

describe.skipIf(LACKS_BROWSER)("the table's page", () => {
  test(`left and right agree with the phone and the score, for ${POSES.length} poses`, {
    timeout: 300_000,
  }, async () => {
    const { host, remote, browser, tv } = await begun(['--box', '--piles', '8'], { reducedMotion: 'reduce' });
    const phone = await browser.open(host.joinUrl);
    const ctx = await eyeTaughtBy(tv, remote);
    // Each of the 16 pairs of antlers, and of ears, scores differently.
    const cards = ['Bx/_:+1', 'xU/_:+2', '_/Bx:+4', '_/xU:+8', 'Sx/_:+1', 'xT/_:+2', '_/Sx:+4', '_/xT:+8'];
    const worth = { BU: 3, BD: 1, CU: 2, CD: 0, ST: 3, SS: 1, FT: 2, FS: 0 };
    await remote.play(...cards.map((card, pile) => ({ move: 'card', round: 0, pile, card })));
    await remote.play({ move: 'pose', round: 0, player: 0, pose: 'bush' });
    const pick = async (seen) => {
      let tile = -1;
      await expect
        .poll(async () => (tile = (await ctx(phone, '.phone-tiles svg')).map(codeOf).indexOf(codeOf(seen))), PATIENT)
        .not.toBe(-1);
      await tap(phone.locator('.phone-tiles button').nth(tile));
    };

    for (const pose of POSES) {
      // The narrator faces the player, and sees their right hand on the left.
      await pick({ left: pose.right, right: null, hasTongue: false });
      await pick({ left: pose.right, right: pose.left, hasTongue: pose.hasTongue });
      await tv.locator('.pose-score').waitFor();
      expect(host.saved().rounds[0].poses.Bob).toBe(poseCode(pose));
      expect(await ctx(tv, '.pose-score .pose svg')).toEqual([pose]);

      const points = worth[pose.left] + 4 * worth[pose.right];
      const animal = /[UD]/.test(pose.left) === pose.hasTongue ? 'rabbit' : 'moose';
      expect(await tv.locator('.call h2').innerText()).toBe(`${animal} ${points > 0 ? '+' : ''}${points}`);
      const values = (await tv.locator('.effects li > b').allInnerTexts()).map(Number);
      const onTheLeft = (await tv.$$eval('.effects svg', halvesOf)).map(
        ({ left, right }) => left !== '' && right === '',
      );
      expect(onTheLeft).toEqual(values.map((value) => value < 4));
      await remote.until(({ view }) => view.phase === 'scores');
      await remote.ask({ type: 'undo', by: 'table' });
      await tv.locator('.posers').waitFor();
    }
  });

  test.runIf(IS_THOROUGH)(
    'it marks the line, speaks it with a local voice only, and makes the bang itself',
    async () => {
      const cwd = folderWith({ 'deck.txt': 'HUNTER\n'.repeat(9) });
      const { remote, tv } = await begun(['--piles', '4', '--deck', 'deck.txt', '--pace', '60'], {}, cwd);
      await tv.addInitScript(() => {
        const heard = Object.assign(window, { said: [], noises: 0 });
        const voices = [false, true].map((localService) => ({
          name: String(localService),
          lang: 'en-GB',
          localService,
          default: !localService,
        }));
        window.SpeechSynthesisUtterance = function (text) {
          this.text = text;
        };
        Object.assign(speechSynthesis, {
          getVoices: () => voices,
          speak: ({ text, voice }) => heard.said.push([text, voice.localService]),
        });
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (when) {
          heard.noises++;
          start.call(this, when);
        };
        new MutationObserver(() => (heard.bang ??= document.querySelector('.bang p')?.textContent)).observe(document, {
          subtree: true,
          childList: true,
        });
      });
      await tv.reload();
      await tap(tv.getByRole('button', { name: 'Menu' }));
      await tv.getByLabel('Read the poem aloud').check();
      await tv.keyboard.press('Escape');
      await tv.getByText('Click for sound').waitFor({ state: 'detached' });

      await remote.play({ move: 'start' });
      expect(await tv.locator('.poem [aria-current=true]').innerText()).toBe(POEMS.en[0]);
      expect([await tv.locator('.verse').innerText(), await tv.evaluate('noises')]).toEqual([
        'Hunter, hunter, soft and ',
        0,
      ]);
      await remote.play({ move: 'pace', pace: 0 });
      await tv.locator('.posers').waitFor();
      const [bang, noises, said] = await tv.evaluate('[window.bang, noises, said]');
      expect([bang, noises]).toEqual(['Hunter, hunter, soft and … BANG!', 1]);
      expect([said[0], said[1], said.at(-1)]).toEqual([
        ['', true],
        [verseOf(POEMS.en[0]).lead, true],
        ['Bang!', true],
      ]);
    },
  );

  test('no page of the lesson needs scrolling on a small TV, in either language', async () => {
    const { remote, tv } = await begun([], { viewport: { width: 1280, height: 720 } });
    for (const lang of ['en', 'cs']) {
      await tv.evaluate((chosen) => localStorage.setItem('language', JSON.stringify(chosen)), lang);
      await tv.reload();
      for (const [page, { title }] of LESSON_WORDS[lang].pages.entries()) {
        await remote.play({ move: 'lesson', page });
        await tv.getByRole('heading', { name: title }).waitFor();
        expect([title, await tv.evaluate('document.documentElement.scrollHeight')]).toEqual([title, 720]);
      }
    }
  });

  test.runIf(IS_THOROUGH)('figures hop to their spaces, or with reduced motion are there at once', async () => {
    const { host, remote, browser, tv } = await begun(['--box', '--piles', '4']);
    const still = await browser.open(host.tableUrl, { device: 'tv', reducedMotion: 'reduce' });
    for (const page of [tv, still]) {
      await page.locator('.race').waitFor();
      await page.evaluate(() => {
        window.seen = new Set();
        const note = () => window.seen.add(document.querySelector('.pose-score ~ .race .path')?.ariaLabel);
        new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
      });
    }
    await remote.play(
      ...['BU/BU', 'ST/ST'].map((pose, player) => ({ move: 'pose', round: 0, player, pose })),
      ...['MOOSE:+3', 'RABBIT:+1', 'HUNTER', 'HUNTER'].map((card, pile) => ({ move: 'card', round: 0, pile, card })),
    );
    const seenBy = async (page) => {
      await page.getByRole('img', { name: 'moose 8, rabbit 6' }).waitFor();
      return page.evaluate(() => [...window.seen].filter(Boolean));
    };
    expect(await seenBy(still)).toEqual(['moose 8, rabbit 6']);
    expect(await seenBy(tv)).toEqual([...[5, 6, 7, 8].map((space) => `moose ${space}, rabbit 5`), 'moose 8, rabbit 6']);
  });
});
