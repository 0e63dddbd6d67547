import { eyes } from './animals.js';
import { type Drawing, line, outlined, oval, pair, shape } from './marks.js';

/** Somebody is hiding in it. */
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
