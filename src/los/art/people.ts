import type { Shape } from '../rules/pose.js';
import { eyes, TONGUE } from './animals.js';
import {
  type Drawing,
  line,
  type Marks,
  mirrored,
  outlined,
  oval,
  pair,
  placed,
  shape,
  upsideDown,
} from './drawing.js';
import type { Ink } from './palette.js';

/** A person's hands, either of which may be down. */
export interface Hands {
  readonly left: Shape | null;
  readonly right: Shape | null;
  readonly hasTongue?: boolean;
}

export function childFace(hasTongue: boolean): Marks {
  return [
    ...outlined(oval('skin', 0, 0, 40, 43)),
    ...outlined(shape('wood', 'M-40 -8C-46 -58 46 -58 40 -8Q30 -14 24 -27Q-6 -12 -26 -25Q-30 -14 -40 -8Z')),
    ...eyes(15, 0),
    ...pair(oval('blush', 27, 14, 7, 5)),
    ...(hasTongue ? placed(TONGUE, 0, 23, 0.9) : []),
    line('dark', 4.5, hasTongue ? 'M-18 19Q0 29 18 19' : 'M-16 20Q0 35 16 20'),
  ];
}

// Hands are those on the left of the picture, with the palm at the origin and the fingers upwards.
const palm = (fingers: string): Marks =>
  outlined(oval('hand', 0, 0, 20, 21), line('hand', 11, 'M10 8L36 4'), line('hand', 10, fingers));

function fist(...fingers: readonly string[]): Marks {
  return [
    ...outlined(oval('hand', 0, 0, 19, 17)),
    ...fingers.flatMap((path) => outlined(line('hand', 10, path))),
    oval('hand', 2, -2, 15, 14),
    line('outline', 2, 'M-16 -7Q-9 -11 -6 -4M-17 1Q-9 -3 -6 3M15 3Q2 -5 -2 3Q2 9 10 10'),
  ];
}

const FORMS: Readonly<Record<string, Marks>> = {
  B: palm('M-14 -4L-36 -28M-8 -12L-20 -49M2 -14L2 -55M11 -10L24 -45'),
  C: [
    ...palm('M-15 -4L-15 -38M-5 -10L-5 -50M5 -10L5 -54M15 -4L15 -47'),
    line('crease', 2, 'M-10 -18L-10 -40M0 -20L0 -50M10 -19L10 -47'),
  ],
  S: fist('M-3 -8L-7 -58', 'M10 -8L12 -56'),
  F: fist('M11 -8L11 -36Q8 -56 -12 -51L-30 -40', 'M-2 -8L-2 -26Q-4 -37 -14 -33L-26 -25'),
};

/** Where a hand goes, and its arm from the shoulder. */
const PLACES: Readonly<Record<string, readonly [put: (hand: Marks) => Marks, arm: string]>> = {
  U: [(hand) => placed(hand, -76, -2, 1.1), 'M-30 82Q-94 92 -79 22'],
  D: [(hand) => placed(upsideDown(hand), -76, 10, 1.1), 'M-30 84C-150 110 -142 -72 -80 -16'],
  T: [(hand) => placed(hand, -25, -28), 'M-30 82C-92 76 -84 -6 -40 -22'],
  S: [(hand) => placed(hand, -54, 14, 1.05, -90), 'M-30 82Q-62 84 -52 30'],
};

/** A player in a mirror: their left hand is on the left, as on a card. */
export function reflectionDrawing({ left, right, hasTongue = false }: Hands, shirt: Ink = 'sky'): Drawing {
  const both = (partOf: (shape: Shape) => Marks): Marks => [
    ...(left ? partOf(left) : []),
    ...(right ? mirrored(partOf(right)) : []),
  ];
  const arms = both((shown) => [line(shirt, 17, PLACES[shown.charAt(1)]?.[1] ?? '')]);
  const hands = both((shown) => PLACES[shown.charAt(1)]?.[0](FORMS[shown.charAt(0)] ?? []) ?? []);
  const body = outlined(...arms, shape(shirt, 'M-46 96C-46 52 46 52 46 96Z'));
  return { width: 276, height: 196, marks: [...body, ...placed(childFace(hasTongue), 0, 24), ...hands] };
}

/** A player as the narrator sees them from across the table: their left hand is on the right. */
export function facingDrawing(hands: Hands, shirt?: Ink): Drawing {
  return reflectionDrawing({ ...hands, left: hands.right, right: hands.left }, shirt);
}

/** Startled, with his gun pointing up. */
export const HUNTER: Drawing = {
  width: 200,
  height: 192,
  marks: [
    ...outlined(shape('pine', 'M-84 93C-86 12 30 12 28 93Z')),
    ...outlined(oval('skin', -28, -2, 37, 40)),
    ...placed(
      [
        ...eyes(15, -10),
        ...pair(oval('blush', 27, 4, 7, 5)),
        oval('dark', 0, 27, 7, 7),
        ...outlined(...pair(shape('wood', 'M0 8C12 2 22 16 38 6C34 26 10 24 0 16Z'))),
        ...outlined(oval('skin', 0, 3, 8, 7)),
        ...outlined(shape('loss', 'M-20 -44C-42 -52 -52 -70 -50 -86C-32 -80 -20 -66 -20 -44Z')),
        ...outlined(shape('pine', 'M-31 -32L-22 -70Q0 -62 20 -72L31 -32Z'), line('pine', 10, 'M-50 -28Q0 -38 50 -28')),
        line('antler', 6, 'M-27 -42Q0 -47 27 -42'),
      ],
      -28,
      -2,
    ),
    ...placed(
      [
        ...outlined(shape('steel', 'M0 -5L58 -6Q76 -8 86 -22L86 22Q76 8 58 6L0 5Z')),
        ...outlined(shape('wood', 'M-44 -4L22 -3L22 9L-12 9L-42 20Z', 3)),
        ...outlined(oval('dark', 86, 0, 5, 20)),
        ...outlined(oval('skin', 28, 7, 11), oval('skin', -10, 8, 11)),
      ],
      20,
      46,
      1,
      -48,
    ),
  ],
};
