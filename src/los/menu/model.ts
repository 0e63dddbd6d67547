import type { Language } from '../../engine/language.js';
import { openSheet } from '../entry/model.js';
import { roundsToPlay } from '../play/match.js';
import { namedPlayer, type Offer, type PlayerOffer } from '../play/model.js';
import { type Action, isOffered, type MenuChoice, menuChoicesOf } from '../play/moves.js';
import { type MatchView, sheetsOf } from '../play/view.js';
import { type PaceModel, paceModel } from '../poem/model.js';
import { absenteesOf, LONGEST_NAME, MIN_PLAYERS } from '../rules/table.js';
import { MENU_WORDS } from './words.js';

// What happens at a table besides the rounds: coming and going, a fresh deal, the pace, an early end.

export type MenuItem = Offer | { readonly label: string; readonly opens: 'join' | 'leave' };

export interface MenuModel {
  readonly title: string;
  readonly items: readonly MenuItem[];
  /** Why nobody can join or leave just now. Empty if they can. */
  readonly note: string;
  /** Only while the referee has poems to read. */
  readonly pace: PaceModel | undefined;
  /** The latest round that can be corrected. */
  readonly correct: { readonly label: string; readonly round: number } | undefined;
}

function itemOf(choice: MenuChoice, view: MatchView, lang: Language): MenuItem {
  const words = MENU_WORDS[lang];
  const label = words.choices[choice];
  if (choice === 'join' || choice === 'leave') return { label, opens: choice };
  const warning = {
    redeal: view.phase === 'reading' ? undefined : words.askRedeal,
    lesson: view.bet === null || view.phase === 'lesson' ? undefined : words.askLesson,
    next: undefined,
    end: words.askEnd,
  }[choice];
  return { label, warning, action: choice === 'lesson' ? { move: choice, page: 0 } : { move: choice } };
}

export function menuModel(view: MatchView, lang: Language): MenuModel {
  const words = MENU_WORDS[lang];
  const isOver = view.phase === 'over';
  const latest = sheetsOf(view).findLast(({ round }) => openSheet(view, round, true));
  return {
    title: words.title,
    items: menuChoicesOf(view).map((choice) => itemOf(choice, view, lang)),
    note: isOver || isOffered('join', view) ? '' : words.betweenRounds,
    pace: isOver || view.isBox ? undefined : paceModel(view.pace, lang),
    correct: latest && { label: words.correct, round: latest.round },
  };
}

export interface JoinModel {
  readonly question: string;
  readonly confirm: string;
  readonly longestName: number;
  readonly note: string;
  /** Those who are out. A name that is spelt otherwise would be a newcomer's. */
  readonly returning: readonly PlayerOffer[];
  readonly returningTitle: string;
  readonly join: (name: string) => Action;
}

export function joinModel({ game }: MatchView, lang: Language): JoinModel {
  const words = MENU_WORDS[lang];
  const join = (name: string): Action => ({ move: 'join', name });
  const absent = absenteesOf(game).map((player) => namedPlayer(game, player));
  return {
    question: words.askJoin,
    confirm: words.join,
    longestName: LONGEST_NAME,
    note: words.joining,
    returning: absent.map((named) => ({ ...named, action: join(named.name) })),
    returningTitle: words.mayReturn,
    join,
  };
}

export interface LeaveModel {
  readonly question: string;
  readonly players: readonly PlayerOffer[];
  /** Agrees to a player's warning. */
  readonly confirm: string;
}

export function leaveModel({ game }: MatchView, lang: Language): LeaveModel {
  const words = MENU_WORDS[lang];
  const offer = (player: number): PlayerOffer => {
    const named = namedPlayer(game, player);
    const present = game.present.filter((other) => other !== player);
    const endsGame =
      present.length >= MIN_PLAYERS && roundsToPlay(game) > 0 && roundsToPlay({ ...game, present }) === 0;
    return {
      ...named,
      action: { move: 'leave', player },
      warning: endsGame ? words.askLastLeaves(named.name) : undefined,
    };
  };
  return { question: words.askLeave, players: game.present.map(offer), confirm: words.lastLeaves };
}
