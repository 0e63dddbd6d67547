import type { Language } from '../../engine/language.js';
import { bilingual } from '../../shared/text/grammar.js';
import { itemTexts, roomName } from '../art/words.js';
import type { Tile } from '../rules/tile.js';

/** The builder in a browser. What it shares with the terminal's editor is in `EDITOR_WORDS`. */
export const BUILDER_WORDS = bilingual({
  en: {
    rooms: 'Rooms',
    start: 'Drag a tile onto the plot. Tap any tile to turn it.',
    startWithBox: 'Add your tiles one by one and drag them to where they lie on the table. A tap turns a tile.',
    justAdded: 'Drag it to where it lies on the table. A tap turns it.',
    tapThePlot: 'Drag it onto the plot, or tap where it goes.',
    tapAWall: 'Tap a wall to add or remove a door.',
    tapForEntrance: 'Tap an arrow to move the entrance.',
    held: 'Arrows move it, Space turns it, Enter drops it.',
    dropToTakeOff: 'Let go to take it off the plot',
    allBuilt: 'All your tiles are built. Drag a room here to take it back.',
    entranceInto: (room: string): string => `Entrance: ${room}`,
    automaticDoors: 'Place doors for me',
    turnTheGarage: 'Turn the garage until its gate faces the road.',
    yourHouse: 'Your house',
    howTo: 'How to build',
    gestures: [
      'Drag a tile to move it, and off the plot to take it back.',
      'Tap a tile to turn it.',
      'Doors appear by themselves. To choose your own, or the entrance, open Doors and tap a wall.',
      'A window must not look into another room.',
    ],
    keyboard:
      'With a keyboard: Tab chooses a tile, the arrows move it, Space turns it, Enter drops it and Delete takes it back.',
    keepBuilding: 'Keep building',
    backToDoors: 'Back to the doors',
    mendLater: 'Tap Done, and mend it afterwards.',
    box: {
      addTile: 'Add a tile',
      changePlot: 'Change the plot',
      otherTile: 'Describe another tile',
      otherPlot: 'Describe another plot',
      width: 'Width',
      depth: 'Depth',
      road: 'Road',
      hall: 'The printed hall',
      column: 'Column',
      row: 'Row',
      markWalls: 'Choose a mark, then tap the walls that have it.',
      markWindows: 'Tap the walls that have a window.',
      items: 'Items that wishes ask for',
      needsGate: 'Mark the garage’s gate, on one wall.',
      add: 'Add it',
      use: 'Use it',
      less: (what: string): string => `${what}: less`,
      more: (what: string): string => `${what}: more`,
    },
  },
  cs: {
    rooms: 'Místnosti',
    start: 'Přetáhněte destičku na parcelu. Klepnutím ji otočíte.',
    startWithBox: 'Přidávejte své destičky a přetahujte je tam, kde leží na stole. Klepnutím destičku otočíte.',
    justAdded: 'Přetáhněte ji tam, kde leží na stole. Klepnutím ji otočíte.',
    tapThePlot: 'Přetáhněte ji na parcelu, nebo klepněte, kam patří.',
    tapAWall: 'Klepnutím na stěnu přidáte či odeberete dveře.',
    tapForEntrance: 'Šipka přemístí vchod.',
    held: 'Šipky ji posunou, mezerník otočí, Enter položí.',
    dropToTakeOff: 'Puštěním ji z parcely odeberete',
    allBuilt: 'Všechny destičky stojí. Místnost vezmete zpět přetažením sem.',
    entranceInto: (room) => `Vchod: ${room}`,
    automaticDoors: 'Rozmístit dveře za mě',
    turnTheGarage: 'Otočte garáž vjezdem k silnici.',
    yourHouse: 'Váš dům',
    howTo: 'Jak stavět',
    gestures: [
      'Tažením destičku posunete; když ji odtáhnete z parcely, vezmete ji zpět.',
      'Klepnutím destičku otočíte.',
      'Dveře se doplňují samy. Chcete-li jiné dveře nebo vchod, zvolte Dveře a klepněte na stěnu.',
      'Okno nesmí vést do jiné místnosti.',
    ],
    keyboard: 'Na klávesnici: Tab destičku vybere, šipky posunou, mezerník otočí, Enter položí a Delete vezme zpět.',
    keepBuilding: 'Stavět dál',
    backToDoors: 'Zpět ke dveřím',
    mendLater: 'Zvolte Hotovo, opravíte to potom.',
    box: {
      addTile: 'Přidat destičku',
      changePlot: 'Změnit parcelu',
      otherTile: 'Popsat jinou destičku',
      otherPlot: 'Popsat jinou parcelu',
      width: 'Šířka',
      depth: 'Hloubka',
      road: 'Silnice',
      hall: 'Předtištěná hala',
      column: 'Sloupec',
      row: 'Řádek',
      markWalls: 'Vyberte značku a klepněte na stěny, které ji mají.',
      markWindows: 'Klepněte na stěny, které mají okno.',
      items: 'Předměty, o které jde v požadavcích',
      needsGate: 'Vyznačte vjezd do garáže, a to na jedné stěně.',
      add: 'Přidat',
      use: 'Použít',
      less: (what) => `${what}: méně`,
      more: (what) => `${what}: více`,
    },
  },
});

/** "Living room 4×3 (LIV-1): TV, 2× plant". */
export function tileSummary(tile: Tile, lang: Language): string {
  const items = itemTexts(tile, lang).join(', ');
  return `${roomName(tile, lang)} ${tile.width}×${tile.depth}${tile.code ? ` (${tile.code})` : ''}${items && `: ${items}`}`;
}
