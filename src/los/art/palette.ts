import { itemAt } from '../../engine/lists.js';

type BasicColour = 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'reset';

interface Colour {
  readonly hex: string;
  /** In a terminal of 256 colours. An ink without one is for detail that is too fine for a terminal. */
  readonly ansi?: number;
  /** With 16 colours or none, an ink without this is not drawn. */
  readonly basic?: BasicColour;
  /** With 16 colours or none only its edge is drawn, since a solid face with holes for eyes is a skull. */
  readonly isHollow?: boolean;
}

const COLOURS = {
  outline: { hex: '#3a2618' },
  shine: { hex: '#ffffff' },
  blush: { hex: '#f59a9a' },
  dark: { hex: '#2b1c12', ansi: 234, basic: 'reset' },
  pupil: { hex: '#2b1c12', ansi: 234 },
  groove: { hex: '#8a4d12', ansi: 94 },
  crease: { hex: '#8a5636', ansi: 131, basic: 'reset' },
  white: { hex: '#ffffff', ansi: 231 },
  paper: { hex: '#fff7e0', ansi: 230 },
  forest: { hex: '#17452f', ansi: 22 },
  glade: { hex: '#226040', ansi: 28 },
  moose: { hex: '#a5643a', ansi: 130, basic: 'reset', isHollow: true },
  muzzle: { hex: '#e2b07e', ansi: 180, basic: 'reset', isHollow: true },
  fur: { hex: '#a5643a', ansi: 130, basic: 'reset' },
  snout: { hex: '#e2b07e', ansi: 180, basic: 'reset' },
  antler: { hex: '#f2a72e', ansi: 172, basic: 'reset' },
  rabbit: { hex: '#9db4d6', ansi: 68, basic: 'cyan', isHollow: true },
  ear: { hex: '#9db4d6', ansi: 68, basic: 'cyan' },
  fluff: { hex: '#eef3fb', ansi: 153, basic: 'cyan', isHollow: true },
  pink: { hex: '#f7a8bb', ansi: 218, basic: 'cyan' },
  tongue: { hex: '#ee4d78', ansi: 198, basic: 'magenta' },
  skin: { hex: '#f8c9a0', ansi: 216, basic: 'reset', isHollow: true },
  hand: { hex: '#f8c9a0', ansi: 209, basic: 'reset' },
  wood: { hex: '#7a4a28', ansi: 94, basic: 'reset' },
  steel: { hex: '#8d99a3', ansi: 245, basic: 'reset' },
  leaf: { hex: '#62b356', ansi: 71, basic: 'green', isHollow: true },
  pine: { hex: '#2f8a4c', ansi: 29, basic: 'green' },
  gold: { hex: '#ffd23e', ansi: 220, basic: 'reset' },
  gain: { hex: '#1f8a3d', ansi: 28, basic: 'green' },
  loss: { hex: '#d02f2f', ansi: 160, basic: 'red' },
  magic: { hex: '#7d46c2', ansi: 92, basic: 'magenta' },
  flash: { hex: '#ffd23e', ansi: 220 },
  chalk: { hex: '#ffffff', ansi: 231, basic: 'reset' },
  mist: { hex: '#b9d8b4', ansi: 151, basic: 'reset' },
  coral: { hex: '#ff6f61', ansi: 210, basic: 'red' },
  sky: { hex: '#58b7ff', ansi: 81, basic: 'blue' },
  lemon: { hex: '#ffe14d', ansi: 227, basic: 'reset' },
  lilac: { hex: '#c79bff', ansi: 183, basic: 'magenta' },
  lime: { hex: '#9be564', ansi: 119, basic: 'green' },
  orange: { hex: '#ffa33d', ansi: 214, basic: 'cyan' },
  rose: { hex: '#ff9fd0', ansi: 213, basic: 'red' },
  snow: { hex: '#f2f2f2', ansi: 255, basic: 'blue' },
} as const satisfies Readonly<Record<string, Colour>>;

/** The name of a colour. */
export type Ink = keyof typeof COLOURS;

/** The colours of every picture, in the terminal and in the browser. */
export const PALETTE: Readonly<Record<Ink, Colour>> = COLOURS;

const PLAYER_INKS = ['coral', 'sky', 'lemon', 'lilac', 'lime', 'orange', 'rose', 'snow'] as const;

export function playerInk(player: number): Ink {
  return itemAt(PLAYER_INKS, player % PLAYER_INKS.length);
}
