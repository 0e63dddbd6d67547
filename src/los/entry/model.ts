import type { Language } from '../../engine/language.js';
import { type NamedPlayer, namedPlayer } from '../play/model.js';
import type { Action } from '../play/moves.js';
import { type MatchView, type Sheet, sheetsOf } from '../play/view.js';
import type { Card } from '../rules/card.js';
import type { Pose } from '../rules/pose.js';
import { ENTRY_WORDS } from './words.js';

// Entering and correcting a round's poses, and its cards if they come from a box.

/** A place on a round's sheet. `index` is a turn in the scoring order, or a pile. */
export interface Slot {
  readonly round: number;
  readonly kind: 'pose' | 'card';
  readonly index: number;
}

export function isSameSlot(first: Slot, second: Slot): boolean {
  return first.round === second.round && first.kind === second.kind && first.index === second.index;
}

export function sheetAt(view: MatchView, round: number): Sheet | undefined {
  return sheetsOf(view).find((sheet) => sheet.round === round);
}

/**
 * A round's sheet, for as long as writing on it may go on. A running poem ends all writing. Unless it is a correction,
 * so does the end of the round, or the next round's first keys and taps would change this one.
 */
export function openSheet(view: MatchView, round: number, isCorrection: boolean): Sheet | undefined {
  const isAtHand = round === view.round && ['pose', 'card', 'scores'].includes(view.phase);
  const isPoemRunning = view.phase === 'reading' && !view.narration?.isPaused;
  return !isPoemRunning && (isCorrection || isAtHand) ? sheetAt(view, round) : undefined;
}

/** The poses, and then the cards if they come from a box. */
export function slotsOn({ round, poses, cards }: Sheet, { isBox }: MatchView): Slot[] {
  return [
    ...poses.map((_, index): Slot => ({ round, kind: 'pose', index })),
    ...(isBox ? cards : []).map((_, index): Slot => ({ round, kind: 'card', index })),
  ];
}

export function entryAt({ poses, cards }: Sheet, { kind, index }: Slot): Pose | Card | null {
  return (kind === 'pose' ? poses : cards)[index] ?? null;
}

/** The first that the round at hand still waits for. */
export function nextSlot(view: MatchView): Slot | undefined {
  if (view.phase !== 'pose' && view.phase !== 'card') return undefined;
  return slotsOn(view, view).find((slot) => entryAt(view, slot) === null);
}

/** Everything entered so far, the oldest round first. */
export function filledSlots(view: MatchView): Slot[] {
  return sheetsOf(view).flatMap((sheet) => slotsOn(sheet, view).filter((slot) => entryAt(sheet, slot) !== null));
}

export function slotWrittenBy(action: Action | undefined, view: MatchView): Slot | undefined {
  if (action?.move === 'card') return { round: action.round, kind: 'card', index: action.pile };
  if (action?.move !== 'pose') return undefined;
  const index = sheetAt(view, action.round)?.order.indexOf(action.player);
  return index === undefined ? undefined : { round: action.round, kind: 'pose', index };
}

export interface PoseRow extends NamedPlayer {
  readonly slot: Slot;
  readonly label: string;
  readonly pose: Pose | null;
  readonly enter: (pose: Pose) => Action;
}

export interface CardRow {
  readonly slot: Slot;
  readonly label: string;
  readonly card: Card | null;
  readonly enter: (card: Card) => Action;
}

export interface EntryModel {
  /** What the table waits for. `deal` is the players' own, of which nothing is entered yet. */
  readonly step: 'deal' | 'poses' | 'cards';
  /** What the players should do at this step. */
  readonly prompt: string;
  /** The prompt for whoever enters, until they have begun the step. */
  readonly advice: string;
  /** The poem has only just been cut short. */
  readonly isJustAfterBang: boolean;
  /** In scoring order. */
  readonly poses: readonly PoseRow[];
  /** The tops of the piles. They are entered only with a box. */
  readonly cards: readonly CardRow[];
  /** Whether any is known. With a box the poses come first, and empty piles would only take their room. */
  readonly hasCards: boolean;
  /** The rounds before and after this one, if they can be corrected. */
  readonly earlier: number | undefined;
  readonly later: number | undefined;
}

/** The round at hand, or the one on `sheet`. */
export function entryModel(view: MatchView, lang: Language, sheet: Sheet = view): EntryModel {
  const words = ENTRY_WORDS[lang];
  const { round, order, poses, cards } = sheet;
  const [hasPoses, hasCards] = [poses.some(Boolean), cards.some(Boolean)];
  const step = poses.every(Boolean) ? 'cards' : hasPoses || hasCards ? 'poses' : 'deal';
  const prompt = { deal: words.dealYourOwn, poses: `${words.freeze} ${words.hold}`, cards: words.letGo }[step];
  return {
    step,
    prompt,
    advice: step !== 'poses' && !hasCards ? prompt : '',
    isJustAfterBang: !view.isBox && !hasPoses,
    poses: order.map((player, index) => {
      const named = namedPlayer(view.game, player);
      return {
        ...named,
        slot: { round, kind: 'pose', index },
        label: named.name,
        pose: poses[index] ?? null,
        enter: (pose) => ({ move: 'pose', round, player, pose }),
      };
    }),
    cards: cards.map((top, pile) => ({
      slot: { round, kind: 'card', index: pile },
      label: words.pile(pile + 1),
      card: top,
      enter: (card) => ({ move: 'card', round, pile, card }),
    })),
    hasCards,
    earlier: sheetAt(view, round - 1)?.round,
    later: sheetAt(view, round + 1)?.round,
  };
}
