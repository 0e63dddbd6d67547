import { bilingual } from '../shared/text/grammar.js';

const CARDS = '--cards "RABBIT:x2 MOOSE:-2 BU/_:+3 _/xD:+2 ST/_:+1 HUNTER"';

const EXAMPLES = {
  los: ['los deal', 'los score Ann=BU/CD Bob=stfs', 'los play Ann Bob Cyd'],
  deal: ['los deal', 'los deal --variant basic --piles 4 --pace 4', 'los deal --poem poem.txt --deck deck.txt --speak'],
  score: ['los score Ann=BU/CD+T Bob=stfs', `los score ${CARDS} bucdt`],
  best: ['los best', `los best ${CARDS}`],
  replay: [
    'los replay game.json',
    'los replay --json games/',
    'los replay --csv games/',
    'los replay --standings',
    'los replay --standings games/ -o season.html',
  ],
  play: [
    'los play Ann Bob Cyd',
    'los play --variant first --piles 4 --speak',
    'los play --box Ann Bob Cyd',
    'los play --phones',
    'los play --resume',
  ],
  practice: ['los practice', 'los practice --variant basic --piles 4'],
  codes: ['los codes'],
  deck: ['los deck > deck.txt', 'los deck deck.txt'],
};

const CZECH_CARDS = '--cards "ZAJÍC:x2 LOS:-2 RN/_:+3 _/xD:+2 RV/_:+1 LOVEC"';

const CZECH_EXAMPLES = {
  los: ['los deal', 'los score Anna=RN/KD Bob=rvob', 'los play Anna Bob Cyril'],
  score: ['los score Anna=RN/KD+J Bob=rvob', `los score ${CZECH_CARDS} rnkdj`],
  best: ['los best', `los best ${CZECH_CARDS}`],
};

export const HELP = bilingual({
  en: {
    los: {
      summary: 'An unofficial referee for the party game Já jsem los (Bunny Bunny Moose Moose).',
      headings: { deal: 'One round:', play: 'Playing:', replay: 'Records and decks:', verify: 'Tools:' },
      examples: EXAMPLES.los,
    },
    play: {
      summary: 'referee a whole game, from the first bet to the winner',
      details: 'Every step is saved, and --resume goes on where the game stood.',
      examples: EXAMPLES.play,
    },
    practice: {
      summary: 'practise alone: find the best pose before the hunter comes',
      details: 'Every best pose in a row makes the poem faster, and your longest streak is kept.',
      examples: EXAMPLES.practice,
    },
    deal: {
      summary: 'narrate one round: the poem and the cards, until the hunter',
      details: 'Space pauses. Afterwards los score and los best use the cards that were left on the table.',
      examples: EXAMPLES.deal,
    },
    score: {
      summary: 'score poses, card by card',
      details: 'A pose is the left and the right hand, with +T for the tongue: BU/CD+T, or bucdt. See los codes.',
      examples: EXAMPLES.score,
    },
    best: { summary: 'show the score of every pose', examples: EXAMPLES.best },
    replay: { summary: 'score game records: bets, trail, catch-up and ranking', examples: EXAMPLES.replay },
    codes: { summary: 'show the codes of poses and cards, with pictures', examples: EXAMPLES.codes },
    deck: { summary: 'list our deck in the form that --deck reads, or check your own', examples: EXAMPLES.deck },
  },
  cs: {
    los: {
      summary: 'Neoficiální rozhodčí pro párty hru Já jsem los.',
      headings: { deal: 'Jedno kolo:', play: 'Hraní:', replay: 'Záznamy a balíčky:', verify: 'Nástroje:' },
      examples: CZECH_EXAMPLES.los,
    },
    play: {
      summary: 'řídí celou hru od první sázky po vítěze',
      details: 'Každý krok se ukládá a --resume pokračuje tam, kde hra skončila.',
      examples: EXAMPLES.play,
    },
    practice: {
      summary: 'trénink pro jednoho: najděte nejlepší pózu, než přijde lovec',
      details: 'S každou nejlepší pózou v řadě básnička zrychlí. Nejdelší série se ukládá.',
      examples: EXAMPLES.practice,
    },
    deal: {
      summary: 'odvypráví jedno kolo: básničku a karty až po lovce',
      details: 'Mezerník dělá pauzu. Příkazy los score a los best pak použijí karty, které zůstaly na stole.',
      examples: EXAMPLES.deal,
    },
    score: {
      summary: 'oboduje pózy, kartu po kartě',
      details: 'Póza je levá a pravá ruka, s +J pro jazyk: RN/KD+J nebo rnkdj. Viz los codes.',
      examples: CZECH_EXAMPLES.score,
    },
    best: { summary: 'ukáže body za každou pózu', examples: CZECH_EXAMPLES.best },
    replay: { summary: 'oboduje záznamy her: sázky, cestičku, dohánění a pořadí', examples: EXAMPLES.replay },
    codes: { summary: 'ukáže kódy póz a karet s obrázky', examples: EXAMPLES.codes },
    deck: { summary: 'vypíše náš balíček v podobě pro --deck, nebo zkontroluje váš', examples: EXAMPLES.deck },
  },
});

export const OPTION_HELP = bilingual({
  en: {
    poses: 'NAME=POSE or just POSE; without any they are read from a pipe or asked for',
    cards: 'the top cards of the piles; by default those of the last deal',
    scoreLevel: 'basic drops the tongue; by default that of the last deal, or full',
    mirror: "type poses and cards as the narrator sees them, with the players' sides swapped",
    level: 'the basic cards, or by default all of them',
    variant: 'full by default; first offers a lesson, starts basic and turns full at half-time',
    piles: 'piles, and lines of the poem; 6 by default',
    pace: 'seconds a line; 2.5 by default',
    deck: 'your own deck: a card on each line',
    poem: 'your own poem: a line of verse on each line',
    speak: 'read the poem aloud',
    deckFile: 'a deck to check; by default ours is listed',
    names: 'the players in narrating order, each to the right of the last',
    box: 'deal the cards of your own box and type the tops of the piles',
    noNarrator: 'house rule: everyone poses and nobody bets',
    turns: 'how often each player narrates; 2 by default',
  },
  cs: {
    poses: 'JMÉNO=PÓZA nebo jen PÓZA; když chybějí, čtou se z roury nebo se na ně program zeptá',
    cards: 'vrchní karty hromádek; jinak karty z posledního rozdání',
    scoreLevel: 'basic nepočítá jazyk; jinak podle posledního rozdání, nebo full',
    mirror: 'pózy a karty se zadávají z pohledu vypravěče, s prohozenými stranami',
    level: 'jen základní karty, jinak všechny',
    variant: 'výchozí je full; first nabídne výuku, začíná jako basic a v poločase přejde na full',
    piles: 'počet hromádek a veršů; výchozí je 6',
    pace: 'sekundy na verš; výchozí je 2,5',
    deck: 'vlastní balíček: na každém řádku karta',
    poem: 'vlastní básnička: na každém řádku verš',
    speak: 'čte básničku nahlas',
    deckFile: 'balíček ke kontrole; jinak se vypíše náš',
    names: 'jména v pořadí vyprávění, každé další sedí po pravici předchozího',
    box: 'karty vykládáte z vlastní krabice a zadáváte vrchní karty hromádek',
    noNarrator: 'domácí pravidlo: pózují všichni a nikdo nesází',
    turns: 'kolikrát každý vypráví; výchozí je 2',
  },
});
