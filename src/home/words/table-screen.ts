import { bilingual } from '../../shared/text/grammar.js';

/** What only the terminal says in a game with phones. */
export const TABLE_SCREEN_WORDS = bilingual({
  en: {
    box: 'with paper tiles',
    openDraft: 'with an open draft',
    timeLimit: (time: string): string => `${time} to build`,
    lastTurns: 'Last picks',
    timeUp: 'time is up',
    absent: (names: readonly string[]): string => `No phone: ${names.join(', ')}. Ctrl-T can hand a seat over.`,
    keys: { pause: 'pause', goOn: 'play on', hourglass: 'turn the hourglass' },
  },
  cs: {
    box: 's papírovými destičkami',
    openDraft: 's otevřeným výběrem',
    timeLimit: (time) => `na stavbu ${time}`,
    lastTurns: 'Poslední tahy',
    timeUp: 'čas vypršel',
    absent: (names) => `Bez telefonu: ${names.join(', ')}. Místo lze předat přes Ctrl-T.`,
    keys: { pause: 'pauza', goOn: 'hrát dál', hourglass: 'otočit přesýpací hodiny' },
  },
});
