import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import type { RoundResult } from '../rules/game.js';
import { ANIMALS } from '../rules/pose.js';
import type { Table } from '../rules/table.js';
import type { Figure, FigureMove } from '../rules/trail.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { callOf } from '../score/model.js';
import { GAME_WORDS } from './words.js';

/** A player's name, harmless and short enough for a column. */
export function nameOf(players: readonly string[], player: number, width = 18): string {
  return clipped(printable(itemAt(players, player)), width);
}

export interface Heading extends Pick<RoundResult, 'narrator' | 'bet'> {
  readonly round: number;
  readonly roundCount: number;
}

/** "Round 2 of 6", "Bob narrates", "bet on Ann" */
export function roundParts(table: Table, { round, roundCount, narrator, bet }: Heading, lang: Language): string[] {
  const words = GAME_WORDS[lang];
  return [
    words.round(round + 1, roundCount),
    ...(narrator === null ? [] : [words.narrates(nameOf(table.players, narrator))]),
    ...(bet === null ? [] : [words.betsOn(nameOf(table.players, bet))]),
  ];
}

/** What the scores alone do not tell about these moves: the bet, the ends of the trail, the catch-up. */
export function moveNotes(
  { players }: Table,
  round: RoundResult,
  moves: readonly FigureMove[],
  context: Pick<RenderContext, 'lang'>,
): string[] {
  const words = GAME_WORDS[context.lang];
  const figuresText = (figures: readonly Figure[]): string[] =>
    ANIMALS.toReversed().flatMap((animal) => {
      const owners = figures.filter((figure) => figure.animal === animal).map(({ player }) => nameOf(players, player));
      return owners.length > 0 ? [words.figure(SHAPE_WORDS[context.lang].name[animal], owners)] : [];
    });
  const backed = round.scores.find(({ player }) => player === round.bet);
  const firstOfBet = moves.find(({ cause }) => cause === 'bet');
  const firstOfCatchUp = moves.find(({ cause }) => cause === 'catch-up');
  return moves.flatMap((move) => {
    const { player, from, to, by, dragged, trail } = move;
    const notes: string[] = [];
    if (backed && move === firstOfBet) {
      notes.push(words.bet(nameOf(players, player), nameOf(players, backed.player), callOf(backed, context)));
    }
    if (move === firstOfCatchUp)
      notes.push(words.catchUp(figuresText(moves.filter(({ cause }) => cause === 'catch-up'))));
    if (to !== from + by) notes.push(words.stopped(itemAt(figuresText([move]), 0), to));
    const [rear] = dragged;
    if (rear) notes.push(words.dragged(figuresText(dragged), itemAt(trail, rear.player)[rear.animal]));
    return notes;
  });
}
