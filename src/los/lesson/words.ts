import { bilingual } from '../../shared/text/grammar.js';

interface PageWords {
  readonly title: string;
  readonly text: string;
  /** One for each picture, of 18 letters at most where there are four. */
  readonly captions: readonly string[];
}

export const LESSON_WORDS = bilingual({
  en: {
    pages: [
      {
        title: 'Make antlers',
        text: 'Open your hand and put your thumb on your temple. Spread your fingers for a branched antler, or keep them together for a compact one. Point them up or down. Try all four!',
        captions: ['branched, up', 'compact, up', 'branched, down', 'compact, down'],
      },
      {
        title: 'Make ears',
        text: 'An ear is two fingers. Hold them straight, or bend them for a floppy ear. Put your hand on top of your head or at its side. Try all four!',
        captions: ['straight, on top', 'floppy, on top', 'straight, side', 'floppy, side'],
      },
      {
        title: 'Moose, rabbit or bush?',
        text: 'Any two antlers make you a moose, and any two ears a rabbit. Mix them up or forget a hand, and you are a bush: both your figures go one step back.',
        captions: ['a moose', 'a rabbit', 'oops, a bush'],
      },
      {
        title: 'The cards are a mirror',
        text: 'What a card shows on the left, you make with your left hand. Copy the cards with a plus, and avoid those with a minus. New cards keep covering the old ones, so keep changing!',
        captions: ['left hand: 3 forward', 'right hand: 2 back', 'any moose: 2 forward'],
      },
      {
        title: 'Bang! Freeze!',
        text: 'When the hunter comes, freeze. A moose pose moves your moose, and a rabbit pose your rabbit. Your slower figure decides who wins, so be both in turn. Here Bob leads.',
        captions: [],
      },
    ] as readonly PageWords[],
    sampleNames: ['Ann', 'Bob'],
    next: 'Next',
    tryRound: 'Try a slow round',
    skip: 'Skip the lesson',
    keysExplained: 'New to the game? Enter shows how it goes, and Esc skips the lesson.',
    advanced: {
      hands: 'Only the form counts: any branched antler, up or down.',
      doubler: 'Doubles the total of that animal, a negative one too.',
      tongue: 'Points for the tongue. It also swaps the animal: antlers make a rabbit, ears a moose.',
    },
    levels: { full: 'Shuffle them in and play the full game', basic: 'Stay with the basic game' },
  },
  cs: {
    pages: [
      {
        title: 'Uděláme parohy',
        text: 'Otevřete dlaň a palec přiložte ke spánku. Roztažené prsty jsou rozvětvený paroh, prsty u sebe kompaktní. Mohou mířit nahoru, nebo dolů. Zkuste všechny čtyři!',
        captions: ['rozvětvený nahoru', 'kompaktní nahoru', 'rozvětvený dolů', 'kompaktní dolů'],
      },
      {
        title: 'Uděláme ouška',
        text: 'Ouško jsou dva prsty, rovné nebo ohnuté. Ruku dejte na vrchol hlavy, nebo na její bok. Zkuste všechna čtyři!',
        captions: ['rovné na vrcholu', 'ohnuté na vrcholu', 'rovné na boku', 'ohnuté na boku'],
      },
      {
        title: 'Los, zajíc, nebo křoví?',
        text: 'S libovolnými dvěma parohy jste los, se dvěma oušky zajíc. Kdo je pomíchá nebo na jednu ruku zapomene, je křoví: obě jeho figurky o krok couvnou.',
        captions: ['los', 'zajíc', 'jejda, křoví'],
      },
      {
        title: 'Karty jsou zrcadlo',
        text: 'Co je na kartě vlevo, děláte levou rukou. Karty s plusem napodobte, těm s minusem se vyhněte. Nové karty zakrývají ty staré, tak pózu pořád měňte!',
        captions: ['levá ruka: o 3 vpřed', 'pravá ruka: o 2 zpět', 'každý los: o 2 vpřed'],
      },
      {
        title: 'Prásk! Ani hnout!',
        text: 'Když přijde lovec, ztuhněte. Póza losa posune vašeho losa, póza zajíce zajíce. O vítězi rozhoduje pomalejší figurka, tak zvířata střídejte. Tady vede Bára.',
        captions: [],
      },
    ],
    sampleNames: ['Adam', 'Bára'],
    next: 'Dál',
    tryRound: 'Zkusit pomalé kolo',
    skip: 'Přeskočit výuku',
    keysExplained: 'Hrajete poprvé? Enter ukáže, jak na to, Esc výuku přeskočí.',
    advanced: {
      hands: 'Záleží jen na tvaru: jakýkoli rozvětvený paroh, nahoru i dolů.',
      doubler: 'Zdvojnásobí součet toho zvířete, i záporný.',
      tongue: 'Body za jazyk. Ten také mění zvíře: s parohy je to zajíc, s oušky los.',
    },
    levels: { full: 'Přimíchat je a hrát plnou hru', basic: 'Zůstat u základní hry' },
  },
});
