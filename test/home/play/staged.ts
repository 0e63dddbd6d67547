import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { saveJson } from '../../../src/home/play/rulebook/save.js';
import { openBrowser } from '../../support/browser.js';
import { seated } from '../../support/client.js';
import { startHost } from '../../support/host.js';
import { folderWith } from '../../support/run.js';
import { saveOf } from './games.js';
import { sitDown } from './phone-player.js';

/** Hosts a game from the middle. Ann has a page, and every other person a phone without a browser. */
export async function hostedFrom(log, options = {}) {
  const path = join(folderWith(), 'staged.json');
  writeFileSync(path, JSON.stringify(saveJson(saveOf(log))));
  const host = await startHost('home', ['--resume', path]);
  const browser = await openBrowser();
  const ann = await sitDown(browser, host.joinUrl, 'Ann', options);
  const people = log.setup.seats.slice(1).filter(({ bot }) => bot === undefined);
  const others = await Promise.all(people.map(({ name }) => seated(host.joinUrl, name)));
  for (const phone of others) onTestFinished(phone.close);
  await ann.page.locator('main:not([inert] *, .start-page)').waitFor();
  return { host, browser, ann, page: ann.page, others };
}
