import { bilingual, cs, en } from '../../shared/text/grammar.js';

/** What a builder in a game is told before and after the building. */
export const TURN_WORDS = bilingual({
  en: {
    toEnter: (name: string): string =>
      `Enter ${name}’s house as it lies on the table: its plot, its tiles and its doors.`,
    toMend: 'Your house has to be put right before the scoring.',
    oneRoom: 'The time for building is over: the house may get one room.',
    timeLimit: (time: string): string => `You have ${time} to build.`,
    timeLeft: (time: string): string => `${time} left`,
    begin: 'Begin',
    startClock: 'Start the clock',
    hurried: 'The hourglass has been turned on you!',
    isDone: 'Is the house done?',
    isIllegal: 'The house is illegal, and would have to be mended later. Stop anyway?',
    inHand: (count: number): string => `${en.count(count, 'tile')} ${count === 1 ? 'stays' : 'stay'} in hand.`,
    checkDoors: 'Doors score too. Those shown are legal, but may not be the best.',
    checkDoorTokens: 'The doors are only a guess. Check that they are where your tokens lie.',
    leftOver: 'Tiles left in hand',
    yourHouseIsDone: 'Your house is done',
    notHandedIn: 'Your house has not reached the game yet',
  },
  cs: {
    toEnter: (name) => `${name}: zadejte dům tak, jak leží na stole – parcelu, destičky a dveře.`,
    toMend: 'Váš dům je třeba před bodováním opravit.',
    oneRoom: 'Čas na stavbu vypršel: dům smí dostat jen jednu místnost.',
    timeLimit: (time) => `Na stavbu máte ${time}.`,
    timeLeft: (time) => `zbývá ${time}`,
    begin: 'Začít',
    startClock: 'Spustit čas',
    hurried: 'Někdo otočil přesýpací hodiny!',
    isDone: 'Je dům hotový?',
    isIllegal: 'Dům odporuje pravidlům a bude třeba ho opravit. Přesto skončit?',
    inHand: (count) =>
      `V ruce ${cs.form(count, 'zůstane', 'zůstanou', 'zůstane')} ${cs.count(count, 'destička', 'destičky', 'destiček')}.`,
    checkDoors: 'Body závisejí i na dveřích. Ty nabídnuté jsou přípustné, ale nemusejí být nejlepší.',
    checkDoorTokens: 'Dveře jsou jen odhad. Zkontrolujte, že jsou tam, kde leží vaše žetony.',
    leftOver: 'Destičky zbylé v ruce',
    yourHouseIsDone: 'Váš dům je hotový',
    notHandedIn: 'Váš dům do hry ještě nedorazil',
  },
});

/** The terminal's advice on its keys. */
export const TURN_KEY_WORDS = bilingual({
  en: {
    toBuild: 'Build a house from your tiles. Esc says that it is done.',
    toFinish: 'Esc says that it is done.',
    realBox: 'With a real box, + describes a tile and = the plot. Tab lists those typed before.',
    doorsCount: 'The doors offered are legal, not the best for points. The key / moves them.',
    doorTokens: 'The doors are only a guess: move them to where the tokens lie, with the key /.',
    clockStarts: 'The clock starts when the editor opens.',
    whyIllegal: 'The key ? says why and how to mend it.',
  },
  cs: {
    toBuild: 'Postavte ze svých destiček dům. Až bude hotový, stiskněte Esc.',
    toFinish: 'Až bude hotový, stiskněte Esc.',
    realBox: 'Destičku ze skutečné krabice popíšete klávesou +, parcelu klávesou =. Dříve zadané nabídne Tab.',
    doorsCount: 'Nabídnuté dveře jsou přípustné, ale na body nehledí. Změní je klávesa /.',
    doorTokens: 'Dveře jsou jen odhad: klávesou / je přemístěte tam, kde leží žetony.',
    clockStarts: 'Čas běží od otevření editoru.',
    whyIllegal: 'Klávesa ? řekne proč a jak ho opravit.',
  },
});
