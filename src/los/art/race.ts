import type { Language } from '../../engine/language.js';
import { itemAt, range } from '../../engine/lists.js';
import { clipped } from '../../shared/text/layout.js';
import { escapedMarkup } from '../../shared/text/markup.js';
import { contendersOf, type Game, scoreGame } from '../rules/game.js';
import { ANIMALS, type Animal } from '../rules/pose.js';
import { MAX_PLAYERS } from '../rules/table.js';
import { type Figures, LONGEST_GAP, rankingOf, spacesOf, type Trail } from '../rules/trail.js';
import { CROWN, line, type Marks, outlined, pathsOf, placed } from './drawing.js';
import { type Ink, PALETTE, playerInk } from './palette.js';
import { SHOW_WORDS } from './words.js';

export const SPACES = LONGEST_GAP + 1;

/** Who is on the trail, and where. */
export interface Race {
  readonly players: readonly string[];
  readonly present: readonly number[];
  readonly trail: Trail;
  /** The players who are ranked. By default all who have figures. */
  readonly contenders?: readonly number[];
}

/** The race as it stands, or at an earlier moment. */
export function raceOf(game: Game, { present, trail }: Pick<Race, 'present' | 'trail'> = scoreGame(game)): Race {
  return {
    players: game.players,
    present,
    trail,
    contenders: contendersOf(game).filter((player) => player < trail.length),
  };
}

export interface Lane extends Figures {
  readonly player: number;
  readonly name: string;
  /** The space of the slower figure, which decides the game. */
  readonly rear: number;
  /** Nobody leads while all are level. */
  readonly isLeader: boolean;
  readonly isOut: boolean;
}

/** The first of the trail's cards. It is relaid only as far as the figures need. */
export function firstSpaceOf(trail: Trail): number {
  return Math.min(Math.max(1, Math.max(...spacesOf(trail)) - LONGEST_GAP), ...spacesOf(trail));
}

/** Those who are out keep their lanes, as long as no more are needed than at a full table. A leader always does. */
export function lanesOf({ players, present, trail, contenders = range(trail.length) }: Race): Lane[] {
  const leaders = rankingOf(trail, contenders).flatMap(({ player, place }) => (place === 1 ? player : []));
  const lanes = contenders.map((player): Lane => {
    const { moose, rabbit } = itemAt(trail, player);
    const isLeader = leaders.includes(player) && leaders.length < contenders.length;
    const isOut = !present.includes(player);
    return { player, name: itemAt(players, player), moose, rabbit, rear: Math.min(moose, rabbit), isLeader, isOut };
  });
  return lanes.length <= MAX_PLAYERS ? lanes : lanes.filter(({ isLeader, isOut }) => isLeader || !isOut);
}

const [NAMES, STEP, LANE, RULER] = [150, 34, 44, 22];

/** Heads in a few strokes, since a season's page holds hundreds of them. */
const TOKENS: Readonly<Record<Animal, Marks>> = {
  moose: [
    ...outlined(
      line('antler', 5, 'M-8 -8Q-24 -8 -25 -24M-15 -10L-15 -26M8 -8Q24 -8 25 -24M15 -10L15 -26'),
      line('moose', 22, 'M0 -6L0 4'),
      line('muzzle', 19, 'M-5 12L5 12'),
    ),
    line('dark', 3, 'M-5 -6L-5 -4M5 -6L5 -4M-6 13Q0 18 6 13'),
  ],
  rabbit: [
    ...outlined(line('ear', 9, 'M-6 -4L-8 -26M6 -4L8 -26'), line('rabbit', 27, 'M-2 8L2 8')),
    line('dark', 3, 'M-6 3L-6 5M6 3L6 5M-5 13Q0 17 5 13'),
  ],
};

function text(x: number, y: number, words: string, ink: Ink, anchor: string): string {
  return `<text x="${x}" y="${y}" fill="${PALETTE[ink].hex}" text-anchor="${anchor}">${escapedMarkup(words)}</text>`;
}

/** The trail as a still picture that needs nothing else, for the season's page. */
export function raceSvg(race: Race, lang: Language): string {
  const [lanes, first] = [lanesOf(race), firstSpaceOf(race.trail)];
  const xOf = (space: number): number => NAMES + (space - first + 0.5) * STEP;
  const [width, height] = [NAMES + SPACES * STEP + 12, RULER + lanes.length * LANE + 8];
  const rows = lanes.map((lane, index) => {
    const [y, ink] = [RULER + index * LANE + 31, playerInk(lane.player)];
    const marks = [
      line(
        'leaf',
        7,
        range(SPACES)
          .map((step) => `M${xOf(first + step) - 3} ${y}L${xOf(first + step) + 3} ${y}`)
          .join(''),
      ),
      line(ink, 9, `M${NAMES} ${y}L${xOf(lane.rear)} ${y}`),
      ...(lane.isLeader ? placed(CROWN.marks, 18, y - 2, 0.4) : []),
      ...ANIMALS.flatMap((animal, side) =>
        placed(TOKENS[animal], xOf(lane[animal]) + (lane.moose === lane.rabbit ? 20 * side - 10 : 0), y - 5, 0.72),
      ),
    ];
    return text(NAMES - 10, y + 5, clipped(lane.name, 12), ink, 'end') + pathsOf(marks);
  });
  const label = lanes
    .map(({ name, moose, rabbit }) => `${name}: ${SHOW_WORDS[lang].figures(moose, rabbit)}`)
    .join('; ');
  return [
    `<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${escapedMarkup(label)}" font-size="15" font-weight="700" stroke-linecap="round" stroke-linejoin="round">`,
    `<rect width="${width}" height="${height}" rx="12" fill="${PALETTE.forest.hex}"/>`,
    ...range(SPACES).map((step) => text(xOf(first + step), RULER - 3, String(first + step), 'mist', 'middle')),
    ...rows,
    '</svg>',
  ].join('');
}
