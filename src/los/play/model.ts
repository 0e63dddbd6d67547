import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { capitalised } from '../../shared/text/grammar.js';
import { ENTRY_WORDS } from '../entry/words.js';
import { roundParts } from '../replay/round.model.js';
import { LESSON_LENGTH } from '../rules/narration.js';
import type { Table } from '../rules/table.js';
import type { Action, MoveFields, MoveName } from './moves.js';
import type { MatchView, Sheet } from './view.js';
import { MOVE_NAMES, PLAY_WORDS } from './words.js';

// What every scene's model is made of, and the heading above the scenes.

/** Something that the table can do: its label, and the move that it makes. */
export interface Offer {
  readonly label: string;
  readonly action: Action;
  /** What the move would lose. A phone asks first, since a single tap can be an accident. */
  readonly warning?: string | undefined;
}

export interface NamedPlayer {
  readonly player: number;
  readonly name: string;
}

/** A player to pick, and the move that picking them makes. */
export interface PlayerOffer extends NamedPlayer, Omit<Offer, 'label'> {}

export function namedPlayer({ players }: Pick<Table, 'players'>, player: number): NamedPlayer {
  return { player, name: itemAt(players, player) };
}

/** What says which move it is, in an action and in its saved form alike. */
export type MoveOutline = { readonly move: MoveName } & Partial<Pick<MoveFields, 'player' | 'pile'>>;

/** A few words for a move that did not count: "A pose (Ann)". */
export function describeMove({ move, player, pile }: MoveOutline, { game }: MatchView, lang: Language): string {
  const place = pile === undefined ? game.players[player ?? -1] : ENTRY_WORDS[lang].pile(pile + 1);
  return capitalised(MOVE_NAMES[lang][move]) + (place ? ` (${place})` : '');
}

export interface Heading {
  readonly title: string;
  readonly details: readonly string[];
}

/** That of the game's phase, or of `sheet` while its round is being entered or corrected. */
export function headingModel(view: MatchView, lang: Language, sheet?: Sheet): Heading {
  const words = PLAY_WORDS[lang];
  const phase = sheet ? undefined : view.phase;
  if (phase === 'lesson') return { title: words.lesson(view.lessonPage + 1, LESSON_LENGTH), details: [] };
  if (view.isTrial) return { title: words.trial, details: [words.notCounted] };
  if (phase === 'half-time') return { title: words.halfTime, details: [] };
  if (phase === 'over') return { title: words.over, details: [] };
  const [title = '', ...details] = roundParts(view.game, { ...view, ...sheet }, lang);
  return { title, details };
}
