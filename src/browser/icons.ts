/** Strokes in a square of 24. */
export const ICONS = {
  back: 'M15 5l-7 7 7 7',
  bot: 'M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2M2 13v3M22 13v3',
  check: 'M5 12.5l4.5 4.5L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  crown: 'M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z',
  door: 'M3 21h18M6 21V3h12v18M14 11v2',
  entrance: 'M3 12h11M10 7.5l4.5 4.5-4.5 4.5M15 4h5v16h-5',
  family:
    'M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6.5 0 0113 0M16 4.5a3.5 3.5 0 010 6.5M18 14.5a6.5 6.5 0 013.5 5.5',
  help: 'M8.5 8.5a3.5 3.5 0 115.5 2.9c-1.2.8-2 1.5-2 3.1M12 19v.01',
  hourglass: 'M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9',
  menu: 'M4 6h16M4 12h16M4 18h16',
  minus: 'M5 12h14',
  next: 'M9 5l7 7-7 7',
  pause: 'M9 5v14M15 5v14',
  play: 'M8 5l11 7-11 7z',
  plus: 'M12 5v14M5 12h14',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3',
  rooms: 'M3 4h18v16H3zM11 4v9M3 13h12M15 13v7',
  turn: 'M20 4v5h-5M19.5 9A8 8 0 1020 13',
  undo: 'M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3',
  up: 'M6 14l6-6 6 6',
  warning: 'M12 3L2 20h20zM12 10v4M12 17v.01',
} as const;

export type IconName = keyof typeof ICONS;
