import { bilingual } from '../../common/words/catalogue.js';
import { cs, en } from '../../common/words/grammar.js';

const czechPoints = (points: number): string => cs.count(points, 'bod', 'body', 'bodů');

export const REPORT_WORDS = bilingual({
  en: {
    legal: (perimeter: number): string => `The house is legal. Its perimeter is ${perimeter}.`,
    illegal: (violations: number): string =>
      `The house is illegal: ${en.count(violations, 'violation')}. It scores once it is rearranged.`,
    doorsPlaced: (doors: string): string => `The plan lists no doors, so the referee placed them: ${doors}.`,
    total: 'Total',
    pending: (lines: number): string => `without the ${lines === 1 ? 'line' : `${lines} lines`} marked ?`,
    perimeterLength: 'perimeter length',
    place: 'Place',
    winners: (names: readonly string[], points: number): string =>
      `${en.and(names)} ${names.length === 1 ? 'wins' : 'share the win'} with ${en.count(points, 'point')}.`,
    provisional: 'The places may change: the players have yet to judge the lines marked ?.',
    tableIllegal: (players: readonly string[]): string => `No places yet: ${en.and(players)} must rearrange first.`,
    leftOut: (table: string): string => `${table} is left out of the standings: it has an illegal house.`,
    noGame: '(no game)',
    columns: { file: 'file', player: 'player', points: 'points', perimeter: 'perimeter' },
    standings: ['player', 'games', 'wins', 'mean place', 'points'],
    more: (violations: number): string => `(+${violations} more)`,
    statuses: { legal: 'legal', illegal: 'illegal', unreadable: 'unreadable' },
    counts: {
      legal: (count: number): string => `${count} legal`,
      illegal: (count: number): string => `${count} illegal`,
      unreadable: (count: number): string => `${count} unreadable`,
    },
    houses: (count: number): string => en.count(count, 'plan'),
    tables: (count: number): string => en.count(count, 'table'),
    seeOne: (command: string): string => `For the drawing and the reasons, run "${command}" on one of them.`,
  },
  cs: {
    legal: (perimeter) => `Dům je podle pravidel. Jeho obvod je ${perimeter}.`,
    illegal: (violations) =>
      `Dům odporuje pravidlům: ${cs.count(violations, 'závada', 'závady', 'závad')}. Body dostane až po přestavbě.`,
    doorsPlaced: (doors) => `Plán neuvádí dveře, a tak je rozmístil rozhodčí: ${doors}.`,
    total: 'Celkem',
    pending: (lines) => (lines === 1 ? 'bez řádku označeného ?' : `bez ${lines} řádků označených ?`),
    perimeterLength: 'délka obvodu',
    place: 'Pořadí',
    winners: (names, points) =>
      `${names.length === 1 ? 'Vyhrává' : 'O vítězství se dělí'} ${cs.and(names)}: ${czechPoints(points)}.`,
    provisional: 'Pořadí se může změnit: o řádcích označených ? musí ještě rozhodnout hráči.',
    tableIllegal: (players) => `Pořadí zatím není: nejdřív musí přestavět ${cs.and(players)}.`,
    leftOut: (table) => `${table} se do žebříčku nepočítá: některý dům odporuje pravidlům.`,
    noGame: '(bez hry)',
    columns: { file: 'soubor', player: 'hráč', points: 'body', perimeter: 'obvod' },
    standings: ['hráč', 'hry', 'výhry', 'průměrné pořadí', 'body'],
    more: (violations) => `(+${violations} ${cs.form(violations, 'další', 'další', 'dalších')})`,
    statuses: { legal: 'v pořádku', illegal: 'závada', unreadable: 'nečitelné' },
    counts: {
      legal: (count) => `${count} v pořádku`,
      illegal: (count) => `${count} se závadou`,
      unreadable: (count) => cs.count(count, 'nečitelný', 'nečitelné', 'nečitelných'),
    },
    houses: (count) => cs.count(count, 'plán', 'plány', 'plánů'),
    tables: (count) => cs.count(count, 'stůl', 'stoly', 'stolů'),
    seeOne: (command) => `Nákres a zdůvodnění ukáže „${command}“ pro každý zvlášť.`,
  },
});
