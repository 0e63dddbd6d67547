import { bilingual, cs, en } from '../../shared/text/grammar.js';

export const DRAFT_WORDS = bilingual({
  en: {
    pick: (number: number, of: number): string => `tile ${number} of ${of}`,
    plot: (size: string, road: string): string => `plot ${size}, road to the ${road}`,
    back: (colour: string): string => `${colour} back`,
    backs: {
      blue: 'bathrooms and WCs',
      purple: 'kitchens and living rooms',
      red: 'bedrooms',
      grey: 'halls, garages, special rooms, corridors',
    },
    discarded: 'Discarded, face up',
    pass: 'Pass',
    pileAdvice: (count: number): string => `Only the size and the back show; this pile has ${en.count(count, 'tile')}.`,
    salvageAdvice: 'What you take now cannot be discarded.',
    passAdvice: 'A pass is final: you take no more tiles.',
    discardAdvice: 'Discard any tiles, face up. Then you may take others, which you must keep.',
    /** `points` is the value of `unused` under the house rules. */
    unusedCost: (points: number): string =>
      points === 0
        ? 'Unused tiles cost nothing.'
        : `Each unused tile after the first costs ${en.count(-points, 'point')}.`,
    discards: (count: number): string => (count === 0 ? 'keep all' : `discard ${count}`),
    marked: 'discard',
    drawn: 'You drew:',
    area: (cells: number, of: number): string => `${en.count(cells, 'cell')} of the plot’s ${of}`,
    turns: {
      take: (name: string, tile: string): string => `${name}: ${tile}`,
      pass: (name: string): string => `${name} passes`,
    },
    yourPick: 'Your turn: choose a pile',
    yourLatePick: 'Your turn: take a tile, or pass',
    onlyBacks: 'A back tells only the size and the sort of room. What you take shows here, and only to you.',
    onlyBacksInOpen: 'A back tells only the size and the sort of room. Everyone sees what you take.',
    yourTiles: 'Your tiles',
    tilesAndPlot: 'All your tiles, and your plot',
    yourDiscards: 'Mark what you do not want',
    chooseAgain: 'Choose again',
    lastTurns: 'Last picks',
    keys: { hand: 'your tiles', mark: 'mark' },
  },
  cs: {
    pick: (number, of) => `destička ${number}/${of}`,
    plot: (size, road) => `parcela ${size}, silnice: ${road}`,
    back: (colour) => `${colour} rub`,
    backs: {
      blue: 'koupelny a WC',
      purple: 'kuchyně a obýváky',
      red: 'ložnice a pokoje',
      grey: 'haly, garáže, speciální místnosti, chodby',
    },
    discarded: 'Odložené, lícem nahoru',
    pass: 'Pas',
    pileAdvice: (count) =>
      `Vidět je jen rozměr a rub; tato hromádka má ${cs.count(count, 'destičku', 'destičky', 'destiček')}.`,
    salvageAdvice: 'Co si vezmete teď, už odložit nelze.',
    passAdvice: 'Pas je konečný: další destičky už si nevezmete.',
    discardAdvice: 'Odložte libovolné destičky lícem nahoru. Pak si smíte brát další, ty už vám zůstanou.',
    unusedCost: (points) =>
      points === 0
        ? 'Nepoužité destičky nic nestojí.'
        : `Každá nepoužitá destička kromě první stojí ${cs.count(-points, 'bod', 'body', 'bodů')}.`,
    discards: (count) => (count === 0 ? 'nechat všechny' : `odložit ${count}`),
    marked: 'odložit',
    drawn: 'Vaše nová destička:',
    area: (cells, of) => `${cs.count(cells, 'pole', 'pole', 'polí')}, parcela má ${of}`,
    turns: {
      take: (name, tile) => `${name}: ${tile}`,
      pass: (name) => `${name}: pas`,
    },
    yourPick: 'Jste na řadě: vyberte hromádku',
    yourLatePick: 'Jste na řadě: destička, nebo pas',
    onlyBacks: 'Rub prozradí jen rozměr a druh místnosti. Co si vezmete, uvidíte tady, a jen vy.',
    onlyBacksInOpen: 'Rub prozradí jen rozměr a druh místnosti. Co si vezmete, uvidí všichni.',
    yourTiles: 'Vaše destičky',
    tilesAndPlot: 'Všechny vaše destičky a parcela',
    yourDiscards: 'Označte destičky, které nechcete',
    chooseAgain: 'Vybrat znovu',
    lastTurns: 'Poslední tahy',
    keys: { hand: 'destičky', mark: 'označit' },
  },
});
