import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { capitalised, printable, signed } from '../../shared/text/grammar.js';
import { withRoomNames } from '../art/room-names.js';
import { cardEntries } from '../art/words.js';
import { type BuildModel, type HouseInProgress, legalHouses } from '../build/model.js';
import { EDITOR_WORDS } from '../build/words.js';
import { cellName } from '../formats/notation.js';
import { type ChangedLine, changedLines } from '../results/model.js';
import { changeText, REVIEW_WORDS } from '../results/words.js';
import { SIDES } from '../rules/grid.js';
import { SIDE_NAMES } from '../rules/names.words.js';
import type { PlanWithDoors } from '../rules/plan.js';
import { type Sheet, scoreHouse } from '../rules/scoring.js';
import { lineTitle } from '../rules/scoring.words.js';
import type { Room } from '../rules/tile.js';
import { wishLinesOf } from '../rules/wishes.js';
import type { PracticeView } from './rulebook.js';
import { PRACTICE_WORDS } from './words.js';

// What a practice shows beside the editor, and at its end. The terminal and the phone only draw it.

/** Always the same list, so that a page does not work its model out again. */
const NO_HOUSES: HouseInProgress['earlier'] = [];

export function practiceHouse({ plan, rivals }: PracticeView, lang: Language): HouseInProgress {
  return { plan, lang, rivals, box: undefined, isBlind: false, isFrozen: false, earlier: NO_HOUSES };
}

export function practiceTitle({ origin, plan }: PracticeView, lang: Language): string {
  const words = PRACTICE_WORDS[lang];
  return 'seed' in origin ? words.dealt(words.levels[origin.level], printable(origin.seed)) : printable(plan.player);
}

export interface WishRow {
  readonly id: string;
  readonly text: string;
  readonly points: number;
  /** For a dislike, that the house has what is disliked. */
  readonly holds: boolean;
}

export interface ProgressModel {
  /** "12 of 19", with a dash while the house has no total. */
  readonly score: string;
  readonly notes: readonly string[];
  readonly isReached: boolean;
  /** Those that cost points first: the dislikes that hold, and the wishes that do not. */
  readonly wishes: readonly WishRow[];
}

/** `house` is the editor's model, with any tile that is in the air. */
export function progressModel(
  { plan, best, origin }: PracticeView,
  { sheet }: BuildModel,
  lang: Language,
): ProgressModel {
  const words = PRACTICE_WORDS[lang];
  const { family, variant, rules } = plan;
  const entries = family.flatMap((client) => cardEntries(client, variant, lang, rules));
  const wishes = wishLinesOf(family, variant, rules).map(({ id }, index) => ({
    id,
    ...itemAt(entries, index),
    holds: Boolean(sheet?.lines.find((line) => line.id === id)?.points),
  }));
  const rankOf = ({ points, holds }: WishRow): number => (points < 0 ? (holds ? 0 : 3) : holds ? 2 : 1);
  const isReached = sheet !== undefined && sheet.total >= best.total;
  const builtTotal = 'builtTotal' in origin ? origin.builtTotal : undefined;
  return {
    score: words.score(sheet ? String(sheet.total) : '–', best.total),
    notes: [
      ...(best.isProven ? [] : [words.unproven]),
      ...(builtTotal === undefined ? [] : [words.asBuilt(builtTotal)]),
    ],
    isReached,
    wishes: wishes.sort((one, other) => rankOf(one) - rankOf(other)),
  };
}

/** Sentences call its rooms by name. Undefined for an illegal house. */
function sheetOf(plan: PlanWithDoors, { rivals }: PracticeView, lang: Language): Sheet | undefined {
  const [house] = legalHouses([withRoomNames(plan, lang)]);
  return house && scoreHouse(house, legalHouses(rivals));
}

export interface HintModel {
  readonly sentences: readonly string[];
  readonly house?: PlanWithDoors;
  readonly marked?: Room | undefined;
}

export function hintModel(view: PracticeView, lang: Language): HintModel | undefined {
  const words = PRACTICE_WORDS[lang];
  const { hint, plan } = view;
  if (hint === undefined) return undefined;
  if (!('change' in hint)) return { sentences: [words.hints[hint.kind]] };
  const { change, rooms, house, gain, lines } = hint;
  const places = rooms.map((room) =>
    words.place(printable(room.id), cellName(room), SIDE_NAMES[lang][itemAt(SIDES, room.turn / 90)]),
  );
  const won = sheetOf(house, view, lang)?.lines.filter(({ id }) => lines.includes(id)) ?? [];
  const hasOwnDoors = plan.doors !== null || (plan.variant === 'full' && plan.entrance !== null);
  const sentences = [
    hint.kind === 'gain'
      ? `${signed(gain)}: ${won.map((line) => lineTitle(line, lang)).join(', ')}.`
      : words.hints[hint.kind],
    ...(hint.kind === 'gain' || places.length === 0 ? [`${changeText(change, lang)}.`] : []),
    ...places,
    ...(hasOwnDoors ? [words.leaveDoors] : []),
  ];
  return {
    sentences,
    house,
    marked: rooms[0] ?? ('piece' in change ? house.rooms.find(({ id }) => id === change.piece.id) : undefined),
  };
}

export interface EndingModel {
  readonly headline: string;
  /** The best house, or the builder's own if it is as good. */
  readonly house: PlanWithDoors;
  readonly title: string;
  readonly sheet: Sheet;
  /** Where the best house scores otherwise than the builder's. */
  readonly changes: readonly ChangedLine[];
  readonly proof: string;
}

export function endingModel(view: PracticeView, lang: Language): EndingModel | undefined {
  const [words, review] = [PRACTICE_WORDS[lang], REVIEW_WORDS[lang]];
  const { final, best, plan } = view;
  if (final === undefined) return undefined;
  const own = sheetOf(final, view, lang);
  const isReached = own !== undefined && own.total >= best.total;
  const sheet = isReached ? own : (sheetOf(best.plan, view, lang) as Sheet);
  const name = isReached ? words.yourHouse : review.best[best.isProven ? 'proven' : 'unproven'];
  return {
    headline: isReached
      ? words.reached
      : own
        ? words.short(EDITOR_WORDS[lang].points(own.total), best.total)
        : words.noHouse,
    house: isReached ? final : best.plan,
    title: `${capitalised(name)}: ${EDITOR_WORDS[lang].points(sheet.total)}`,
    sheet,
    changes: own ? changedLines(own, sheet, plan.rules, lang) : [],
    proof: best.isProven ? review.proven : words.mayBeBetter,
  };
}
