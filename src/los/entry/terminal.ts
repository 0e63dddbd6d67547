import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { padded, sideBySide, widestOf } from '../../shared/text/layout.js';
import { entryLine, menuLines, type RenderContext } from '../../shared/text/render.js';
import { digitOf, edited, isKey, movedCursor, textOf } from '../../shared/text/screen.js';
import type { Head } from '../art/animals.js';
import { pictureLines, pilesLines, USUAL_ROWS } from '../art/cards.terminal.js';
import { playerTag } from '../art/race.terminal.js';
import { numberOf } from '../bet/terminal.js';
import { shownCard, shownPose } from '../formats/codes.js';
import { CODE_WORDS } from '../formats/codes.words.js';
import { beginsWord, handsSoFar, parseQuickCard, parseQuickPose } from '../formats/entries.js';
import type { CodeProblem } from '../formats/problems.js';
import type { Move } from '../play/moves.js';
import { focused, type Handler, type KeyResult, type PlayState, slotOf, withActions } from '../play/state.terminal.js';
import { type MatchView, type Sheet, sheetsOf } from '../play/view.js';
import { type Message, PLAY_WORDS } from '../play/words.js';
import { nameOf } from '../replay/round.model.js';
import { turnShown } from '../results/terminal.js';
import { type Card, mirroredCard } from '../rules/card.js';
import { animalOf, type Level, mirroredPose, type Pose, poseAt } from '../rules/pose.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { withKeys } from '../score/codes.terminal.js';
import { entryAt, isSameSlot, poseAction, type Slot, sheetAt, slotsOn } from './slots.js';

export const LONGEST_ENTRY = 24;

/** The line that is being typed. */
export type TypedLine = Pick<PlayState, 'entry' | 'isRefused' | 'isMirrored'>;

/** What is made of the entry so far. */
export interface Typing<Value> {
  /** Undefined until the entry is complete. */
  readonly value: Value | undefined;
  readonly sketch: Head;
  readonly objection: Message | undefined;
}

/** Where the typing goes, on a page that has an entry. */
function typingTargetOf(state: PlayState): { readonly sheet: Sheet; readonly slot: Slot } {
  const slot = slotOf(state) as Slot;
  return { slot, sheet: sheetAt(state.view, slot.round) as Sheet };
}

/** A code that is only unfinished is no slip until Enter says that it is whole. */
function objectionTo({ entry, isRefused }: TypedLine, problems: readonly CodeProblem[]): Message | undefined {
  const { error: slip, position } = itemAt(problems, 0);
  const mayGoOn =
    position.column > entry.length || /[+/:x-]\s*$/i.test(entry.slice(position.column - 1)) || beginsWord(entry);
  return isRefused || !mayGoOn ? { code: 'slip', slip } : undefined;
}

function typing<Value>(state: TypedLine, read: Result<Value, Message | undefined>): Typing<Value> {
  const { left, right } = handsSoFar(state.entry);
  const sketch = state.isMirrored ? { left: right, right: left } : { left, right };
  return read.ok
    ? { value: read.value, sketch, objection: undefined }
    : { value: undefined, sketch, objection: read.problems[0] };
}

export function typedCode(line: TypedLine, level: Level): Typing<Pose> {
  const pose = parseQuickPose(line.entry);
  if (!pose.ok) return typing<Pose>(line, fail(objectionTo(line, pose.problems)));
  return typing(line, ok(poseAt(level, line.isMirrored ? mirroredPose(pose.value) : pose.value)));
}

/** A code, or the number of a player with the same pose. */
export function typedPose(state: PlayState): Typing<Pose> {
  const { sheet } = typingTargetOf(state);
  const seat = digitOf(state.entry.trim());
  if (seat === undefined) return typedCode(state, sheet.level);
  const same = sheet.poses[sheet.order.findIndex((player) => numberOf(sheet, player) === seat)];
  return typing<Pose>(state, same ? ok(same) : fail({ code: 'no-such-pose', seat }));
}

export function typedCard(state: TypedLine): Typing<Card> {
  const card = parseQuickCard(state.entry);
  if (!card.ok) return typing<Card>(state, fail(objectionTo(state, card.problems)));
  return typing(state, ok(state.isMirrored ? mirroredCard(card.value) : card.value));
}

/** Everything entered so far, the oldest round first. */
function filledSlots(view: MatchView): Slot[] {
  return sheetsOf(view).flatMap((sheet) => slotsOn(sheet, view).filter((slot) => entryAt(sheet, slot) !== null));
}

function slotWrittenBy(move: Move | undefined, view: MatchView): Slot | undefined {
  if (move?.move === 'card') return { round: move.round, kind: 'card', index: move.pile };
  const index = move?.move === 'pose' ? sheetAt(view, move.round)?.order.indexOf(move.player) : undefined;
  return move?.move === 'pose' && index !== undefined ? { round: move.round, kind: 'pose', index } : undefined;
}

function correcting(state: PlayState, slot: Slot | undefined): KeyResult {
  return {
    state: slot ? focused(state, { on: 'correction', slot }) : { ...state, remark: { code: 'nothing-to-correct' } },
  };
}

/** Starts on the player whose reasons are shown, or else on what was entered last. */
export function startCorrecting(state: PlayState, lastMove: Move | undefined): KeyResult {
  const { view } = state;
  const index = turnShown(state);
  if (index !== undefined) return correcting(state, { round: view.round, kind: 'pose', index });
  return correcting(state, slotWrittenBy(lastMove, view) ?? filledSlots(view).at(-1));
}

function sent(state: PlayState): KeyResult | undefined {
  const { sheet, slot } = typingTargetOf(state);
  const { round, index } = slot;
  const corrected = (
    place: string | number,
    from: Pose | Card | null | undefined,
    to: Pose | Card,
  ): Message | undefined => (from ? { code: 'corrected', round: round + 1, place, from, to } : undefined);
  if (slot.kind === 'card') {
    const card = typedCard(state).value;
    return (
      card &&
      withActions(state, [{ move: 'card', round, pile: index, card }], corrected(index + 1, sheet.cards[index], card))
    );
  }
  const pose = typedPose(state).value;
  const name = itemAt(state.view.game.players, itemAt(sheet.order, index));
  return pose && withActions(state, [poseAction(sheet, index, pose)], corrected(name, sheet.poses[index], pose));
}

const typed: Handler = (state, event) => {
  const { slot } = typingTargetOf(state);
  const isEnter = isKey(event, 'enter');
  const answer = isEnter || (slot.kind === 'card' && /^[ ,;]$/.test(textOf(event))) ? sent(state) : undefined;
  if (answer) return answer;
  if (isEnter) return { state: { ...state, isRefused: state.entry !== '' } };
  const entry = isKey(event, 'escape') ? '' : edited(state.entry, event, LONGEST_ENTRY)?.trimStart();
  if (entry === undefined) return { state };
  const on = state.focus.on === 'correction' ? 'correction' : 'entry';
  return { state: { ...state, focus: { on, slot }, entry, isRefused: false, remark: undefined } };
};

function movedAmong(slots: readonly Slot[], slot: Slot, event: Parameters<Handler>[1]): Slot | undefined {
  const cursor = movedCursor(
    slots.findIndex((other) => isSameSlot(other, slot)),
    slots.length,
    event,
  );
  return cursor === undefined ? undefined : slots[cursor];
}

/** The arrows take what is typed along to another player or pile. */
export const entering: Handler = (state, event) => {
  const { sheet, slot } = typingTargetOf(state);
  const moved = movedAmong(slotsOn(sheet, state.view), slot, event);
  if (moved === undefined) return typed(state, event);
  return {
    state: { ...focused(state, { on: 'entry', slot: moved }), entry: moved.kind === slot.kind ? state.entry : '' },
  };
};

export const correction: Handler = (state, event) => {
  const { slot } = typingTargetOf(state);
  const slots = filledSlots(state.view);
  const moved = movedAmong(slots, slot, event);
  if (moved) return correcting(state, moved);
  if (isKey(event, 'left', 'right')) {
    const wanted = slot.round + (isKey(event, 'left') ? -1 : 1);
    return correcting(state, slots.find(({ round }) => round === wanted) ?? slot);
  }
  return isKey(event, 'escape', 'tab') ? { state: focused(state) } : typed(state, event);
};

// In both views the cards are on top, then the live picture and the legend, then the line that is typed.

export function livePicture(subject: Parameters<typeof pictureLines>[0], look: RenderContext): string[] {
  return pictureLines(
    subject,
    { width: look.width >> 2, height: Math.max(USUAL_ROWS, Math.floor(look.height * 0.3)) },
    look,
  );
}

export function centred(lines: readonly string[], { width }: RenderContext): string[] {
  const indent = ' '.repeat(Math.max(0, width - widestOf(lines)) >> 1);
  return lines.map((line) => indent + line);
}

/** Cards take the rows that the typing leaves of `height`. In a low window the picture gives way to them and to the entry. */
function stacked(cards: (height: number) => string[], typing: readonly string[], height: number): string[] {
  const above = cards(height - typing.length);
  const lines = [...above, ...(above.length + typing.length < height ? [''] : []), ...typing];
  return lines.length <= height ? lines : [...lines.slice(0, Math.max(0, height - 1)), ...lines.slice(-1)];
}

export function poseText(pose: Pose, { lang }: RenderContext): string {
  const { name } = SHAPE_WORDS[lang];
  return pose === 'bush' ? name.bush : `${shownPose(pose, lang)}, ${name[animalOf(pose)]}`;
}

export function poseEntryLines(state: PlayState, height: number, look: RenderContext): string[] {
  const [words, codes] = [PLAY_WORDS[look.lang], CODE_WORDS[look.lang]];
  const { game, isBox } = state.view;
  const { sheet, slot } = typingTargetOf(state);
  const { order, poses } = sheet;
  const turn = slot.index;
  const { value, sketch } = typedPose(state);

  const nameWidth = look.width >= 100 ? 18 : 10;
  const seats = order.map((player, index) => {
    const pose = poses[index];
    return `${numberOf(sheet, player)} ${playerTag(player, padded(nameOf(game.players, player, nameWidth), nameWidth), look)} ${padded(pose ? shownPose(pose, look.lang) : '', 7)}`;
  });
  const shown = value ?? (state.entry === '' ? poses[turn] : undefined) ?? sketch;
  const legend = [
    state.isMirrored ? codes.mirroredOrder : codes.order,
    ...codes.hands,
    sheet.level === 'full' ? codes.exampleWithTongue : codes.example,
    ...codes.shortcuts,
  ];
  const isFresh = !isBox && poses.every((pose) => pose === null);
  const block = sideBySide([
    [isFresh ? look.paint.bold.red(words.freeze) : '', ...menuLines(seats, turn, look)],
    livePicture(shown, look),
    legend.map((line) => withKeys(line, look)),
  ]);
  const ask = poses[turn] ? words.askCorrection : words.askPose;
  const entry = entryLine(ask(nameOf(game.players, itemAt(order, turn))), state.entry, look);
  const typing = centred([...block, value ? `${entry}  → ${poseText(value, look)}` : entry], look);
  // With a box the poses come first, and empty places would only take their room.
  const piles = sheet.cards.some((card) => card !== null) ? sheet.cards.map((card) => ({ card })) : [];
  return stacked((room) => (piles.length > 0 ? pilesLines(piles, { ...look, height: room }) : []), typing, height);
}

export function cardEntryLines(state: PlayState, height: number, look: RenderContext): string[] {
  const [words, codes] = [PLAY_WORDS[look.lang], CODE_WORDS[look.lang]];
  const { sheet, slot } = typingTargetOf(state);
  const { value, sketch } = typedCard(state);
  const picture = livePicture(value ?? (state.entry === '' ? sheet.cards[slot.index] : null) ?? sketch, look);
  const legend = [state.isMirrored ? codes.mirroredCardOrder : codes.cardOrder, ...codes.hands, ...codes.cards];
  const entry = entryLine(words.askCard(slot.index + 1, sheet.cards.length), state.entry, look);
  const typing = centred(
    [
      ...sideBySide([picture, legend.map((line) => withKeys(line, look))], 4),
      value ? `${entry}  → ${shownCard(value, look.lang)}` : entry,
    ],
    look,
  );
  const piles = sheet.cards.map((card, pile) =>
    pile === slot.index ? { card: value ?? card, isMarked: true } : { card },
  );
  return stacked((room) => pilesLines(piles, { ...look, height: room }), typing, height);
}
