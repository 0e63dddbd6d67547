import { itemAt, range } from '../../engine/lists.js';
import { placeAmong } from '../../engine/scoring.js';
import { ANIMALS, type Animal } from './pose.js';

export const START_SPACE = 5;
/** The trail is 15 cards long and is relaid at either end, so no two figures are ever further apart. */
export const LONGEST_GAP = 14;

/** The spaces of one player's figures. */
export type Figures = Readonly<Record<Animal, number>>;
/** In the order of the players. */
export type Trail = readonly Figures[];

export const START: Figures = { moose: START_SPACE, rabbit: START_SPACE };

export interface Figure {
  readonly player: number;
  readonly animal: Animal;
}

/** One figure's move, and the trail after it. */
export interface FigureMove extends Figure {
  readonly cause: 'pose' | 'bet' | 'catch-up';
  /** The announced score; `to` falls short of it where the trail ends. */
  readonly by: number;
  readonly from: number;
  readonly to: number;
  readonly dragged: readonly Figure[];
  readonly trail: Trail;
}

export function spacesOf(trail: Trail): number[] {
  return trail.flatMap(({ moose, rabbit }) => [moose, rabbit]);
}

/** Going back stops at the trail's end. Going forward drags along whoever would fall off it. */
export function moveFigure(
  before: Trail,
  { player, animal }: Figure,
  by: number,
  cause: FigureMove['cause'],
): FigureMove {
  const from = itemAt(before, player)[animal];
  const others = spacesOf(before).toSpliced(2 * player + ANIMALS.indexOf(animal), 1);
  const to = Math.max(from + by, Math.max(...others) - LONGEST_GAP);
  const dragged: Figure[] = [];
  const spaceAfter = (figure: Figure, space: number): number => {
    if (figure.player === player && figure.animal === animal) return to;
    if (space >= to - LONGEST_GAP) return space;
    dragged.push(figure);
    return to - LONGEST_GAP;
  };
  const trail = before.map(({ moose, rabbit }, owner) => ({
    moose: spaceAfter({ player: owner, animal: 'moose' }, moose),
    rabbit: spaceAfter({ player: owner, animal: 'rabbit' }, rabbit),
  }));
  return { player, animal, cause, by, from, to, dragged, trail };
}

function lastSpace(trail: Trail, animal: Animal, players: readonly number[]): number {
  return Math.min(...players.map((player) => itemAt(trail, player)[animal]));
}

/** Those of the present whose figure of this animal is last, or level with the last. */
export function lastOf(trail: Trail, animal: Animal, present: readonly number[]): number[] {
  const last = lastSpace(trail, animal, present);
  return present.filter((player) => itemAt(trail, player)[animal] === last);
}

/** Those of the present who have no figures yet start level with the last of each animal that is still in play. */
export function withNewcomers(trail: Trail, present: readonly number[]): Trail {
  const placed = present.filter((player) => player < trail.length);
  const field = placed.length > 0 ? placed : range(trail.length);
  const figures = { moose: lastSpace(trail, 'moose', field), rabbit: lastSpace(trail, 'rabbit', field) };
  return [...trail, ...present.slice(placed.length).map(() => figures)];
}

export interface Standing extends Figures {
  readonly player: number;
  readonly place: number;
}

const rear = ({ moose, rabbit }: Figures): number => Math.min(moose, rabbit);
const front = ({ moose, rabbit }: Figures): number => Math.max(moose, rabbit);

/** Best first: by the rear figure, then by the front one. */
export function rankingOf(trail: Trail, players: readonly number[] = range(trail.length)): Standing[] {
  const better = (first: Figures, second: Figures): number =>
    rear(second) - rear(first) || front(second) - front(first);
  const field = players.map((player) => ({ ...itemAt(trail, player), player }));
  return field
    .map((figures) => ({ ...figures, place: placeAmong(figures, field, better) }))
    .sort((first, second) => first.place - second.place);
}
