import { type Animal, isAntler, type Pattern, type Side } from '../rules/pose.js';
import {
  ARROWHEAD,
  anyForm,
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

/** A head as far as it is known. */
export interface Head {
  readonly left: Pattern | null;
  readonly right: Pattern | null;
  readonly hasTongue?: boolean;
}

/** Whose face goes with these hands. The tongue changes what is scored, not what is seen. */
export function animalShown({ left, right }: Head): Animal {
  const hand = left ?? right;
  return hand === null || isAntler(hand) ? 'moose' : 'rabbit';
}

export function eyes(x: number, y: number): Marks {
  return [
    ...pair(oval('dark', x, y, 5.5, 7.5)),
    oval('shine', x + 1.5, y - 3, 2.2),
    oval('shine', 1.5 - x, y - 3, 2.2),
  ];
}

export const TONGUE: Marks = [
  ...outlined(shape('tongue', 'M-13 0Q0 4 13 0L13 16C13 35 -13 35 -13 16Z')),
  line('outline', 2, 'M0 4L0 17'),
];

const FACES: Readonly<Record<Animal, Marks>> = {
  moose: [
    ...outlined(oval('moose', 0, -4, 33, 35), shape('moose', 'M-13 -35Q-14 -48 -4 -42Q1 -53 6 -42Q16 -47 13 -35Z')),
    ...outlined(oval('muzzle', 0, 38, 41, 29)),
    ...eyes(14, -9),
    ...pair(
      line('outline', 2.5, 'M9 -23Q15 -27 21 -22'),
      oval('outline', 12, 25, 3.5, 4),
      oval('blush', 30, 35, 6, 4.5),
    ),
    line('dark', 4.5, 'M-23 38Q0 60 23 38'),
  ],
  rabbit: [
    ...outlined(oval('rabbit', 0, 26, 37, 36), oval('rabbit', 0, 44, 46, 28)),
    oval('fluff', 0, 51, 27, 19),
    ...eyes(16, 22),
    ...pair(oval('blush', 32, 40, 7, 5), line('outline', 1.8, 'M33 49L54 47M33 54L52 59')),
    shape('shine', 'M-6 55L6 55L6 65L-6 65Z'),
    line('outline', 2, 'M-6 55L-6 65L6 65L6 55M0 55L0 65'),
    line('outline', 3, 'M0 53L0 42'),
    line('dark', 4, 'M-19 46Q0 62 19 46'),
    shape('tongue', 'M-5 36L5 36L0 42Z', 4),
  ],
};

// Antlers and ears are the left ones. They grow upwards from the origin.
const BRANCHED = line(
  'antler',
  11,
  'M0 0L0 -12M0 -10Q-28 -12 -33 -40M0 -12Q-11 -32 -13 -61M0 -12Q11 -32 13 -61M0 -10Q28 -12 32 -38',
);
const COMPACT = shape(
  'antler',
  'M-4 5C-26 0 -36 -20 -35 -42Q-31 -55 -21 -44Q-17 -66 -6 -52Q3 -68 10 -50Q22 -60 23 -42L23 -27Q37 -36 35 -22C31 -8 18 3 4 5Z',
);
const GROOVES = line('groove', 2.5, 'M-21 -44L-18 -31M-6 -52L-5 -36M10 -50L9 -35');
const STRAIGHT: Marks = [
  ...outlined(shape('ear', 'M-9 6C-20 -30 -15 -78 0 -80C15 -78 20 -30 9 6Z')),
  shape('pink', 'M0 -8C-9 -30 -7 -62 0 -66C7 -62 9 -30 0 -8Z'),
];
const FLOPPY: Marks = [
  ...outlined(shape('ear', 'M-9 6C-16 -20 -16 -44 -8 -57L11 -54C17 -40 16 -18 9 6Z')),
  shape('pink', 'M0 -6C-8 -20 -7 -38 0 -46C8 -38 8 -20 0 -6Z'),
  ...outlined(shape('ear', 'M11 -54C2 -76 -46 -66 -52 -26C-32 -24 -10 -38 11 -54Z')),
];

function antler([form, place]: Pattern, side: Side): Marks {
  const put = (marks: Marks): Marks => {
    if (place === 'x') return placed(marks, -42, -20, 0.8, -90);
    return place === 'U' ? placed(marks, -66, -24, 1, -14) : placed(upsideDown(marks), -75, -4, 1, 10);
  };
  const beam = line(
    'antler',
    12,
    { U: 'M-28 -14Q-60 -10 -66 -24', D: 'M-28 -16Q-72 -26 -75 -4' }[place ?? ''] ?? 'M-28 -18L-42 -20',
  );
  if (form === 'x')
    return [
      ...outlined(beam),
      ...placed(anyForm('antler', 32, 34, side), place === 'U' ? -74 : -80, place === 'U' ? -56 : 30),
    ];
  const whole = [
    ...outlined(beam, ...put([form === 'B' ? BRANCHED : COMPACT])),
    ...(form === 'C' ? put([GROOVES]) : []),
  ];
  if (place !== 'x') return whole;
  const ends = [...placed(ARROWHEAD, -95, -66, 1, 28), ...placed(ARROWHEAD, -100, 14, 1, 158)];
  return [...whole, line('magic', 6, 'M-95 -66Q-120 -26 -100 14'), ...ends];
}

function ear([form, place]: Pattern, side: Side): Marks {
  if (form === 'x')
    return place === 'T'
      ? placed(anyForm('ear', 24, 42, side), -26, -48)
      : placed(anyForm('ear', 39, 32, side), -77, 22);
  const marks = form === 'S' ? STRAIGHT : FLOPPY;
  if (place !== 'x') return place === 'T' ? placed(marks, -18, -6, 1, -4) : placed(marks, -36, 18, 1, -90);
  const ends = [...placed(ARROWHEAD, -38, -80, 1, 80), ...placed(ARROWHEAD, -106, 12, 1, 184)];
  return [...placed(marks, -25, 2, 0.88, -42), line('magic', 6, 'M-38 -80Q-108 -66 -106 12'), ...ends];
}

/** Like a mirror: the player's left hand is on the left. */
export function headMarks(head: Head): Marks {
  const hand = (side: Side): Marks => {
    const pattern = head[side];
    return pattern === null ? [] : (isAntler(pattern) ? antler : ear)(pattern, side);
  };
  const tongue = head.hasTongue ? placed(TONGUE, 0, 54) : [];
  return [...hand('left'), ...mirrored(hand('right')), ...FACES[animalShown(head)], ...tongue];
}

const scarf = (ink: Ink | undefined, path: string): Marks => (ink ? outlined(shape(ink, path, 4)) : []);

/** The whole animal, on its way to the right. A player's wears their colour. */
export function figureDrawing(animal: Animal, colour?: Ink): Drawing {
  const marks =
    animal === 'moose'
      ? [
          ...outlined(line('wood', 13, 'M-34 40L-28 80M26 40L34 80')),
          ...outlined(
            line('moose', 14, 'M-52 36L-57 80M10 40L8 80'),
            line('moose', 11, 'M-64 12L-70 6'),
            oval('moose', -16, 24, 52, 31),
            line('moose', 36, 'M16 16L28 -10'),
          ),
          ...scarf(colour, 'M-48 -1Q-20 -12 4 -6L6 36Q-20 46 -46 36Z'),
          ...placed(headMarks({ left: 'BU', right: 'BU' }).slice(0, -FACES.moose.length), 26, -44, 0.5),
          ...placed(FACES.moose, 26, -30, 0.72),
        ]
      : [
          ...outlined(oval('fluff', -58, 52, 15)),
          ...outlined(oval('rabbit', -10, 46, 44, 36), line('rabbit', 15, 'M-30 80L4 80M24 50L32 80L40 80')),
          line('outline', 2.5, 'M-24 44C0 38 8 60 -4 72'),
          ...scarf(colour, 'M46 22Q36 46 6 38L-8 26L-44 34L-36 18L-48 6L-6 12Z'),
          ...placed(headMarks({ left: 'ST', right: 'ST' }), 22, -26, 0.76, 5),
        ];
  return { width: 180, height: 192, marks };
}

/** A bush with a pair of eyes. */
export const BUSH: Drawing = {
  width: 240,
  height: 192,
  marks: [
    ...outlined(
      ...pair(oval('pine', 62, 40, 38, 36), oval('pine', 40, -6, 38)),
      oval('pine', 0, -28, 40),
      oval('pine', 0, 42, 60, 36),
    ),
    ...pair(oval('leaf', 52, 34, 30, 26), oval('leaf', 34, -4, 28)),
    oval('leaf', 0, -24, 30),
    oval('leaf', 0, 26, 48, 38),
    ...eyes(16, 6),
    line('dark', 4.5, 'M-13 28Q0 39 13 28'),
    ...outlined(oval('loss', -58, 30, 5), oval('loss', 46, -16, 5), oval('loss', 66, 46, 5), oval('loss', -22, -36, 5)),
  ],
};

export const SPRUCE: Drawing = {
  width: 120,
  height: 192,
  marks: [shape('pine', 'M0 -90L30 -38L16 -38L44 12L26 12L56 66L-56 66L-26 12L-44 12L-16 -38L-30 -38Z', 4)],
};
