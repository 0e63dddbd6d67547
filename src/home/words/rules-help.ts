import { bilingual } from '../../common/words/catalogue.js';

export const RULES_HELP = bilingual({
  en: {
    option: {
      choose: 'house rules: key=value pairs after commas, a JSON file or a preset',
      replace: "house rules in place of the files' own: key=value pairs after commas, a JSON file or a preset",
    },
  },
  cs: {
    option: {
      choose: 'domácí pravidla: dvojice klíč=hodnota oddělené čárkami, soubor JSON nebo předvolba',
      replace:
        'domácí pravidla místo těch v souborech: dvojice klíč=hodnota oddělené čárkami, soubor JSON nebo předvolba',
    },
  },
});
