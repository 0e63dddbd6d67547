import { bilingual, cs, type Sentences, signed } from '../../shared/text/grammar.js';

export const PODIUM_WORDS = bilingual({
  en: {
    allWin: 'Everyone wins!',
    rematch: 'Rematch',
    askRematch: 'Start a new game? This podium will go from every screen.',
    rematchKey: 'R',
  },
  cs: {
    allWin: 'Vyhrávají všichni!',
    rematch: 'Odveta',
    askRematch: 'Začít novou hru? Stupně vítězů zmizí ze všech obrazovek.',
    rematchKey: 'O',
  },
});

export type Praise =
  | { readonly code: 'best-poses'; readonly count: number }
  | { readonly code: 'longest-leap'; readonly points: number }
  | { readonly code: 'leap'; readonly points: number }
  | { readonly code: 'bets'; readonly points: number }
  | { readonly code: 'moose' | 'rabbit' | 'finish' | 'together' | 'tongue' | 'variety' | 'hiding' | 'brave' };

// The Czech has no verb in the past tense, which would have to guess whether it speaks of a girl or a boy.
export const PRAISES = bilingual<Sentences<Praise>>({
  en: {
    'best-poses': ({ count }) => `Found the very best pose${['', '', ' twice'][count] ?? ` ${count} times`}`,
    'longest-leap': ({ points }) => `The longest leap of the game: ${signed(points)}`,
    leap: ({ points }) => `Made a lovely leap of ${signed(points)}`,
    bets: ({ points }) => `The best nose for a bet: ${signed(points)}`,
    moose: () => 'The fastest moose in the forest',
    rabbit: () => 'The fastest rabbit in the forest',
    finish: () => 'The best sprint to the finish',
    together: () => 'Moose and rabbit, best of friends',
    tongue: () => 'The cheekiest tongue in the forest',
    variety: () => 'The most inventive poses',
    hiding: () => 'The champion of hide-and-seek',
    brave: () => 'Was not afraid of the hunter',
  },
  cs: {
    'best-poses': ({ count }) => cs.count(count, 'dokonalá póza', 'dokonalé pózy', 'dokonalých póz'),
    'longest-leap': ({ points }) => `Nejdelší skok celé hry: ${signed(points)}`,
    leap: ({ points }) => `Parádní skok: ${signed(points)}`,
    bets: ({ points }) => `Nejlepší nos na sázky: ${signed(points)}`,
    moose: () => 'Nejrychlejší los v lese',
    rabbit: () => 'Nejrychlejší zajíc v lese',
    finish: () => 'Nejlepší finiš',
    together: () => 'Los a zajíc, nerozluční kamarádi',
    tongue: () => 'Nejrozpustilejší jazyk v lese',
    variety: () => 'Nejnápaditější pózy',
    hiding: () => 'Nejlíp hraje na schovávanou',
    brave: () => 'Lovce se vůbec nebojí',
  },
});
