import { entryLine, menuLines } from '../../common/views/controls.js';
import { padded, sideBySide, widestOf } from '../../common/views/layout.js';
import type { Look } from '../../common/views/look.js';
import { itemAt, range } from '../../engine/lists.js';
import { cardCode } from '../formats/card-code.js';
import { poseCode } from '../formats/pose-code.js';
import { posesIn } from '../referee/match.js';
import { levelOf, scoringOrder } from '../rules/game.js';
import { animalOf, type Pose } from '../rules/pose.js';
import { headLayers, poseLayers } from '../views/art.js';
import { pictureOf, pilesLines } from '../views/cards.js';
import { withKeys } from '../views/codes.js';
import { LARGE_ART } from '../views/large-art.js';
import { drawn } from '../views/pixels.js';
import { nameOf } from '../views/trail.js';
import { CODE_WORDS } from '../words/codes.js';
import { PLAY_WORDS } from '../words/play.js';
import { SHAPE_WORDS } from '../words/shapes.js';
import { slotOf, typedCard, typedPose } from './entries.js';
import { matchOf, type Play } from './play-state.js';

// In both views the cards are on top, then the live picture and the legend, then the line that is typed.

const scaleFor = ({ width, height }: Look): number => (height >= 44 && width >= 100 ? 1.5 : 1);

function centred(lines: readonly string[], { width }: Look): string[] {
  const indent = ' '.repeat(Math.max(0, width - widestOf(lines)) >> 1);
  return lines.map((line) => indent + line);
}

/** Cards take the rows that the typing leaves of `height`. In a low window the picture gives way to them and to the entry. */
function stacked(cards: (height: number) => string[], typing: readonly string[], height: number): string[] {
  const above = cards(height - typing.length);
  const lines = [...above, ...(above.length + typing.length < height ? [''] : []), ...typing];
  return lines.length <= height ? lines : [...lines.slice(0, Math.max(0, height - 1)), ...lines.slice(-1)];
}

function poseText(pose: Pose, { lang }: Look): string {
  const { name } = SHAPE_WORDS[lang];
  return pose === 'bush' ? name.bush : `${poseCode(pose)}, ${name[animalOf(pose)]}`;
}

export function poseEntryLines(state: Play, height: number, look: Look): string[] {
  const [words, codes] = [PLAY_WORDS[look.lang], CODE_WORDS[look.lang]];
  const match = matchOf(state);
  const { game } = match;
  const { round, turn } = slotOf(state);
  const [order, poses] = [scoringOrder(game, round), posesIn(match, round)];
  const { value, sketch } = typedPose(state);

  const nameWidth = look.width >= 100 ? 18 : 10;
  const seats = order.map((player, index) => {
    const pose = poses[index];
    return `${player + 1} ${padded(nameOf(game.players, player, nameWidth), nameWidth)} ${padded(pose ? poseCode(pose) : '', 7)}`;
  });
  const shown = value ?? (state.entry === '' ? poses[turn] : undefined) ?? sketch;
  const legend = [
    state.isMirrored ? codes.mirroredOrder : codes.order,
    ...codes.hands,
    levelOf(game, round) === 'full' ? codes.exampleWithTongue : codes.example,
    ...codes.shortcuts(game.players.length),
  ];
  const isFresh = poses.length === 0 && !match.setup.isBox;
  const block = sideBySide([
    [isFresh ? look.paint.bold.red(words.freeze) : '', ...menuLines(seats, turn, look)],
    drawn(poseLayers(shown, LARGE_ART, look), LARGE_ART.size, scaleFor(look)),
    legend.map((line) => withKeys(line, look)),
  ]);
  const ask = state.focus.on === 'correction' ? words.askCorrection : words.askPose;
  const entry = entryLine(ask(nameOf(game.players, itemAt(order, turn))), state.entry, look);
  const typing = centred([...block, value ? `${entry}  → ${poseText(value, look)}` : entry], look);
  const tops = game.rounds[round]?.cards ?? match.cards;
  return stacked((room) => pilesLines({ tops }, room, look), typing, height);
}

export function cardEntryLines(state: Play, height: number, look: Look): string[] {
  const [words, codes] = [PLAY_WORDS[look.lang], CODE_WORDS[look.lang]];
  const { cards, setup } = matchOf(state);
  const { value, sketch } = typedCard(state);
  const scale = scaleFor(look);
  const picture = value
    ? pictureOf(value, scale, look)
    : drawn(headLayers(sketch, LARGE_ART, look), LARGE_ART.size, scale);
  const legend = [state.isMirrored ? codes.mirroredCardOrder : codes.cardOrder, ...codes.hands, ...codes.cards];
  const entry = entryLine(words.askCard(cards.length + 1, setup.piles), state.entry, look);
  const typing = centred(
    [
      ...sideBySide([picture, legend.map((line) => withKeys(line, look))], 4),
      value ? `${entry}  → ${cardCode(value)}` : entry,
    ],
    look,
  );
  const tops = range(setup.piles).map((pile) => (pile === cards.length ? value : cards[pile]));
  return stacked(
    (room) => pilesLines({ tops, emphasisOf: (pile) => (pile === cards.length ? 'newest' : 'plain') }, room, look),
    typing,
    height,
  );
}
