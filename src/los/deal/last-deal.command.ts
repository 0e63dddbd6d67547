import type { Language } from '../../engine/language.js';
import type { Result } from '../../engine/result.js';
import { localTime, wallTime } from '../../platform/cli/clock.js';
import { BadInput } from '../../platform/cli/exit.js';
import { tell } from '../../platform/cli/output.js';
import { dataPath } from '../../platform/files/data-folder.js';
import { readTextFile } from '../../platform/files/read.js';
import { saveFile } from '../../platform/files/write.js';
import { printable } from '../../shared/text/grammar.js';
import { cardsCode, LEVEL_WORDS, parseTops } from '../formats/codes.js';
import type { Card } from '../rules/card.js';
import type { Level } from '../rules/pose.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { SCORE_WORDS } from '../score/words.js';

const FORMAT = 'los-deal/1';

/** What `los score` needs of the deal that was last shown. */
interface LastDeal {
  readonly cards: readonly Card[];
  readonly level: Level;
  readonly seed: string;
  /** In milliseconds since 1970. */
  readonly time: number;
}

export function lastDealText({ cards, level, seed, time }: LastDeal): string {
  return `${JSON.stringify({ format: FORMAT, cards: cardsCode(cards), variant: level, seed, time })}\n`;
}

function fieldsIn(text: string): Readonly<Record<string, unknown>> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** Only we write this file, so it is read without a schema, which would slow `los score`. A damaged one is no deal. */
export function parseLastDeal(text: string): LastDeal | undefined {
  const { format, cards, variant, seed, time } = fieldsIn(text);
  if (format !== FORMAT || typeof cards !== 'string' || typeof variant !== 'string') return undefined;
  const [tops, level] = [parseTops(cards), LEVEL_WORDS.read(variant)];
  if (!tops.ok || !level.ok || typeof seed !== 'string' || typeof time !== 'number') return undefined;
  return { cards: tops.value, level: level.value, seed, time };
}

const FILE = 'last-deal.json';
const MS_A_MINUTE = 60_000;

export function rememberDeal(deal: Omit<LastDeal, 'time'>): Result<void, string> {
  return saveFile(dataPath(FILE), lastDealText({ ...deal, time: wallTime() }));
}

/** Says which deal it is, so that nobody scores yesterday's cards by mistake. */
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
