import { bilingual } from '../../shared/text/grammar.js';

export const RULES_HELP = bilingual({
  en: {
    rules: {
      summary: 'explain the house rules, and what the rulebook says',
      details: 'It marks what is in force under the rules that you name; by default the literal ones.',
      examples: [
        'home rules',
        'home rules sensible,points.garage=3',
        'home rules saturday/ann.json',
        'home rules liveable --json > club.json',
      ],
    },
    which: 'as for --rules; a plan or a table gives its own',
    json: 'print every ruling and value, as a file for --rules',
    option: {
      choose: 'house rules: key=value pairs after commas, a JSON file or a preset',
      replace: "house rules in place of the files' own: key=value pairs after commas, a JSON file or a preset",
    },
  },
  cs: {
    rules: {
      summary: 'vysvětlí domácí pravidla a co k nim říká návod',
      details: 'Označí, co platí podle zadaných pravidel; bez zadání podle doslovných.',
      examples: [
        'home rules',
        'home rules sensible,points.garage=3',
        'home rules sobota/anna.json',
        'home rules liveable --json > klub.json',
      ],
    },
    which: 'jako u --rules; plán nebo stůl dodá svá vlastní',
    json: 'vypíše všechny výklady a body jako soubor pro --rules',
    option: {
      choose: 'domácí pravidla: dvojice klíč=hodnota oddělené čárkami, soubor JSON nebo předvolba',
      replace:
        'domácí pravidla místo těch v souborech: dvojice klíč=hodnota oddělené čárkami, soubor JSON nebo předvolba',
    },
  },
});
