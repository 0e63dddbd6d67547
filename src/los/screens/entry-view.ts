import { entryLine, menuLines } from '../../common/views/controls.js';
import { padded, sideBySide, widestOf } from '../../common/views/layout.js';
import type { RenderContext } from '../../common/views/look.js';
import { itemAt } from '../../engine/lists.js';
import { animalOf, type Pose } from '../rules/pose.js';
import { withKeys } from '../views/codes.js';
import { pictureLines, USUAL_ROWS } from '../views/pictures.js';
import { pilesLines } from '../views/piles.js';
import { playerTag } from '../views/player-tag.js';
import { nameOf } from '../views/trail.js';
import { CODE_WORDS } from '../words/codes.js';
import { PLAY_WORDS } from '../words/play.js';
import { SHAPE_WORDS } from '../words/shapes.js';
import { shownCard, shownPose } from '../words/shown.js';
import { typedCard, typedPose, typingTargetOf } from './entries.js';
import { numberOf } from './picking.js';
import type { PlayState } from './play-state.js';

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
