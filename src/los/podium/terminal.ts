import { itemAt, range } from '../../engine/lists.js';
import { printable, say } from '../../shared/text/grammar.js';
import { clipped, paragraphs, table, widthOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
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
import { SHOW_WORDS } from '../art/words.js';
import { nameOf } from '../replay/round.model.js';
import { GAME_WORDS } from '../replay/words.js';
import type { GameResult } from '../rules/game.js';
import { ANIMALS } from '../rules/pose.js';
import { PODIUM_PLACES, podiumOf, praisesOf, winnersText } from './model.js';
import { PRAISES } from './words.js';

function paintConfetti(bitmap: Bitmap, { x, y, width, height }: Box): void {
  // Steps of irrational length scatter evenly and never line up.
  for (const piece of range(Math.floor((width * height) / 30))) {
    const [across, down] = [(piece * 0.7549) % 1, (piece * 0.5698) % 1];
    bitmap.fill(2 * Math.floor(x + across * width), Math.floor(2 * (y + down * height)), 2, 1, playerInk(piece));
  }
}

function paintSteps(bitmap: Bitmap, result: GameResult, room: Box): void {
  const standings = podiumOf(result);
  const columns = columnsOf(
    centredIn(room, { ...room, width: Math.min(room.width, Math.ceil(room.width / 3) * standings.length) }),
    standings.length,
  );
  const size = figureSize({ width: (itemAt(columns, 0).width + 2) >> 1, height: room.height >> 1 });
  const [nameRows, digitRows] = room.height >= 30 ? [5, 7] : [1, 3];
  const lowest = nameRows + digitRows + 2;
  const rise = Math.max(1, Math.floor((room.height - size.height - lowest) / (PODIUM_PLACES + 1)));
  const names = standings.map(({ player }) => printable(itemAt(result.table.players, player)));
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
function paintHonours(bitmap: Bitmap, result: GameResult, room: Box): void {
  const { lang } = bitmap.look;
  const praises = praisesOf(result).map((praise) => say(PRAISES[lang], praise));
  const rows = Math.max(1, Math.min(7, Math.floor(room.height / result.ranking.length)));
  const type = rows >= 6 ? typeFor(praises, room.width, 4) : undefined;
  const each = type ? rows : Math.min(3, rows);
  const box = centredIn(room, { ...room, height: Math.min(room.height, each * result.ranking.length) });
  for (const [index, { player, place, moose, rabbit }] of result.ranking.entries()) {
    const [y, praise] = [box.y + index * each, itemAt(praises, player)];
    const beside = each === 1 ? praise : SHOW_WORDS[lang].figures(moose, rabbit);
    const name = nameOf(result.table.players, player, each === 1 ? 12 : box.width - 6);
    const tag = ` ${place}. ${name} `;
    bitmap.label(box.x, y, tag, 'dark', playerInk(player));
    const room = box.width - widthOf(tag) - 1;
    if (each === 1 || widthOf(beside) <= room) bitmap.label(box.x + widthOf(tag) + 1, y, clipped(beside, room), 'mist');
    if (type) paintText(bitmap, praise, type, 2 * box.x, 2 * (y + 5), 'chalk');
    else if (each > 1) bitmap.label(box.x + 2, y + 1, clipped(praise, box.width - 2), 'chalk');
  }
}

/** The end of a game: the winner, the podium, and something kind for everyone. */
export function podiumLines(result: GameResult, look: RenderContext): string[] {
  return scene(look, 'forest', (bitmap, box) => {
    const isRoomy = box.width >= 76 && box.height >= 18;
    const [headline, rest] = cutTop(box, isRoomy ? Math.max(5, Math.floor(box.height / 5)) : 1);
    writeLarge(
      bitmap,
      printable(winnersText(result, look.lang)),
      centredIn(headline, { width: box.width - 4, height: Math.max(1, headline.height - 1) }),
      'gold',
    );
    const hasSteps = isRoomy && 2 * result.ranking.length <= rest.height;
    const [stage, list] = cutLeft(rest, hasSteps ? Math.floor(box.width * 0.52) : 0);
    if (hasSteps) paintSteps(bitmap, result, stage);
    paintHonours(bitmap, result, cutLeft(list, 1)[1]);
  });
}

/** The same in words, to stay in the terminal after the game. */
export function finalRankingLines(result: GameResult, look: RenderContext): string[] {
  const { lang, paint, width } = look;
  const praises = praisesOf(result);
  const rows = result.ranking.map(({ player, place, moose, rabbit }) => [
    `${place}.`,
    nameOf(result.table.players, player),
    String(moose),
    String(rabbit),
    result.isFinished ? say(PRAISES[lang], itemAt(praises, player)) : '',
  ]);
  const { rankingTitles, unfinished } = GAME_WORDS[lang];
  const verdict = result.isFinished
    ? printable(winnersText(result, lang))
    : unfinished(result.rounds.length, result.roundCount);
  return paragraphs(
    table([rankingTitles.map((title) => paint.dim(title)), ...rows], ['right', 'left', 'right', 'right']),
    wrapped(verdict, width).map((line) => paint.bold(line)),
  );
}
