import { bilingual } from '../../shared/text/grammar.js';

export const PRINT_WORDS = bilingual({
  en: {
    printing: (cell: number): string =>
      `Print on A4 at 100%, on both sides, flipped on the short edge; or on one side, and glue each pair of pages back to back. A cell then measures ${cell} mm.`,
    tiles: 'Room tiles',
    tileBacks: 'Backs of the tiles',
    clients: 'Clients',
    clientBacks: 'Backs of the clients',
    doors: 'Door tokens',
    ruler: '50 mm',
    relative: 'relative',
    pieces: 'What stands in the rooms',
  },
  cs: {
    printing: (cell) =>
      `Tiskněte na A4 ve 100% velikosti, oboustranně podle kratší strany; nebo jednostranně a každé dvě strany slepte rubem k sobě. Pole pak měří ${cell} mm.`,
    tiles: 'Destičky místností',
    tileBacks: 'Ruby destiček',
    clients: 'Klienti',
    clientBacks: 'Ruby klientů',
    doors: 'Žetony dveří',
    ruler: '50 mm',
    relative: 'příbuzní',
    pieces: 'Co v místnostech stojí',
  },
});

export interface Section {
  readonly title: string;
  readonly points: readonly string[];
}

interface Summary {
  readonly title: string;
  readonly aim: string;
  readonly course: readonly Section[];
  /** What the house rules forbid follows this. */
  readonly legal: Section;
  readonly playedBy: (rules: string) => string;
  readonly scoring: string;
  readonly columns: readonly [first: string, full: string];
  /** The rulings on ties follow these. */
  readonly notes: Section;
  readonly referee: Section;
  readonly credit: string;
}

/** The rules on one page, for the printed set. */
export const RULES_SUMMARY = bilingual<Summary>({
  en: {
    title: 'The rules in short',
    aim: 'Two to six players each build a house for the same family. The most points win.',
    course: [
      {
        title: 'The first game',
        points: [
          'Draw a mother, a father and two relatives. Their cards stay face up.',
          'Each player takes a plot, hall side up. Put the grey tiles away and spread the rest face down.',
          'Take one tile in turn until everyone has 9 (8 with six players). Then all build at once, from the printed hall.',
        ],
      },
      {
        title: 'The full game',
        points: [
          'Study the family for 30 seconds. After that anyone may turn the cards over until the scoring.',
          'Plots lie blank side up, and all tiles face down. Take one in turn until everyone has 8, then discard any number face up.',
          'Take more in turn, face down or discarded, or pass for good. These you must keep.',
          'All build at once and lay door tokens. The last builder gets 30 seconds; doors may be moved even later.',
        ],
      },
    ],
    legal: {
      title: 'A legal house',
      points: [
        'Rooms lie on the grid, inside the plot, without overlapping. No window looks straight into a room.',
        'Doors join rooms that share a wall, and lead from the entrance to every room.',
        'Full game: no door goes on a window, a gate or the hatched strip of furniture. The entrance and every garage gate face the road, with no room in the way.',
        'An illegal house is rearranged before it scores.',
      ],
    },
    playedBy: (rules) => `This page holds the ${rules}.`,
    scoring: 'Points',
    columns: ['first', 'full'],
    notes: {
      title: 'Good to know',
      points: [
        'A combined room counts as both of its parts. Twin rooms and master bedrooms have 2 beds.',
        'A room with two or more doors is walk-through. The entrance is a door; a gate is not.',
        'Rooms are next to each other when they share a wall; corners do not count.',
        'The perimeter is every wall unit with no room behind it.',
      ],
    },
    referee: {
      title: 'Letting the referee score it',
      points: [
        'For each tile, note its code, the cell under its north-west corner, and the side to which its ▲ points.',
        'Enter them with "home build", or write them in a plan for "home check":',
      ],
    },
    credit:
      'Home Designers is a game by Petr Chval. These tiles, clients and plots are an unofficial set, not those of the box.',
  },
  cs: {
    title: 'Pravidla ve zkratce',
    aim: 'Dva až šest hráčů staví každý svůj dům pro tutéž rodinu. Vyhrává, kdo má nejvíc bodů.',
    course: [
      {
        title: 'První hra',
        points: [
          'Vylosujte matku, otce a dva příbuzné. Jejich karty zůstávají lícem nahoru.',
          'Každý si vezme parcelu halou nahoru. Šedé destičky dejte stranou, ostatní rozložte lícem dolů.',
          'Střídavě si berte po jedné, dokud nemá každý 9 (při šesti hráčích 8). Pak všichni naráz stavějí od předtištěné haly.',
        ],
      },
      {
        title: 'Plná hra',
        points: [
          'Rodinu si prohlížejte 30 sekund. Pak smí kdokoli karty otočit až do bodování.',
          'Parcely leží prázdnou stranou nahoru, všechny destičky lícem dolů. Berte si po jedné, dokud nemá každý 8, a pak jich libovolně mnoho odložte lícem nahoru.',
          'Střídavě dobírejte zakryté i odložené, nebo řekněte „pas“ a už nedobírejte. Dobrané odložit nelze.',
          'Všichni naráz stavějí a kladou žetony dveří. Na posledního se čeká 30 sekund; dveře lze přesouvat i potom.',
        ],
      },
    ],
    legal: {
      title: 'Dům podle pravidel',
      points: [
        'Místnosti leží v mřížce, uvnitř parcely a nepřekrývají se. Žádné okno nevede přímo do místnosti.',
        'Dveře spojují místnosti se společnou stěnou a vedou od vchodu do každé z nich.',
        'Plná hra: dveře nesmějí na okno, vjezd ani šrafovaný pruh vybavení. Vchod i každý vjezd míří k silnici a v cestě jim nestojí místnost.',
        'Dům, který pravidlům odporuje, se před bodováním přestaví.',
      ],
    },
    playedBy: (rules) => `Platí ${rules}.`,
    scoring: 'Body',
    columns: ['první', 'plná'],
    notes: {
      title: 'Dobré vědět',
      points: [
        'Spojená místnost platí za obě své části. Dvoulůžkový pokoj i manželská ložnice mají 2 postele.',
        'Místnost se dvěma a více dveřmi je průchozí. Vchod se za dveře počítá, vjezd ne.',
        'Vedle sebe jsou místnosti se společnou stěnou; roh nestačí.',
        'Obvod tvoří každý díl stěny, za kterým není místnost.',
      ],
    },
    referee: {
      title: 'Ať to spočítá rozhodčí',
      points: [
        'U každé destičky si poznamenejte kód, pole pod jejím severozápadním rohem a stranu, kam míří ▲.',
        'Zadejte je v „home build“, nebo je zapište do plánu pro „home check“:',
      ],
    },
    credit:
      'Autorem hry Home Designers je Petr Chval. Tyto destičky, klienti a parcely jsou neoficiální sada, ne obsah krabice.',
  },
});
