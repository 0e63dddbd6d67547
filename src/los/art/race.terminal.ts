import { range } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped, padded, widestOf, widthOf } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { ANIMALS, type Animal } from '../rules/pose.js';
import type { Figure } from '../rules/trail.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { figureDrawing } from './animals.js';
import {
  type Bitmap,
  type Box,
  columnsOf,
  cutBottom,
  cutLeft,
  cutTop,
  paintDrawing,
  type Size,
  scene,
} from './bitmap.terminal.js';
import { DRAWN_ROWS } from './cards.terminal.js';
import { typeFor, writeCentred, writeLarge } from './font.terminal.js';
import { type Ink, playerInk } from './palette.js';
import { firstSpaceOf, type Lane, lanesOf, type Race, SPACES } from './race.js';
import {
  CARD_SPRITES,
  paintSprite,
  SMALL_SPRITES,
  type Sprite,
  sprite,
  spriteWidth,
  symmetric,
} from './sprites.terminal.js';
import { SHOW_WORDS } from './words.js';

/** The smallest figure is a face in letters under these. */
const HEADGEAR: Readonly<Record<Animal, Sprite>> = {
  moose: sprite(0, 0, '#.#....#.# .########.'),
  rabbit: sprite(0, 0, '..##..##.. ..##..##..'),
};

const SIZES: readonly Size[] = [
  { width: 26, height: DRAWN_ROWS + 1 },
  { width: 12, height: 8 },
  { width: 7, height: 4 },
];
const SMALLEST: Size = { width: 4, height: 2 };

/** The largest figure that fits the room, or else the smallest that there is. */
export function figureSize(room: Size): Size {
  return SIZES.find(({ width, height }) => width <= room.width && height <= room.height) ?? SMALLEST;
}

const dyed = ({ rows }: Sprite): Sprite => ({
  x: 0,
  y: 0,
  rows: rows.map((row) => row.replace(/[mMruhzZfp]/g, '#').replace(/[kt]/g, 'o')),
});

/** A player's figure in their colour. It stands in the cell at `x`, and `y` is the row under its feet. */
export function paintFigure(bitmap: Bitmap, player: number, animal: Animal, size: Size, x: number, y: number): void {
  const [ink, top] = [playerInk(player), y - size.height];
  if (size.height >= DRAWN_ROWS) {
    paintDrawing(bitmap, figureDrawing(animal, ink), { ...size, x: x - (size.width >> 1), y: top });
  } else if (size.height > SMALLEST.height) {
    const body = dyed((size.height > 4 ? CARD_SPRITES : SMALL_SPRITES)[animal]);
    paintSprite(bitmap, body, 2 * (x - (spriteWidth(body) >> 2)), 2 * y - body.rows.length, ink);
  } else {
    paintSprite(bitmap, HEADGEAR[animal], 2 * (x - 2), 2 * top, ink);
    bitmap.label(x - 1, y - 1, `•${SHAPE_WORDS[bitmap.ctx.lang].initial[animal]}•`, 'dark', ink);
  }
}

const CROWN = symmetric(0, 0, '#...# ##.## ##### #####');
const SPRUCE = symmetric(0, 0, '.......# ......## ....#### .....### ...##### .####### .......# .......#');
const SPRUCE_ROWS = 4;
export const TALLEST_LANE = 9;

/** The fewest rows in which so many lanes show figures, with the numbers of the spaces above them. */
export const leastRaceRows = (lanes: number): number => 2 * lanes + 1;

/** A row of trees, uneven and never the same as the next. */
function paintWood(bitmap: Bitmap, { x, y, width, height }: Box, apart: number, ink: Ink): void {
  for (let tree = 0; tree * apart < width; tree++) {
    const left = x + tree * apart + ((5 * tree * tree + 7 * y) % apart);
    if (left + 8 <= x + width) paintSprite(bitmap, SPRUCE, 2 * left, 2 * (y + height - SPRUCE_ROWS), ink);
  }
}

function paintName(bitmap: Bitmap, lane: Lane, names: readonly string[], box: Box): void {
  const [ink, name] = [playerInk(lane.player), printable(lane.name)];
  const [place, mark] = cutLeft(box, box.width - 6);
  if (box.height >= 4 && !lane.isOut && typeFor(names, place.width - 1, 4)) {
    writeLarge(bitmap, name, cutBottom(place, 4)[1], ink, names);
    if (lane.isLeader) paintSprite(bitmap, CROWN, 2 * mark.x, 2 * (box.y + box.height) - 6, 'gold');
    return;
  }
  const [y, width] = [box.y + box.height - 1, box.width - 2];
  const tag = padded(`${lane.isLeader ? '★' : ' '} ${clipped(name, width - 2)}`, width);
  bitmap.label(box.x, y, tag, lane.isOut ? 'mist' : 'dark', lane.isOut ? undefined : ink);
  const words = SHOW_WORDS[bitmap.ctx.lang];
  const remark = lane.isOut ? words.isOut : lane.isLeader && box.height > 2 ? words.leads : '';
  if (box.height > 1) bitmap.label(box.x + 2, y - 1, clipped(remark, width - 2), lane.isOut ? 'mist' : 'gold');
}

/** A lane for each player. Their path is coloured up to their slower figure, so the longest leads. */
export function paintRace(bitmap: Bitmap, race: Race, room: Box, aloft: readonly Figure[] = []): void {
  const lanes = lanesOf(race);
  const names = lanes.map(({ name }) => printable(name));
  const laneRows = Math.max(1, Math.min(TALLEST_LANE, Math.floor((room.height - 1) / lanes.length)));
  const [wood, box] = cutBottom(room, Math.min(room.height, laneRows * lanes.length + 1));
  if (wood.height >= SPRUCE_ROWS) paintWood(bitmap, wood, 9, 'pine');
  const wanted = Math.max(widestOf(names) + 5, room.width >= 160 ? 30 : 12);
  const [side, course] = cutLeft(
    box,
    Math.max(6, Math.min(wanted, Math.ceil(room.width / 6) + 2, room.width - 3 * SPACES)),
  );
  const [ruler] = cutTop({ ...course, width: course.width - 2 }, 1);
  const cells = columnsOf(ruler, SPACES);
  const first = firstSpaceOf(race.trail);
  const [step, start] = [cells[0]?.width ?? 0, cells[0]?.x ?? 0];
  const middleOf = (space: number): number => start + (space - first) * step + ((step - 1) >> 1);
  for (const [index, cell] of cells.entries()) {
    const number = String(first + index);
    if (number.length < step || index % 2 === 0)
      writeCentred(bitmap, number, { ...cell, width: Math.max(step, number.length) }, 'mist');
  }
  const size = figureSize({ width: step + 2, height: laneRows });
  for (const [index, lane] of lanes.entries()) {
    const { player } = lane;
    const bottom = box.y + 1 + (index + 1) * laneRows;
    // Larger figures stand on the path, and the smallest sit in it.
    const feet = bottom - Number(size.height > 2 && laneRows > size.height);
    const path = 2 * bottom - (feet < bottom ? 2 : 1);
    if (laneRows >= SPRUCE_ROWS)
      paintWood(bitmap, { ...course, y: feet - SPRUCE_ROWS, height: SPRUCE_ROWS }, 23, 'glade');
    for (const space of range(SPACES))
      bitmap.fill(2 * middleOf(first + space) - (step >> 3), path, 2 + 2 * (step >> 3), 1, 'leaf');
    bitmap.fill(2 * course.x - 4, path, 2 * (middleOf(lane.rear) - course.x) + 6, 1, playerInk(player));
    paintName(bitmap, lane, names, { ...side, y: bottom - laneRows, height: laneRows });
    // Figures that would hide each other step apart.
    const overlap = Math.max(0, size.width - step * Math.abs(lane.moose - lane.rabbit));
    for (const animal of ANIMALS) {
      const aside = (animal === (lane.moose <= lane.rabbit ? 'moose' : 'rabbit') ? -1 : 1) * Math.ceil(overlap / 2);
      const lift = Number(aloft.some((figure) => figure.player === player && figure.animal === animal));
      paintFigure(bitmap, player, animal, size, middleOf(lane[animal]) + aside, feet - lift);
    }
  }
}

/** The trail by itself, over the whole window. */
export function raceLines(race: Race, ctx: RenderContext): string[] {
  return scene(ctx, 'forest', (bitmap, box) => {
    const [course, key] = cutBottom(box, box.height > leastRaceRows(lanesOf(race).length) ? 1 : 0);
    paintRace(bitmap, race, course);
    writeCentred(bitmap, SHOW_WORDS[ctx.lang].rearCounts, key, 'mist');
  });
}

/** Text on a player's colour, which reads on any background. */
export function playerTag(player: number, text: string, ctx: RenderContext): string {
  const lines = scene({ ...ctx, width: widthOf(text), height: 1 }, null, (bitmap) =>
    bitmap.label(0, 0, text, 'dark', playerInk(player)),
  );
  return ctx.paint.level === 0 ? text : lines.join('');
}
