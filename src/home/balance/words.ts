import { bilingual, cs, en } from '../../shared/text/grammar.js';
import type { DealError } from '../play/rulebook/setup.js';
import type { MeasureName, Part } from './measures.js';
import type { Finding } from './report.js';

type Findings = Readonly<Record<Finding['code'], (name: string, figure: string) => string>>;
type Parts = Readonly<Record<Part, { readonly title: string; readonly key: string }>>;

export const BALANCE_WORDS = bilingual({
  en: {
    heading: 'Is the set fair?',
    checked: (warnings: number): string =>
      warnings === 0 ? 'No piece has a fault.' : `${en.count(warnings, 'fault')} in the pieces:`,
    notes: 'Perhaps not typed yet:',
    cannotPlay: (problem: DealError): string =>
      `No games were played: the set has ${
        problem.code === 'too-few-tiles'
          ? `${en.count(problem.has, 'tile')} for this variant, and the bots need ${problem.needs}`
          : problem.code === 'no-plot'
            ? 'no plot for this variant'
            : 'too few clients for a mother, a father and two others'
      }.`,
    progress: (done: number, count: number): string => `Played ${done} of ${count}. Ctrl-C reports on these.`,
    facts: (games: number, isInterrupted: boolean, bots: number, variant: string, seed: string): string =>
      `${isInterrupted ? 'Stopped after ' : ''}${en.count(games, 'game')} of ${bots} bots · ${variant} · seed ${seed}`,
    outliers: 'What stands out',
    noOutliers: 'Nothing. No plot, seat, wish or tile is clearly out of balance.',
    moreOutliers: (count: number): string => `And ${count} more, marked in the tables.`,
    fewGames: 'So few games show only a gross imbalance. Play more with --games.',
    findings: {
      'strong-plot': (name, lead) =>
        `The plot ${name} is too strong: its player is at ${lead} points against the others.`,
      'weak-plot': (name, lead) => `The plot ${name} is too weak: its player is at ${lead} points against the others.`,
      'strong-seat': (name, lead) => `Being ${name} is an advantage: ${lead} points against the others.`,
      'weak-seat': (name, lead) => `Being ${name} is a handicap: ${lead} points against the others.`,
      'free-wish': (name, rate) =>
        `A wish comes free. ${name} is met by ${rate} of the houses that were not asked for it.`,
      'unmet-wish': (name, rate) => `A wish is out of reach. ${name} is met by ${rate} of all houses.`,
      'hard-wish': (name, rate) =>
        `A wish is too hard. ${name} is met by ${rate} of the houses that were asked for it.`,
      'idle-dislike': (name, rate) =>
        `A dislike hardly matters. ${name} is avoided by ${rate} of the houses by accident.`,
      'hard-dislike': (name, rate) => `A dislike is too hard. ${name} is avoided by ${rate} of the houses that try to.`,
      'strong-tile': (name, lead) =>
        `The tile ${name} is too strong: its holder is at ${lead} points against the others.`,
      'weak-tile': (name, lead) => `The tile ${name} is a burden: its holder is at ${lead} points against the others.`,
      'unbuilt-tile': (name, rate) => `The tile ${name} is hard to place: ${rate} of its holders build it.`,
    } satisfies Findings as Findings,
    against: (base: string): string => `Against ${base}, on the same seeds`,
    edits: { replaced: 'Replaced', added: 'Added', removed: 'Removed' },
    samePieces: 'The pieces are the same.',
    noChange: 'No figure has changed by more than chance.',
    change: (name: string, measure: string, moved: string, by: string, isClear: boolean): string =>
      `${name} – ${measure} ${moved}, a change of ${by}${isClear ? '' : ', which may be chance'}.`,
    everyHouse: 'Every house',
    seat: (seat: number): string => `${seat}${['st', 'nd', 'rd'][seat - 1] ?? 'th'} to draft`,
    parts: {
      houses: { title: 'Houses', key: 'The means. A hand that makes no legal house counts 0 points.' },
      plots: { title: 'Plots', key: 'The lead is in points, over the mean of the others at the table.' },
      seats: { title: 'Seats', key: 'Players who share a win have a part of it each.' },
      wishes: {
        title: 'Wishes',
        key: 'Met: of the houses built for this client. By accident: of those built for others.',
      },
      dislikes: {
        title: 'Dislikes',
        key: 'Avoided: of the houses built for this client. By accident: of those built for others.',
      },
      tiles: {
        title: 'Tiles',
        key: "Worth: its holder's lead in points, the plots aside. Drafted: of the games, those in which someone kept it. Built: of its holders.",
      },
    } satisfies Parts as Parts,
    measures: {
      total: 'points',
      hand: 'tiles in hand',
      lead: 'lead',
      wins: 'wins',
      met: 'met',
      metAtAll: 'met at all',
      avoided: 'avoided',
      byAccident: 'by accident',
      worth: 'worth',
      drafted: 'drafted',
      built: 'built',
    } satisfies Record<MeasureName, string>,
    method:
      'In brackets is the 95% interval. A figure stands out only if it is far off even after allowing for how many figures there are. Bots are not people: they forget no wish, and they leave alone those that the players judge.',
    footer: 'Played by the bots of game-night-referee, an unofficial referee.',
  },
  cs: {
    heading: 'Je sada vyvážená?',
    checked: (warnings) =>
      warnings === 0 ? 'Žádný díl nemá vadu.' : `${cs.count(warnings, 'vada', 'vady', 'vad')} v dílech sady:`,
    notes: 'Možná ještě není zapsáno:',
    cannotPlay: (problem) =>
      `Nehrála se žádná hra: sada ${
        problem.code === 'too-few-tiles'
          ? `má pro tuto variantu ${cs.count(problem.has, 'destičku', 'destičky', 'destiček')} a boti jich potřebují ${problem.needs}`
          : problem.code === 'no-plot'
            ? 'nemá parcelu pro tuto variantu'
            : 'nemá dost klientů na matku, otce a dva další'
      }.`,
    progress: (done, count) => `Odehráno ${done} z ${count}. Ctrl-C vyhodnotí odehrané.`,
    facts: (games, isInterrupted, bots, variant, seed) =>
      `${isInterrupted ? 'Přerušeno: ' : ''}${cs.count(games, 'hra', 'hry', 'her')} · ${cs.count(bots, 'bot', 'boti', 'botů')} · ${variant} · semínko ${seed}`,
    outliers: 'Co vybočuje',
    noOutliers: 'Nic. Žádná parcela, pořadí, přání ani destička zjevně nevybočuje.',
    moreOutliers: (count) => `Další (${count}) najdete vyznačené v tabulkách.`,
    fewGames: 'Tak málo her odhalí jen hrubou nevyváženost. Víc jich zadáte volbou --games.',
    findings: {
      'strong-plot': (name, lead) => `Parcela ${name} je příliš silná: její hráč má proti ostatním ${lead} bodu.`,
      'weak-plot': (name, lead) => `Parcela ${name} je příliš slabá: její hráč má proti ostatním ${lead} bodu.`,
      'strong-seat': (name, lead) => `Být ${name} je výhoda: ${lead} bodu proti ostatním.`,
      'weak-seat': (name, lead) => `Být ${name} je nevýhoda: ${lead} bodu proti ostatním.`,
      'free-wish': (name, rate) => `Přání je zadarmo. ${name} – splní ho ${rate} domů, po kterých ho nikdo nechtěl.`,
      'unmet-wish': (name, rate) => `Přání je nedosažitelné. ${name} – splní ho ${rate} všech domů.`,
      'hard-wish': (name, rate) => `Přání je příliš těžké. ${name} – splní ho ${rate} domů, které se o to snaží.`,
      'idle-dislike': (name, rate) => `Výhrada téměř nehraje roli. ${name} – náhodou se jí vyhne ${rate} domů.`,
      'hard-dislike': (name, rate) =>
        `Výhrada je příliš těžká. ${name} – vyhne se jí ${rate} domů, které se o to snaží.`,
      'strong-tile': (name, lead) => `Destička ${name} je příliš silná: její majitel má proti ostatním ${lead} bodu.`,
      'weak-tile': (name, lead) => `Destička ${name} je přítěž: její majitel má proti ostatním ${lead} bodu.`,
      'unbuilt-tile': (name, rate) => `Destička ${name} se těžko umisťuje: postaví ji ${rate} majitelů.`,
    },
    against: (base) => `Proti sadě ${base}, se stejnými semínky`,
    edits: { replaced: 'Nahrazeno', added: 'Přidáno', removed: 'Odebráno' },
    samePieces: 'Díly jsou stejné.',
    noChange: 'Žádný údaj se nezměnil víc, než by svedla náhoda.',
    change: (name, measure, moved, by, isClear) =>
      `${name} – ${measure} ${moved}, změna o ${by}${isClear ? '' : ', což může být náhoda'}.`,
    everyHouse: 'Všechny domy',
    seat: (seat) => `${seat}. na řadě`,
    parts: {
      houses: { title: 'Domy', key: 'Průměry. Kdo nemůže postavit dům podle pravidel, má 0 bodů.' },
      plots: { title: 'Parcely', key: 'Náskok je v bodech, před průměrem ostatních u stolu.' },
      seats: { title: 'Pořadí při výběru', key: 'O společnou výhru se hráči dělí.' },
      wishes: { title: 'Přání', key: 'Splněno: z domů stavěných pro tohoto klienta. Náhodou: z domů pro jiné.' },
      dislikes: {
        title: 'Co klientům vadí',
        key: 'Vyhne se: z domů stavěných pro tohoto klienta. Náhodou: z domů pro jiné.',
      },
      tiles: {
        title: 'Destičky',
        key: 'Přínos: náskok jejího majitele v bodech, bez vlivu parcel. Vybrána: podíl her, v nichž si ji někdo nechal. Postavena: podíl majitelů.',
      },
    },
    measures: {
      total: 'body',
      hand: 'destiček v ruce',
      lead: 'náskok',
      wins: 'výhry',
      met: 'splněno',
      metAtAll: 'splněno vůbec',
      avoided: 'vyhne se',
      byAccident: 'náhodou',
      worth: 'přínos',
      drafted: 'vybrána',
      built: 'postavena',
    },
    method:
      'V závorce je 95% interval spolehlivosti. Údaj vybočuje, jen když je daleko i s ohledem na to, kolik údajů se porovnává. Boti nejsou lidé: žádné přání nezapomenou a těch, o kterých rozhodují hráči, si nevšímají.',
    footer: 'Odehráli boti programu game-night-referee, neoficiálního rozhodčího.',
  },
});

export const BALANCE_HELP = bilingual({
  en: {
    command: {
      summary: 'check the pieces of a set, and measure how fair it is',
      details:
        'Names the pieces that cannot work, then lets bots play and reports each plot, seat, wish and tile. A set that extends another is compared with it. Ctrl-C reports on the games so far.',
      examples: [
        'home balance --set ours.json',
        'home balance --set ours.json --games 0',
        'home balance --rules sensible -o balance.html',
      ],
    },
    games: (usual: number): string =>
      `how many games; 0 only checks the pieces (default: ${usual}, shared by two compared sets)`,
    bots: (usual: number): string => `how many bots play each game (default: ${usual})`,
    variant: 'the game to play; by default the full one',
    seed: 'another seed plays other games',
    output: 'write the report as a page with charts',
  },
  cs: {
    command: {
      summary: 'zkontroluje díly sady a změří, jak je vyvážená',
      details:
        'Vypíše díly, které nemohou fungovat, pak nechá hrát boty a vyhodnotí každou parcelu, pořadí, přání a destičku. Sadu, která rozšiřuje jinou, s ní porovná. Ctrl-C vyhodnotí dosud odehrané hry.',
      examples: [
        'home balance --set nase.json',
        'home balance --set nase.json --games 0',
        'home balance --rules sensible -o vyvazenost.html',
      ],
    },
    games: (usual) => `počet her; 0 jen zkontroluje díly (výchozí: ${usual}, dvě porovnávané sady se o ně dělí)`,
    bots: (usual) => `kolik botů hraje každou hru (výchozí: ${usual})`,
    variant: 'kterou hru hrát; jinak plnou',
    seed: 's jiným semínkem se hrají jiné hry',
    output: 'zapíše zprávu jako stránku s grafy',
  },
});
