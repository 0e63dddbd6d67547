import type { Language } from '../../engine/language.js';
import type { Result } from '../../engine/result.js';
import { localTime, wallTime } from '../../platform/cli/calendar.js';
import { BadInput } from '../../platform/cli/exit.js';
import { tell } from '../../platform/cli/output.js';
import { dataPath } from '../../platform/files/data-folder.js';
import { readTextFile } from '../../platform/files/read.js';
import { saveFile } from '../../platform/files/write.js';
import { printable } from '../../shared/text/grammar.js';
import { type LastDeal, lastDealText, parseLastDeal } from '../formats/last-deal.js';
import { SCORE_WORDS } from '../words/scores.js';
import { SHAPE_WORDS } from '../words/shapes.js';

const FILE = 'last-deal.json';
const MS_A_MINUTE = 60_000;

export function rememberDeal(deal: Omit<LastDeal, 'time'>): Result<void, string> {
  return saveFile(dataPath(FILE), lastDealText({ ...deal, time: wallTime() }));
}

/** Says which deal it is, so that nobody scores yesterday's cards unawares. */
export function recallDeal(lang: Language): LastDeal {
  const words = SCORE_WORDS[lang];
  const file = readTextFile(dataPath(FILE));
  const deal = file.ok ? parseLastDeal(file.value.text) : undefined;
  if (deal === undefined) throw new BadInput(words.noDeal);
  const minutes = Math.floor((wallTime() - deal.time) / MS_A_MINUTE);
  const level = SHAPE_WORDS[lang].level[deal.level];
  tell(
    words.lastDeal(localTime(deal.time), minutes, printable(deal.seed), level),
    lang,
    minutes < 15 ? 'dim' : 'yellow',
  );
  return deal;
}
