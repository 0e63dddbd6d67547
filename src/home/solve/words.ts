import type { Bilingual } from '../../engine/language.js';
import { bilingual, cs, en, type Sentences } from '../../shared/text/grammar.js';
import type { GraveCode } from '../solver/flaws.js';
import type { Obstacle } from '../solver/solve.js';

const czechPoints = (points: number): string => cs.count(points, 'bod', 'body', 'bodů');

export const SOLVE_WORDS = bilingual({
  en: {
    help: {
      summary: "find the best house from a plan's tiles",
      details:
        'Takes the built tiles and those listed under "unused", and chooses which to build, where, and with which doors. It says whether the result is proven to be the best. Ctrl-C stops it with the best house so far.',
      examples: ['home solve ann.json', 'home solve table.json --player Ann -o best.json', 'home solve --time 1 club/'],
    },
    player: "whose house to rebuild at a table; the rivals' houses stay as built",
    time: 'the most seconds to spend on each house',
    output: 'save the best house as a plan; - prints only the plan',
    oneOutput: '-o saves one house, and these files hold several.\nName one plan, or one table and --player.',
    playerNeeded: (players: readonly string[]): string =>
      `This is a table, so it has several houses.\nChoose one with --player: ${en.or(players.map(en.quoted))}.`,
    unknownPlayer: (typed: string, players: readonly string[]): string =>
      `No house here belongs to ${en.quoted(typed)}.\nGive --player ${en.or(players.map(en.quoted))}.`,
    sharedName: (typed: string): string =>
      `Several houses here belong to ${en.quoted(typed)}.\nGive each a "player" of its own.`,
    illegalRivals: (players: readonly string[]): string =>
      `The table cannot be scored until ${en.and(players)} ${players.length === 1 ? 'rearranges' : 'rearrange'}, so this house is solved on its own, without the lines that compare houses.`,
    unnamedTiles: (count: number): string =>
      `The plan only counts ${en.count(count, 'unused tile')}, which cannot be built. List ${count === 1 ? 'it' : 'them'} under "unused" to have ${count === 1 ? 'it' : 'them'} tried.`,
    tooManyTiles: (most: number): string => `Only ${most} of the tiles are tried, the smallest of each kind.`,
    progress: (seconds: string, total: number | undefined, bound: number): string =>
      `${seconds} s · best ${total ?? '–'} · at most ${bound} · Ctrl-C stops`,
    tidying: (seconds: string, total: number): string => `${seconds} s · best ${total}, proven · polishing the house`,
    asBuilt: 'As built',
    best: 'The best house',
    bestSoFar: 'The best found',
    score: (points: number, perimeter: number): string => `${en.count(points, 'point')}, perimeter ${perimeter}`,
    illegal: 'illegal',
    columns: { built: 'built', best: 'best', file: 'file', player: 'player', bound: 'at most' },
    proven: (points: number): string => `Proven: no house from these tiles scores more than ${points}.`,
    unproven: (bound: number): string => `Not proven: a better house may exist, but none scores more than ${bound}.`,
    smallest: (perimeter: number): string => `None of those that score as much has a perimeter below ${perimeter}.`,
    flaws: 'A family would not like this:',
    flawsForPoints: 'To gain its points, the best house does what a family would not like:',
    moreTime: 'A longer --time may settle it.',
    gain: (points: number): string => `Rebuilding gains ${en.count(points, 'point')}.`,
    noGain: 'The house as built scores just as much.',
    leftOver: (ids: readonly string[]): string => `Left over: ${ids.join(', ')}.`,
    verdictsKept: "The players' own verdicts on wishes are carried over as they are.",
    timedOut: 'The search stopped before it found any legal house.\nGive it a longer --time.',
    impossible: 'No legal house can be built from these tiles.',
    states: { proven: 'proven', unproven: 'not proven', impossible: 'no legal house', 'timed-out': 'out of time' },
    saved: (file: string): string => `Saved to ${file}.`,
  },
  cs: {
    help: {
      summary: 'najde nejlepší dům z destiček jednoho plánu',
      details:
        'Vezme postavené destičky i ty vyjmenované v „unused“ a vybere, které postavit, kam a s jakými dveřmi. Řekne, zda je výsledek prokazatelně nejlepší. Ctrl-C hledání ukončí a ukáže dosud nejlepší dům.',
      examples: [
        'home solve anna.json',
        'home solve stul.json --player Anna -o nejlepsi.json',
        'home solve --time 1 klub/',
      ],
    },
    player: 'čí dům u stolu přestavět; domy soupeřů zůstanou, jak jsou',
    time: 'kolik sekund nejvýše věnovat každému domu',
    output: 'uloží nejlepší dům jako plán; - vypíše jen plán',
    oneOutput:
      '-o ukládá jeden dům, ale v těchto souborech je jich víc.\nZadejte jeden plán, nebo jeden stůl a --player.',
    playerNeeded: (players) =>
      `Soubor obsahuje celý stůl, tedy několik domů.\nVyberte jeden volbou --player: ${cs.or(players.map(cs.quoted))}.`,
    unknownPlayer: (typed, players) =>
      `U žádného domu tu není jméno ${cs.quoted(typed)}.\nZadejte --player ${cs.or(players.map(cs.quoted))}.`,
    sharedName: (typed) => `Jméno ${cs.quoted(typed)} je tu u několika domů.\nDejte každému jiné „player“.`,
    illegalRivals: (players) =>
      `Stůl nelze obodovat, nejdřív musí přestavět ${cs.and(players)}. Dům se proto řeší samostatně, bez řádků, které domy porovnávají.`,
    unnamedTiles: (count) =>
      `U nepoužitých destiček uvádí plán jen počet (${count}), takže je nelze postavit. Mají-li se vyzkoušet, vyjmenujte je v „unused“.`,
    tooManyTiles: (most) => `Zkouší se jen ${most} destiček, od každého druhu ty nejmenší.`,
    progress: (seconds, total, bound) =>
      `${seconds.replace('.', ',')} s · zatím ${total ?? '–'} · nejvýše ${bound} · Ctrl-C ukončí`,
    tidying: (seconds, total) => `${seconds.replace('.', ',')} s · ${total}, dokázáno · dům se dolaďuje`,
    asBuilt: 'Postavený dům',
    best: 'Nejlepší dům',
    bestSoFar: 'Nejlepší nalezený',
    score: (points, perimeter) => `${czechPoints(points)}, obvod ${perimeter}`,
    illegal: 'odporuje pravidlům',
    columns: { built: 'teď', best: 'nejlépe', file: 'soubor', player: 'hráč', bound: 'nejvýše' },
    proven: (points) => `Dokázáno: žádný dům z těchto destiček nezíská víc než ${czechPoints(points)}.`,
    unproven: (bound) => `Nedokázáno: lepší dům možná existuje, žádný však nezíská víc než ${czechPoints(bound)}.`,
    smallest: (perimeter) => `Žádný dům se stejným počtem bodů nemá obvod menší než ${perimeter}.`,
    flaws: 'Tohle by se rodině nelíbilo:',
    flawsForPoints: 'Kvůli bodům má nejlepší dům i to, co by se rodině nelíbilo:',
    moreTime: 'Delší --time to může rozhodnout.',
    gain: (points) => `Přestavba přidá ${czechPoints(points)}.`,
    noGain: 'Postavený dům má stejně bodů.',
    leftOver: (ids) => `Zbývá v ruce: ${ids.join(', ')}.`,
    verdictsKept: 'Co o požadavcích rozhodli sami hráči, přebírá se beze změny.',
    timedOut: 'Hledání skončilo dřív, než se našel dům podle pravidel.\nZadejte delší --time.',
    impossible: 'Z těchto destiček nelze postavit žádný dům podle pravidel.',
    states: {
      proven: 'dokázáno',
      unproven: 'nedokázáno',
      impossible: 'dům nelze postavit',
      'timed-out': 'vypršel čas',
    },
    saved: (file) => `Uloženo do ${file}.`,
  },
});

interface FlawWords {
  readonly what: (room: string) => string;
  readonly remedy: (rule: string) => string;
}

const forbids = (rule: string): string => `A house rule forbids that: --rules ${rule}.`;
const forbidsInCzech = (rule: string): string => `Zakazuje to domácí pravidlo: --rules ${rule}.`;

export const FLAWS: Bilingual<Readonly<Record<GraveCode, FlawWords>>> = {
  en: {
    'hall-bypassed': {
      what: (room) => `It has a hall, but the front door leads into ${en.quoted(room)}.`,
      remedy: (rule) => `With --rules ${rule} such a hall scores nothing.`,
    },
    'private-entrance': {
      what: (room) => `Visitors walk straight into a private room, ${en.quoted(room)}.`,
      remedy: forbids,
    },
    'day-room-hidden': { what: (room) => `Every way to ${en.quoted(room)} leads through a bedroom.`, remedy: forbids },
    'wc-hidden': { what: () => 'Guests cannot reach a WC except through a bedroom.', remedy: forbids },
  },
  cs: {
    'hall-bypassed': {
      what: (room) => `Dům má halu, ale vchod vede do místnosti ${cs.quoted(room)}.`,
      remedy: (rule) => `S volbou --rules ${rule} taková hala neboduje.`,
    },
    'private-entrance': {
      what: (room) => `Návštěva vejde rovnou do soukromé místnosti ${cs.quoted(room)}.`,
      remedy: forbidsInCzech,
    },
    'day-room-hidden': {
      what: (room) => `Do místnosti ${cs.quoted(room)} se dá dojít jen přes ložnici či pokoj.`,
      remedy: forbidsInCzech,
    },
    'wc-hidden': { what: () => 'Hosté se na WC dostanou jen přes ložnici či pokoj.', remedy: forbidsInCzech },
  },
};

/** A broken rule is told in the words of `home check`. */
export const OBSTACLES: Bilingual<Sentences<Exclude<Obstacle, { code: 'broken-rule' }>>> = {
  en: {
    'no-tiles': () => 'The plan names no tile. List them under "rooms" or "unused".',
    'only-grey-tiles': () => 'All of them are grey, and the first game allows no grey tile.',
    'nothing-fits': () => 'None of them fits on the plot (a garage only counts with its gate to the road).',
    'no-way-in': () => 'None of those that fit on the plot can turn a free wall unit to the road for the entrance.',
    'only-private-rooms': () =>
      'Only a bedroom, bathroom or WC could be the entrance, and the rule entrance=day-room forbids that.',
    'no-room-by-hall': () => 'None of them fits beside the printed hall without blocking a window.',
  },
  cs: {
    'no-tiles': () => 'Plán žádnou destičku nejmenuje. Uveďte je v „rooms“ nebo „unused“.',
    'only-grey-tiles': () => 'Všechny jsou šedé a první hra šedé destičky nedovoluje.',
    'nothing-fits': () => 'Žádná se nevejde na parcelu (garáž se počítá jen s vjezdem k silnici).',
    'no-way-in': () => 'Žádnou z těch, které se na parcelu vejdou, nelze natočit k silnici volným místem pro vchod.',
    'only-private-rooms': () =>
      'Vchod by mohl vést jen do ložnice či pokoje, koupelny nebo na WC, a to pravidlo entrance=day-room zakazuje.',
    'no-room-by-hall': () => 'Žádná se nevejde k předtištěné hale, aniž by zakryla okno.',
  },
};
