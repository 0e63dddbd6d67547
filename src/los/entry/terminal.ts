import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { padded, sideBySide, widestOf } from '../../shared/text/layout.js';
import { entryLine, menuLines, type RenderContext } from '../../shared/text/render.js';
import { digitOf, edited, isKey, movedCursor, type ScreenEvent, textOf } from '../../shared/text/screen.js';
import type { Head } from '../art/animals.js';
import { pictureLines, pilesLines, USUAL_ROWS } from '../art/cards.terminal.js';
import { playerTag } from '../art/race.terminal.js';
import { shownCard, shownPose } from '../formats/codes.js';
import { CODE_WORDS } from '../formats/codes.words.js';
import { beginsWord, handsSoFar, parseQuickCard, parseQuickPose } from '../formats/entries.js';
import type { CodeProblem } from '../formats/problems.js';
import type { Action } from '../play/moves.js';
import {
  ANY_LANGUAGE,
  focused,
  type Handler,
  type KeyResult,
  keyHints,
  numberOf,
  type PlayState,
  roundHints,
  type Scene,
  shortName,
  slotOf,
  withActions,
} from '../play/scene.terminal.js';
import type { Sheet } from '../play/view.js';
import type { Message } from '../play/words.js';
import { type Card, mirroredCard } from '../rules/card.js';
import { animalOf, type Level, mirroredPose, type Pose, poseAt } from '../rules/pose.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { withKeys } from '../score/codes.terminal.js';
import {
  type EntryModel,
  entryModel,
  filledSlots,
  isSameSlot,
  type Slot,
  sheetAt,
  slotsOn,
  slotWrittenBy,
} from './model.js';
import { ENTRY_WORDS } from './words.js';

const LONGEST_ENTRY = 24;

/** The line that is being typed. */
export type TypedLine = Pick<PlayState, 'entry' | 'isRefused' | 'isMirrored'>;

/** What is made of the line so far. */
interface Typing<Value> {
  /** Undefined until the code is complete. */
  readonly value: Value | undefined;
  readonly sketch: Head;
  readonly error: Message | undefined;
}

/** Where the typing goes. Only the scenes of this file ask, and they are shown only with a slot. */
function targetOf(state: PlayState): { readonly sheet: Sheet; readonly slot: Slot } {
  const slot = slotOf(state) as Slot;
  return { slot, sheet: sheetAt(state.view, slot.round) as Sheet };
}

const modelOf = (state: PlayState, lang: Language): EntryModel => entryModel(state.view, lang, targetOf(state).sheet);

/** A code that is only unfinished is no error until Enter says that it is whole. */
function errorIn({ entry, isRefused }: TypedLine, problems: readonly CodeProblem[]): Message | undefined {
  const { error, position } = itemAt(problems, 0);
  const mayGoOn =
    position.column > entry.length || /[+/:x-]\s*$/i.test(entry.slice(position.column - 1)) || beginsWord(entry);
  return isRefused || !mayGoOn ? { code: 'bad-code', error } : undefined;
}

function typing<Value>(state: TypedLine, read: Result<Value, Message | undefined>): Typing<Value> {
  const { left, right } = handsSoFar(state.entry);
  const sketch = state.isMirrored ? { left: right, right: left } : { left, right };
  return read.ok
    ? { value: read.value, sketch, error: undefined }
    : { value: undefined, sketch, error: read.problems[0] };
}

export function typedCode(line: TypedLine, level: Level): Typing<Pose> {
  const pose = parseQuickPose(line.entry);
  if (!pose.ok) return typing<Pose>(line, fail(errorIn(line, pose.problems)));
  return typing(line, ok(poseAt(level, line.isMirrored ? mirroredPose(pose.value) : pose.value)));
}

/** A code, or the number of a player with the same pose. */
export function typedPose(state: PlayState): Typing<Pose> {
  const { sheet } = targetOf(state);
  const seat = digitOf(state.entry.trim());
  if (seat === undefined) return typedCode(state, sheet.level);
  const same = sheet.poses[sheet.order.findIndex((player) => numberOf(sheet, player) === seat)];
  return typing<Pose>(state, same ? ok(same) : fail({ code: 'no-such-pose', seat }));
}

export function typedCard(state: TypedLine): Typing<Card> {
  const card = parseQuickCard(state.entry);
  if (!card.ok) return typing<Card>(state, fail(errorIn(state, card.problems)));
  return typing(state, ok(state.isMirrored ? mirroredCard(card.value) : card.value));
}

/** The line after a key that edits it; undefined for any other event. */
export function editedEntry(entry: string, event: ScreenEvent<unknown>): string | undefined {
  return isKey(event, 'escape') ? '' : edited(entry, event, LONGEST_ENTRY)?.trimStart();
}

function correcting(state: PlayState, slot: Slot | undefined): KeyResult {
  return {
    state: slot ? focused(state, { on: 'correction', slot }) : { ...state, message: { code: 'nothing-to-correct' } },
  };
}

/** Starts on the pose whose score is shown, by its `turn`, or else on what was entered last. */
export function startCorrecting(state: PlayState, turn: number | undefined, lastMove: Action | undefined): KeyResult {
  const { view } = state;
  if (turn !== undefined) return correcting(state, { round: view.round, kind: 'pose', index: turn });
  return correcting(state, slotWrittenBy(lastMove, view) ?? filledSlots(view).at(-1));
}

/** Undefined while the code is not complete. */
function submit(state: PlayState): KeyResult | undefined {
  const { round, kind, index } = targetOf(state).slot;
  const { poses, cards } = modelOf(state, ANY_LANGUAGE);
  const write = (action: Action, place: string | number, from: Pose | Card | null, to: Pose | Card): KeyResult =>
    withActions(state, [action], from ? { code: 'corrected', round: round + 1, place, from, to } : undefined);
  if (kind === 'card') {
    const [row, card] = [itemAt(cards, index), typedCard(state).value];
    return card && write(row.enter(card), index + 1, row.card, card);
  }
  const [row, pose] = [itemAt(poses, index), typedPose(state).value];
  return pose && write(row.enter(pose), row.name, row.pose, pose);
}

const onTyping: Handler = (state, event) => {
  const { slot } = targetOf(state);
  const isEnter = isKey(event, 'enter');
  const answer = isEnter || (slot.kind === 'card' && /^[ ,;]$/.test(textOf(event))) ? submit(state) : undefined;
  if (answer) return answer;
  if (isEnter) return { state: { ...state, isRefused: state.entry !== '' } };
  const entry = editedEntry(state.entry, event);
  if (entry === undefined) return { state };
  const on = state.focus.on === 'correction' ? 'correction' : 'entry';
  return { state: { ...state, focus: { on, slot }, entry, isRefused: false, message: undefined } };
};

function movedAmong(slots: readonly Slot[], slot: Slot, event: ScreenEvent<unknown>): Slot | undefined {
  const cursor = movedCursor(
    slots.findIndex((other) => isSameSlot(other, slot)),
    slots.length,
    event,
  );
  return cursor === undefined ? undefined : slots[cursor];
}

/** The arrows take what is typed along to another player or pile. */
const onEntryKey: Handler = (state, event) => {
  const { sheet, slot } = targetOf(state);
  const moved = movedAmong(slotsOn(sheet, state.view), slot, event);
  if (moved === undefined) return onTyping(state, event);
  return {
    state: { ...focused(state, { on: 'entry', slot: moved }), entry: moved.kind === slot.kind ? state.entry : '' },
  };
};

export const onCorrectionKey: Handler = (state, event) => {
  const { slot } = targetOf(state);
  const slots = filledSlots(state.view);
  const moved = movedAmong(slots, slot, event);
  if (moved) return correcting(state, moved);
  if (isKey(event, 'left', 'right')) {
    const wanted = slot.round + (isKey(event, 'left') ? -1 : 1);
    return correcting(state, slots.find(({ round }) => round === wanted) ?? slot);
  }
  return isKey(event, 'escape', 'tab') ? { state: focused(state) } : onTyping(state, event);
};

// In both scenes the cards are on top, then the live picture and the legend, then the line that is typed.

export function livePicture(subject: Parameters<typeof pictureLines>[0], ctx: RenderContext): string[] {
  return pictureLines(
    subject,
    { width: ctx.width >> 2, height: Math.max(USUAL_ROWS, Math.floor(ctx.height * 0.3)) },
    ctx,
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

/** The line that is typed, and what it stands for once it is a whole pose. */
export function poseEntryLine(question: string, entry: string, pose: Pose | undefined, ctx: RenderContext): string {
  const [line, { name }] = [entryLine(question, entry, ctx), SHAPE_WORDS[ctx.lang]];
  if (pose === undefined) return line;
  return `${line}  → ${pose === 'bush' ? name.bush : `${shownPose(pose, ctx.lang)}, ${name[animalOf(pose)]}`}`;
}

/** How a pose is typed, after the line that says which hand comes first. */
export function poseLegend(order: string, level: Level, ctx: RenderContext): string[] {
  const { hands, example, exampleWithTongue, shortcuts } = CODE_WORDS[ctx.lang];
  return [order, ...hands, level === 'full' ? exampleWithTongue : example, ...shortcuts].map((line) =>
    withKeys(line, ctx),
  );
}

function poseLines(state: PlayState, height: number, ctx: RenderContext): string[] {
  const { lang, paint, width } = ctx;
  const [words, codes] = [ENTRY_WORDS[lang], CODE_WORDS[lang]];
  const { sheet, slot } = targetOf(state);
  const { poses, cards, hasCards, isJustAfterBang } = modelOf(state, lang);
  const row = itemAt(poses, slot.index);
  const { value, sketch } = typedPose(state);

  const nameWidth = width >= 100 ? 18 : 10;
  const seats = poses.map(({ player, name, pose }) => {
    const tag = playerTag(player, padded(shortName(name, nameWidth), nameWidth), ctx);
    return `${numberOf(sheet, player)} ${tag} ${padded(pose ? shownPose(pose, lang) : '', 7)}`;
  });
  const block = sideBySide([
    [isJustAfterBang ? paint.bold.red(words.freeze) : '', ...menuLines(seats, slot.index, ctx)],
    livePicture(value ?? (state.entry === '' ? row.pose : null) ?? sketch, ctx),
    poseLegend(state.isMirrored ? codes.mirroredOrder : codes.order, sheet.level, ctx),
  ]);
  const question = (row.pose ? words.typeNewPose : words.typePose)(shortName(row.name));
  const lines = centred([...block, poseEntryLine(question, state.entry, value, ctx)], ctx);
  return stacked((room) => (hasCards ? pilesLines(cards, { ...ctx, height: room }) : []), lines, height);
}

function cardLines(state: PlayState, height: number, ctx: RenderContext): string[] {
  const { lang } = ctx;
  const codes = CODE_WORDS[lang];
  const { index } = targetOf(state).slot;
  const { cards } = modelOf(state, lang);
  const { value, sketch } = typedCard(state);
  const picture = livePicture(value ?? (state.entry === '' ? itemAt(cards, index).card : null) ?? sketch, ctx);
  const legend = [state.isMirrored ? codes.mirroredCardOrder : codes.cardOrder, ...codes.hands, ...codes.cards];
  const block = sideBySide([picture, legend.map((line) => withKeys(line, ctx))], 4);
  const entry = entryLine(ENTRY_WORDS[lang].typeCard(index + 1, cards.length), state.entry, ctx);
  const lines = centred([...block, value ? `${entry}  → ${shownCard(value, lang)}` : entry], ctx);
  const piles = cards.map(({ card }, pile) => (pile === index ? { card: value ?? card, isMarked: true } : { card }));
  return stacked((room) => pilesLines(piles, { ...ctx, height: room }), lines, height);
}

function entryScene(
  draw: Scene['draw'],
  read: (state: PlayState) => Typing<unknown>,
  arrows: 'player' | 'choose',
): Scene {
  return {
    onKey: onEntryKey,
    draw,
    error: (state) => read(state).error,
    advice: (state, lang) => (state.focus.on === 'correction' ? '' : modelOf(state, lang).advice),
    hints: (state, lang) =>
      state.focus.on === 'correction'
        ? keyHints(lang, { '↑↓': 'choose', '←→': 'round', Enter: 'confirm', Esc: 'cancel' })
        : roundHints(state, lang, ...keyHints(lang, { Enter: 'confirm', '↑↓': arrows })),
  };
}

export const POSE_SCENE = entryScene(poseLines, typedPose, 'player');
export const CARD_SCENE = entryScene(cardLines, typedCard, 'choose');
