import { itemAt, range } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped, paragraphs, table, widthOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { isKey, textOf } from '../../shared/text/screen.js';
import {
  type Bitmap,
  type Box,
  centredIn,
  columnsOf,
  cutBottom,
  cutLeft,
  cutTop,
  scene,
} from '../art/bitmap.terminal.js';
import { paintText, typeFor, writeLarge } from '../art/font.terminal.js';
import { playerInk } from '../art/palette.js';
import { figureSize, paintFigure } from '../art/race.terminal.js';
import { offerHint, type Scene, shortName, undoHints } from '../play/scene.terminal.js';
import { PLAY_WORDS } from '../play/words.js';
import { GAME_WORDS } from '../replay/words.js';
import { type GameResult, scoreGame } from '../rules/game.js';
import { ANIMALS } from '../rules/pose.js';
import { confettiAt, PODIUM_PLACES, podiumModel, type RankingRow } from './model.js';
import { PODIUM_WORDS } from './words.js';

function paintConfetti(bitmap: Bitmap, { x, y, width, height }: Box): void {
  for (const piece of range(Math.floor((width * height) / 30))) {
    const { across, down } = confettiAt(piece);
    bitmap.fill(2 * Math.floor(x + across * width), Math.floor(2 * (y + down * height)), 2, 1, playerInk(piece));
  }
}

function paintSteps(bitmap: Bitmap, standings: readonly RankingRow[], room: Box): void {
  const columns = columnsOf(
    centredIn(room, { ...room, width: Math.min(room.width, Math.ceil(room.width / 3) * standings.length) }),
    standings.length,
  );
  const size = figureSize({ width: (itemAt(columns, 0).width + 2) >> 1, height: room.height >> 1 });
  const [nameRows, digitRows] = room.height >= 30 ? [5, 7] : [1, 3];
  const lowest = nameRows + digitRows + 2;
  const rise = Math.max(1, Math.floor((room.height - size.height - lowest) / (PODIUM_PLACES + 1)));
  const names = standings.map(({ name }) => printable(name));
  if (bitmap.hasFullColour) paintConfetti(bitmap, room);
  for (const [index, { player, place }] of standings.entries()) {
    const column = itemAt(columns, index);
    const [, step] = cutBottom(column, lowest + rise * (PODIUM_PLACES - place));
    const [face, plate] = cutBottom(step, nameRows);
    const ink = playerInk(player);
    bitmap.fillBox({ ...step, y: step.y - size.height, height: step.height + size.height }, 'forest');
    bitmap.fill(2 * face.x + 1, 2 * face.y + 1, 2 * face.width - 2, 2 * face.height - 1, ink);
    writeLarge(bitmap, String(place), centredIn(face, { ...face, height: digitRows }), 'pupil');
    writeLarge(bitmap, itemAt(names, index), plate, ink, names);
    for (const [side, animal] of ANIMALS.entries())
      paintFigure(bitmap, player, animal, size, step.x + Math.floor(((2 * side + 1) * step.width) / 4), step.y);
  }
}

/** Everyone by place, with where their figures ended and what they did well. */
function paintRanking(bitmap: Bitmap, ranking: readonly RankingRow[], room: Box): void {
  const rows = Math.max(1, Math.min(7, Math.floor(room.height / ranking.length)));
  const type =
    rows >= 6
      ? typeFor(
          ranking.map(({ praise }) => praise),
          room.width,
          4,
        )
      : undefined;
  const each = type ? rows : Math.min(3, rows);
  const box = centredIn(room, { ...room, height: Math.min(room.height, each * ranking.length) });
  for (const [index, { player, name, place, figures, praise }] of ranking.entries()) {
    const y = box.y + index * each;
    const beside = each === 1 ? praise : figures;
    const tag = ` ${place}. ${shortName(name, each === 1 ? 12 : box.width - 6)} `;
    bitmap.label(box.x, y, tag, 'dark', playerInk(player));
    const room = box.width - widthOf(tag) - 1;
    if (each === 1 || widthOf(beside) <= room) bitmap.label(box.x + widthOf(tag) + 1, y, clipped(beside, room), 'mist');
    if (type) paintText(bitmap, praise, type, 2 * box.x, 2 * (y + 5), 'chalk');
    else if (each > 1) bitmap.label(box.x + 2, y + 1, clipped(praise, box.width - 2), 'chalk');
  }
}

export function podiumLines(result: GameResult, ctx: RenderContext): string[] {
  const { headline, rows, steps } = podiumModel(result, ctx.lang);
  return scene(ctx, 'forest', (bitmap, box) => {
    const isRoomy = box.width >= 76 && box.height >= 18;
    const [top, rest] = cutTop(box, isRoomy ? Math.max(5, Math.floor(box.height / 5)) : 1);
    const banner = centredIn(top, { width: box.width - 4, height: Math.max(1, top.height - 1) });
    writeLarge(bitmap, printable(headline), banner, 'gold');
    const hasSteps = isRoomy && 2 * rows.length <= rest.height;
    const [stage, list] = cutLeft(rest, hasSteps ? Math.floor(box.width * 0.52) : 0);
    if (hasSteps) paintSteps(bitmap, steps, stage);
    paintRanking(bitmap, rows, cutLeft(list, 1)[1]);
  });
}

export const PODIUM_SCENE: Scene = {
  onKey: (state, event) => {
    const wantsRematch = Object.values(PODIUM_WORDS).some(
      ({ rematchKey }) => rematchKey === textOf(event).toUpperCase(),
    );
    return { state: { ...state, wantsRematch }, isDone: wantsRematch || isKey(event, 'enter') };
  },

  draw: ({ view }, height, ctx) => podiumLines(scoreGame(view.game), { ...ctx, height }),

  hints: (state, lang) => {
    const [{ rematchKey, rematch }, { quit, correct }] = [PODIUM_WORDS[lang], PLAY_WORDS[lang].keys];
    return [offerHint(rematchKey, rematch), ['Enter', quit], ...undoHints(state, lang), ['Tab', correct]];
  },
};

/** The ranking in words, to stay in the terminal after the game. */
export function finalRankingLines(result: GameResult, { lang, paint, width }: RenderContext): string[] {
  const { headline, rows } = podiumModel(result, lang);
  const cells = rows.map(({ name, place, moose, rabbit, praise }) => [
    `${place}.`,
    shortName(name),
    String(moose),
    String(rabbit),
    result.isFinished ? praise : '',
  ]);
  const { rankingTitles, unfinished } = GAME_WORDS[lang];
  const verdict = result.isFinished ? printable(headline) : unfinished(result.rounds.length, result.roundCount);
  return paragraphs(
    table([rankingTitles.map((title) => paint.dim(title)), ...cells], ['right', 'left', 'right', 'right']),
    wrapped(verdict, width).map((line) => paint.bold(line)),
  );
}
