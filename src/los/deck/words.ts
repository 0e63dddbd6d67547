import { bilingual, cs, en } from '../../shared/text/grammar.js';

export const DECK_WORDS = bilingual({
  en: {
    ours: 'standard-1, our own deck',
    counts: (all: number, basic: number, hunters: number): string =>
      `${en.count(all, 'card')}: ${basic} basic and ${all - basic} advanced, ${en.count(hunters, 'hunter')} among them.`,
    rounds: (piles: number, level: string, median: number): string =>
      `The median round on ${piles} piles, ${level}: ${median} cards.`,
    shares: (moose: string, left: string, tongue: string | undefined): string =>
      `The best pose is a moose in ${moose} of rounds${tongue ? ` and has the tongue out in ${tongue}` : ''}. The left hand matters more than the right in ${left}.`,
    method: (rounds: number): string => `The shares are of ${rounds} dealt rounds, with 95% intervals in brackets.`,
    leans: {
      moose: (share: string): string =>
        `the deck leans to the moose, which is best in ${share} of rounds.\nAdd cards that reward the rabbit, or take out some for the moose.`,
      rabbit: (share: string): string =>
        `the deck leans to the rabbit, which is best in ${share} of rounds.\nAdd cards that reward the moose, or take out some for the rabbit.`,
      left: (share: string): string =>
        `the deck leans to the left hand, which matters more in ${share} of rounds.\nAdd the mirror images of its cards.`,
      right: (share: string): string =>
        `the deck leans to the right hand, which matters more in ${share} of rounds.\nAdd the mirror images of its cards.`,
      tongue: (share: string): string =>
        `the tongue is best out in ${share} of rounds.\nAdd cards that punish it, or take out some that reward it.`,
      'no-tongue': (share: string): string =>
        `the tongue is best kept in, in ${share} of rounds.\nAdd cards that reward it, or take out some that punish it.`,
    },
    pose: (pose: string, share: string, poses: number): string =>
      `${pose}, one of ${poses} poses, is the best in ${share} of rounds.\nTake out some cards that reward it, or add some for other shapes.`,
    warning: (level: string, sentence: string): string => `Warning (${level}): ${sentence}`,
  },
  cs: {
    ours: 'standard-1, náš vlastní balíček',
    counts: (all, basic, hunters) =>
      `${cs.count(all, 'karta', 'karty', 'karet')}: základní ${basic}, pokročilé ${all - basic}; mezi nimi ${cs.count(hunters, 'lovec', 'lovci', 'lovců')}.`,
    rounds: (piles, level, median) => `Medián délky kola na ${piles} hromádkách, ${level}: ${median} karet.`,
    shares: (moose, left, tongue) =>
      `Nejlepší pózou je los v ${moose} kol${tongue ? `, s vyplazeným jazykem je v ${tongue}` : ''}. Na levé ruce záleží víc než na pravé v ${left}.`,
    method: (rounds) => `Podíly jsou z ${rounds} rozdaných kol, v závorce je 95% interval spolehlivosti.`,
    leans: {
      moose: (share) =>
        `balíček nadržuje losovi, který je nejlepší v ${share} kol.\nPřidejte karty, které odměňují zajíce, nebo uberte ty pro losa.`,
      rabbit: (share) =>
        `balíček nadržuje zajícovi, který je nejlepší v ${share} kol.\nPřidejte karty, které odměňují losa, nebo uberte ty pro zajíce.`,
      left: (share) => `na levé ruce záleží víc v ${share} kol.\nPřidejte k jejím kartám zrcadlové.`,
      right: (share) => `na pravé ruce záleží víc v ${share} kol.\nPřidejte k jejím kartám zrcadlové.`,
      tongue: (share) =>
        `jazyk se vyplatí vypláznout v ${share} kol.\nPřidejte karty, které ho trestají, nebo uberte ty, které ho odměňují.`,
      'no-tongue': (share) =>
        `jazyk se vyplatí schovat v ${share} kol.\nPřidejte karty, které ho odměňují, nebo uberte ty, které ho trestají.`,
    },
    pose: (pose, share, poses) =>
      `${pose}, jedna z ${poses} póz, je nejlepší v ${share} kol.\nUberte karty, které ji odměňují, nebo přidejte karty pro jiné tvary.`,
    warning: (level, sentence) => `Pozor (${level}): ${sentence}`,
  },
});
