import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { withRoomNames } from '../art/room-names.js';
import { isAwaited, nameAt, type OfferedAction, refusalText, statusText } from '../play/model.js';
import { editOf } from '../play/rulebook/building.js';
import { isEdit, type Move } from '../play/rulebook/moves.js';
import { doneAction } from '../play/rulebook/rulebook.js';
import type { OwnView, View } from '../play/rulebook/view.js';
import { clockText } from '../play/words.js';
import { applyEdit } from '../rules/edits.js';
import type { Violation } from '../rules/legality.js';
import { type Plan, unusedCount } from '../rules/plan.js';
import { houseStatus } from '../solver/verdict.js';
import { type HouseInProgress, isBeyondDoors } from './model.js';
import { TURN_WORDS } from './turn.words.js';
import { BUILDER_WORDS, EDITOR_WORDS } from './words.js';

// What a builder in a game is told before they build, when they stop, and while they wait.

export interface BriefingModel {
  /** Most builders have nothing to be told. */
  readonly sentences: readonly string[];
  readonly begin: OfferedAction;
}

/** What a builder has to know before the first tile. */
export function briefingModel(view: View, own: OwnView, lang: Language): BriefingModel {
  const words = TURN_WORDS[lang];
  const { timeLeft, roomsBuilt } = itemAt(view.seats, own.seat);
  const roomLimit = roomsBuilt === 0 ? words.oneRoom : refusalText('no-more-rooms', lang);
  const isHurried = view.hourglass !== null;
  const hasClock = timeLeft !== null && !isHurried;
  const sentences =
    view.phase === 'mending'
      ? [words.toMend, ...(own.roomLimit === null ? [] : [roomLimit])]
      : [
          ...(view.isBox ? [words.toEnter(nameAt(view, own.seat))] : []),
          ...(hasClock ? [words.timeLimit(clockText(timeLeft))] : []),
          ...(timeLeft !== null && isHurried ? [words.hurried] : []),
        ];
  return { sentences, begin: { label: hasClock ? words.startClock : words.begin, action: { move: 'begin' } } };
}

/** The house with the moves that the host has yet to answer, so that a bad link does not slow the building. */
export function houseAfter(moves: readonly Move[], { isBox, box }: View, own: OwnView): Plan {
  return moves.reduce((house, move) => {
    const edit = isEdit(move) ? editOf(move, house, { isBox, set: box ?? { tiles: [], plots: [] } }) : undefined;
    const next = edit?.ok ? applyEdit(house, edit.value) : undefined;
    return next?.ok ? next.value : house;
  }, own.house);
}

/** What the editors are given. `plan` is the seat's house, with any moves that are still on their way. */
export function houseInProgress(view: View, own: OwnView, plan: Plan, lang: Language): HouseInProgress {
  const { isFrozen } = itemAt(view.seats, own.seat);
  return { plan, lang, box: view.box ?? undefined, isBlind: view.variant === 'full', isFrozen, earlier: own.earlier };
}

/** Their texts call the rooms by name. */
function violationsOf(house: Plan, { earlier }: OwnView, lang: Language): readonly Violation[] {
  return houseStatus(withRoomNames(house, lang), true, earlier).violations;
}

export interface FinishingModel {
  readonly title: string;
  readonly violations: readonly Violation[];
  /** What follows from the violations, if there are any. */
  readonly problem: string | undefined;
  /** A reminder that the doors are still the referee's. */
  readonly doors: string | undefined;
  readonly inHand: string | undefined;
  /** With paper tiles only the builder knows how many are left over. */
  readonly asksForLeftOver: boolean;
  /** Undefined for a house that is being mended and is still illegal. */
  readonly finish: OfferedAction | undefined;
  /** Nothing that the builder may still do would make the house more legal. */
  readonly isFinishAdvised: boolean;
  readonly goBack: string;
}

/** The last look at a house. An illegal one may be handed in once, to be mended later. */
export function finishingModel(view: View, own: OwnView, house: Plan, lang: Language): FinishingModel {
  const [words, builder] = [TURN_WORDS[lang], BUILDER_WORDS[lang]];
  const violations = violationsOf(house, own, lang);
  const [isLegal, isFull] = [violations.length === 0, view.variant === 'full'];
  const mayFinish = isLegal || view.phase === 'building';
  const { isFrozen } = itemAt(view.seats, own.seat);
  const inHand = unusedCount(house);
  const problem = mayFinish ? words.isIllegal : refusalText('still-illegal', lang);
  const doors = view.isBox ? words.checkDoorTokens : words.checkDoors;
  return {
    title: mayFinish ? words.isDone : builder.yourHouse,
    violations,
    problem: isLegal ? undefined : problem,
    doors: isLegal && isFull && house.doors === null ? doors : undefined,
    inHand: inHand > 0 ? words.inHand(inHand) : undefined,
    asksForLeftOver: mayFinish && view.isBox && isFull,
    finish: mayFinish ? { label: EDITOR_WORDS[lang].keys.done, action: doneAction(house) } : undefined,
    isFinishAdvised: isLegal || (isFrozen && isBeyondDoors(violations)),
    goBack: isFrozen ? builder.backToDoors : builder.keepBuilding,
  };
}

export interface FinishedModel {
  readonly status: string;
  readonly violations: readonly Violation[];
}

/** For a builder who has said that they are done, which the host may not have heard yet. */
export function finishedModel(view: View, own: OwnView, house: Plan, lang: Language): FinishedModel {
  const words = TURN_WORDS[lang];
  const violations = violationsOf(house, own, lang);
  if (isAwaited(view, own.seat)) return { status: words.notHandedIn, violations };
  const ownStatus = violations.length > 0 ? words.toMend : words.yourHouseIsDone;
  return { status: view.phase === 'mending' ? statusText(view, lang) : ownStatus, violations };
}
