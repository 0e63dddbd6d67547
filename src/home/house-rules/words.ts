import { bilingual } from '../../shared/text/grammar.js';
import type { RulingKey } from '../rules/house-rules.js';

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

/** The question that each ruling settles, and how far the rulebook answers it. */
export const RULING_NOTES = bilingual<
  Readonly<Record<RulingKey, { readonly question: string; readonly rulebook: string }>>
>({
  en: {
    hall: {
      question: 'Must one come in by the hall?',
      rulebook: 'The rulebook gives points for an entrance hall, and does not say that the front door must be in it.',
    },
    wcDoor: {
      question: 'Does a house with no WC get the point for the WC door?',
      rulebook:
        'The rulebook gives the point when no WC opens into a kitchen, living room or bedroom, which is also true when there is none.',
    },
    wcAndBathroom: {
      question: 'Is a bathroom with WC enough for "WC and bathroom"?',
      rulebook:
        'The rulebook asks for a WC and a bathroom that are not walk-through, and leaves open whether one room may be both.',
    },
    entrance: {
      question: 'May the front door open into a bedroom, bathroom or WC?',
      rulebook: 'The rulebook asks that the entrance reach the road, and does not say which room it leads into.',
    },
    bedrooms: {
      question: 'May the only way to a room lead through a bedroom?',
      rulebook: 'The rulebook asks that doors lead to every room, by whatever way.',
    },
    windows: {
      question: "May a window stand right at the neighbour's fence?",
      rulebook:
        "The rulebook says that windows must face the plot, and explains that as not into a room. By that explanation the plot's edge is allowed.",
    },
    mostTie: {
      question: 'Who has "the most" of something in a tie?',
      rulebook: 'The rulebook does not settle a tie.',
    },
    perimeterTie: {
      question: 'When two houses share the smallest perimeter, is the next one second or third?',
      rulebook: 'The rulebook rewards the smallest and the second smallest perimeter, and does not settle a tie.',
    },
  },
  cs: {
    hall: {
      question: 'Musí se do domu vcházet halou?',
      rulebook: 'Návod dává body za vstupní halu a neříká, že v ní musí být vchod.',
    },
    wcDoor: {
      question: 'Dostane bod za dveře WC i dům, který WC nemá?',
      rulebook: 'Návod dává bod, když z WC nevedou dveře do kuchyně, obýváku, ložnice ani pokoje, což platí i bez WC.',
    },
    wcAndBathroom: {
      question: 'Stačí na „WC a koupelnu“ jediná koupelna s WC?',
      rulebook: 'Návod žádá neprůchozí WC a neprůchozí koupelnu a neříká, zda to smí být jedna místnost.',
    },
    entrance: {
      question: 'Smí vchod vést do ložnice či pokoje, koupelny nebo na WC?',
      rulebook: 'Návod žádá, aby vchod vedl k silnici, a neříká, ve které místnosti má být.',
    },
    bedrooms: {
      question: 'Smí jediná cesta do místnosti vést přes ložnici či pokoj?',
      rulebook: 'Návod žádá, aby se dalo dojít do každé místnosti, ať už kudykoli.',
    },
    windows: {
      question: 'Smí být okno přímo u sousedova plotu?',
      rulebook:
        'Návod říká, že okna musejí vést na parcelu, a vysvětluje to tak, že nesmějí vést do místnosti. Podle tohoto vysvětlení hranice parcely nevadí.',
    },
    mostTie: {
      question: 'Kdo má něčeho „nejvíc“, když mají dva stejně?',
      rulebook: 'Návod shodu neřeší.',
    },
    perimeterTie: {
      question: 'Když mají dva domy stejný nejmenší obvod, je další druhý, nebo třetí?',
      rulebook: 'Návod odměňuje nejmenší a druhý nejmenší obvod a shodu neřeší.',
    },
  },
});

export const RULES_PAGE = bilingual({
  en: {
    points: 'Points',
    usually: (points: string): string => `rulebook: ${points}`,
    only: (variant: string): string => `${variant} only`,
    presets: 'Presets',
    use: (rules: string): string =>
      `To play by these: --rules ${rules}\nTo change one, add it after a comma: ,mostTie=all or ,points.garage=3`,
  },
  cs: {
    points: 'Body',
    usually: (points) => `v návodu ${points}`,
    only: (variant) => `jen ${variant}`,
    presets: 'Předvolby',
    use: (rules) =>
      `Hra podle těchto pravidel: --rules ${rules}\nZměnu připište za čárku: ,mostTie=all nebo ,points.garage=3`,
  },
});
