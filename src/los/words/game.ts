import { bilingual } from '../../common/words/catalogue.js';
import { cs, en } from '../../common/words/grammar.js';

// Czech cannot decline a name that it does not know, so names stand after a colon or in brackets.
export const GAME_WORDS = bilingual({
  en: {
    round: (round: number, of: number): string => `Round ${round} of ${of}`,
    narrates: (narrator: string): string => `${narrator} narrates`,
    betsOn: (player: string): string => `bet on ${player}`,
    figure: (animal: string, names: readonly string[]): string => `${animal} (${names.join(', ')})`,
    bet: (narrator: string, player: string, call: string): string => `${narrator} bet on ${player}: ${call}`,
    stopped: (figure: string, space: number): string => `The trail ends: ${figure} stops on ${space}`,
    dragged: (figures: readonly string[], space: number): string => `Dragged along to ${space}: ${en.and(figures)}`,
    catchUp: (figures: readonly string[]): string => `Catch-up, +1: ${figures.join(', ')}`,
    rankingTitles: ['', 'Player', 'Moose', 'Rabbit'],
    winners: (names: readonly string[]): string =>
      names.length > 1 ? `${en.and(names)} share the win!` : `${en.and(names)} wins!`,
    unfinished: (rounds: number, of: number): string => `Unfinished: ${rounds} of ${en.count(of, 'round')} played.`,
    batchTitles: ['File', 'Status', 'Rounds', 'First place'],
    status: { finished: 'finished', unfinished: 'unfinished', unreadable: 'unreadable' },
    summary: (finished: number, unfinished: number, unreadable: number): string =>
      `${en.count(finished + unfinished + unreadable, 'file')}: ${finished} finished, ${unfinished} unfinished, ${unreadable} unreadable`,
    reviewTitles: ['Points', 'Best', 'Costliest round'],
    costliest: (round: number, made: string, best: string): string => `${round}: ${made}, best ${best}`,
    reviewKey: 'Points: what the poses scored. Best: what the best poses would have scored.',
    flawless: 'none: always the best pose',
  },
  cs: {
    round: (round, of) => `Kolo ${round}/${of}`,
    narrates: (narrator) => `vypráví ${narrator}`,
    betsOn: (player) => `sázka: ${player}`,
    figure: (animal, names) => `${animal} (${names.join(', ')})`,
    bet: (narrator, player, call) => `Sázka (${narrator} → ${player}): ${call}`,
    stopped: (figure, space) => `Konec cestičky: ${figure} zůstává na poli ${space}`,
    dragged: (figures, space) => `Cestička s sebou táhne na pole ${space}: ${cs.and(figures)}`,
    catchUp: (figures) => `Dohánění, +1: ${figures.join(', ')}`,
    rankingTitles: ['', 'Jméno', 'Los', 'Zajíc'],
    winners: (names) => (names.length > 1 ? `O vítězství se dělí ${cs.and(names)}!` : `Vyhrává ${cs.and(names)}!`),
    unfinished: (rounds, of) => `Nedohráno. Odehraná kola: ${rounds}/${of}.`,
    batchTitles: ['Soubor', 'Stav', 'Kola', 'První místo'],
    status: { finished: 'dohráno', unfinished: 'nedohráno', unreadable: 'nečitelné' },
    summary: (finished, unfinished, unreadable) =>
      `${cs.count(finished + unfinished + unreadable, 'soubor', 'soubory', 'souborů')}: dohráno ${finished}, nedohráno ${unfinished}, nelze přečíst ${unreadable}`,
    reviewTitles: ['Body', 'Max.', 'Nejdražší kolo'],
    costliest: (round, made, best) => `${round}: ${made}, max. ${best}`,
    reviewKey: 'Body: kolik pózy vynesly. Max.: kolik by vynesly ty nejlepší.',
    flawless: 'žádné: vždy nejlepší póza',
  },
});
