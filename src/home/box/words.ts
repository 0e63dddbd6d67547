import type { Language } from '../../engine/language.js';
import { bilingual } from '../../shared/text/grammar.js';
import { cellName, sizeText } from '../formats/notation.js';
import { SIDE_NAMES } from '../rules/names.words.js';
import type { Plot, Variant } from '../rules/plan.js';

/** Describing a tile or a plot: the terminal's questions, then the phone's forms. */
export const BOX_WORDS = bilingual({
  en: {
    questions: {
      kind: 'Kind:',
      size: 'Size:',
      windows: 'Windows:',
      furniture: 'Furniture:',
      gate: 'Gate:',
      items: 'Items:',
      code: 'Code:',
      plot: 'Plot:',
    },
    advice: {
      kind: 'Describe the tile as it lies. Type to narrow the list.',
      size: 'Width and depth in cells: 4x3, or just 43.',
      windows: 'Walls n, e, s, w, whole or by units from the west or north: n2-3 e. Enter if there are none.',
      furniture: 'Where a door would cover something: w s1-2. Enter if nowhere.',
      gate: 'One wall or stretch: s, or s1-2.',
      items: 'Those that wishes ask for: tv, plant 2. Enter if there are none.',
      code: 'The one printed on the tile, which a wish may name. Enter if there is none.',
    },
    plotAdvice: {
      full: 'A code such as PLOT-1, or a size up to 26x26 and the road’s side: 10x8 south.',
      first: 'A code such as PLOT-1, or a size up to 26x26, the road’s side and the printed hall: 10x8 south 2x2 E7.',
    } satisfies Record<Variant, string>,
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
    otherItem: 'Another item',
    addItem: 'Add',
    kindAndCode: 'Kind and code',
    code: 'Its code, if a wish names it',
    yourTiles: 'Correct a tile',
    correct: 'Correct its description',
    keep: 'It is left over',
    build: 'Put it on the plot',
    remove: 'Take it away',
    add: 'Add it',
    use: 'Use it',
    less: (what: string): string => `${what}: less`,
    more: (what: string): string => `${what}: more`,
  },
  cs: {
    questions: {
      kind: 'Druh:',
      size: 'Rozměr:',
      windows: 'Okna:',
      furniture: 'Vybavení:',
      gate: 'Vjezd:',
      items: 'Předměty:',
      code: 'Kód:',
      plot: 'Parcela:',
    },
    advice: {
      kind: 'Popište destičku tak, jak leží. Psaním seznam zúžíte.',
      size: 'Šířka a hloubka v polích: 4x3, nebo jen 43.',
      windows: 'Stěny s, v, j, z, celé nebo po dílcích od západu či severu: s2-3 v. Žádná okna: Enter.',
      furniture: 'Kde by dveře něco zakryly: z j1-2. Nikde: Enter.',
      gate: 'Jedna stěna nebo úsek: j, nebo j1-2.',
      items: 'Ty, o které jde v požadavcích: televize, rostlina 2. Žádné: Enter.',
      code: 'Ten, který je na destičce vytištěný; může o něj jít v požadavku. Žádný: Enter.',
    },
    plotAdvice: {
      full: 'Kód jako PLOT-1, nebo rozměr do 26x26 a strana silnice: 10x8 jih.',
      first: 'Kód jako PLOT-1, nebo rozměr do 26x26, strana silnice a předtištěná hala: 10x8 jih 2x2 E7.',
    },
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
    otherItem: 'Jiný předmět',
    addItem: 'Doplnit',
    kindAndCode: 'Druh a kód',
    code: 'Kód, pokud ho uvádí některý požadavek',
    yourTiles: 'Opravit destičku',
    correct: 'Opravit její popis',
    keep: 'Zbyla v ruce',
    build: 'Položit na parcelu',
    remove: 'Odebrat',
    add: 'Přidat',
    use: 'Použít',
    less: (what) => `${what}: méně`,
    more: (what) => `${what}: více`,
  },
});

/** "MYP-1 10x8 south E7", where the cell is the printed hall's. */
export function plotRow(plot: Plot, lang: Language): string {
  return [plot.code, sizeText(plot), SIDE_NAMES[lang][plot.road], plot.hall && cellName(plot.hall)]
    .filter(Boolean)
    .join(' ');
}
