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
