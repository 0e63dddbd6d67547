import { bilingual } from './grammar.js';

export const CSV_HELP = bilingual({
  en: {
    csv: 'print CSV',
    csvExcel: 'the same with a BOM and semicolons, for Czech Excel',
    csvTitles: "CSV with columns' titles in words, in place of ids",
    csvOutput: 'write CSV to this file',
  },
  cs: {
    csv: 'vypíše CSV',
    csvExcel: 'totéž s BOM a středníky, pro český Excel',
    csvTitles: 'CSV s názvy sloupců slovy místo kódů',
    csvOutput: 'zapíše CSV do tohoto souboru',
  },
});
