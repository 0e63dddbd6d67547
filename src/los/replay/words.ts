import { bilingual, cs, en } from '../../shared/text/grammar.js';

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
    joined: (names: readonly string[]): string => `Joining: ${en.and(names)}`,
    left: (names: readonly string[]): string => `Sitting out: ${en.and(names)}`,
    forcedBet:
      'With two players and a narrator, the bet gives both the same moves, so the result does not show who posed better.\nNew games of two have no narrator. This one is scored as it was played.',
    rankingTitles: ['', 'Player', 'Moose', 'Rabbit'],
    winners: (names: readonly string[]): string =>
      names.length > 1 ? `${en.and(names)} share the win!` : `${en.and(names)} wins!`,
    unfinished: (rounds: number, of: number): string => `Unfinished: ${rounds} of ${en.count(of, 'round')} played.`,
    batchTitles: ['File', 'Status', 'Rounds', 'First place'],
    csvTitles: {
      file: 'File',
      date: 'Date',
      status: 'Status',
      player: 'Player',
      place: 'Place',
      moose: 'Moose',
      rabbit: 'Rabbit',
    },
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
    joined: (names) => `Do hry vstupuje: ${cs.and(names)}`,
    left: (names) => `Ze hry odchází: ${cs.and(names)}`,
    forcedBet:
      'Ve hře dvou s vypravěčem posouvá sázka oba stejně, takže výsledek neříká, kdo měl lepší pózy.\nNové hry dvou se hrají bez vypravěče. Tato se boduje tak, jak se hrála.',
    rankingTitles: ['', 'Jméno', 'Los', 'Zajíc'],
    winners: (names) => (names.length > 1 ? `O vítězství se dělí ${cs.and(names)}!` : `Vyhrává ${cs.and(names)}!`),
    unfinished: (rounds, of) => `Nedohráno. Odehraná kola: ${rounds}/${of}.`,
    batchTitles: ['Soubor', 'Stav', 'Kola', 'První místo'],
    csvTitles: {
      file: 'Soubor',
      date: 'Datum',
      status: 'Stav',
      player: 'Hráč',
      place: 'Pořadí',
      moose: 'Los',
      rabbit: 'Zajíc',
    },
    status: { finished: 'dohráno', unfinished: 'nedohráno', unreadable: 'nečitelné' },
    summary: (finished, unfinished, unreadable) =>
      `${cs.count(finished + unfinished + unreadable, 'soubor', 'soubory', 'souborů')}: dohráno ${finished}, nedohráno ${unfinished}, nelze přečíst ${unreadable}`,
    reviewTitles: ['Body', 'Max.', 'Největší ztráta'],
    costliest: (round, made, best) => `${round}: ${made}, max. ${best}`,
    reviewKey: 'Body: kolik pózy vynesly. Max.: kolik by vynesly ty nejlepší.',
    flawless: 'žádná: vždy nejlepší póza',
  },
});
