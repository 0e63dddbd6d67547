import { bilingual } from './grammar.js';

export const CSV_HELP = bilingual({
  en: {
    standings: 'a league of these games; with no file, of the automatic saves',
    roster: 'joins spellings of a name; a player a line: Žofie = Zofie, Žofka',
    from: 'count games from this day, month or year on',
    to: 'count games up to the end of this day, month or year',
    csv: 'print CSV',
    csvExcel: 'the same with a BOM and semicolons, for Czech Excel',
    csvTitles: "CSV with columns' titles in words, in place of ids",
    csvOutput: 'write CSV to this file',
    output: "write to this file: .csv, or with --standings also .html for the season's page",
  },
  cs: {
    standings: 'žebříček z těchto her; bez souborů z automaticky uložených',
    roster: 'soupiska, která spojí podoby jména; co řádek, to hráč: Žofie = Zofie, Žofka',
    from: 'počítá hry od tohoto dne, měsíce nebo roku',
    to: 'počítá hry do konce tohoto dne, měsíce nebo roku',
    csv: 'vypíše CSV',
    csvExcel: 'totéž s BOM a středníky, pro český Excel',
    csvTitles: 'CSV s názvy sloupců slovy místo kódů',
    csvOutput: 'zapíše CSV do tohoto souboru',
    output: 'zapíše výsledek do souboru: .csv, s volbou --standings také .html se stránkou sezóny',
  },
});
