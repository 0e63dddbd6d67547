import { itemAt } from '../../engine/lists.js';
import type { Subject } from '../rules/card.js';
import type { Pattern, Shape } from '../rules/pose.js';
import type { Bitmap } from './bitmap.terminal.js';
import type { Ink } from './palette.js';

/** Pixels set one by one, for where a drawing would have too few. A letter is an ink, `#` the painter's own, `.` none. */
export interface Sprite {
  readonly x: number;
  readonly y: number;
  readonly rows: readonly string[];
  /** A character that stands for pixels too few to draw it. */
  readonly sign?: string;
}

const INKS: Readonly<Record<string, Ink>> = {
  k: 'dark',
  o: 'pupil',
  w: 'white',
  m: 'moose',
  z: 'muzzle',
  M: 'fur',
  Z: 'snout',
  a: 'antler',
  r: 'rabbit',
  u: 'ear',
  f: 'fluff',
  p: 'pink',
  t: 'tongue',
  s: 'skin',
  n: 'hand',
  c: 'crease',
  h: 'wood',
  e: 'steel',
  l: 'leaf',
  g: 'pine',
  v: 'magic',
  G: 'gain',
  R: 'loss',
};

export function sprite(x: number, y: number, art: string): Sprite {
  return { x, y, rows: art.trim().split(/\s+/) };
}

function sign(x: number, y: number, character: string): Sprite {
  return { x, y, rows: ['..'], sign: character };
}

const reversed = (row: string): string => [...row].reverse().join('');

/** A whole from its left half. */
export function symmetric(x: number, y: number, art: string): Sprite {
  return { x, y, rows: sprite(x, y, art).rows.map((row) => row + reversed(row)) };
}

export function spriteWidth({ rows }: Sprite): number {
  return itemAt(rows, 0).length;
}

/** On the other side of a picture of this width. */
export function mirroredSprite(original: Sprite, width: number): Sprite {
  return { ...original, x: width - original.x - spriteWidth(original), rows: original.rows.map(reversed) };
}

/** On the other side too, but still the right way round. */
export function movedOver(original: Sprite, width: number): Sprite {
  return { ...mirroredSprite(original, width), rows: original.rows };
}

export function enlargedSprite({ x, y, rows }: Sprite, times: number): Sprite {
  const widened = rows.map((row) => row.replace(/./g, (letter) => letter.repeat(times)));
  return { x: x * times, y: y * times, rows: widened.flatMap((row) => Array<string>(times).fill(row)) };
}

export function paintSprite(bitmap: Bitmap, part: Sprite, left: number, top: number, own: Ink = 'dark'): void {
  if (part.sign) bitmap.label((left + part.x) >> 1, (top + part.y) >> 1, part.sign, 'magic');
  for (const [down, row] of part.rows.entries()) {
    for (const [across, letter] of [...row].entries()) {
      if (letter !== '.') bitmap.fill(left + part.x + across, top + part.y + down, 1, 1, INKS[letter] ?? own);
    }
  }
}

type Part = 'mooseFace' | 'rabbitFace' | 'childFace' | 'tongueOut' | 'beam' | 'anyPlace' | 'bush';

/** One size of every picture, in pixels. Hands are the left ones. */
export type CardSprites = { readonly width: number; readonly height: number } & Readonly<
  Record<Part | Pattern | Subject, Sprite>
>;

/** Stands for any form. */
const question = (ink: string): string => '.#####. ##...## ...###. ..##... ....... ..##...'.replaceAll('#', ink);

/** For two rows of cards in a window of 80 by 24. */
// biome-ignore format: the pictures stay under their names
export const CARD_SPRITES: CardSprites = {
  width: 36,
  height: 16,
  mooseFace: symmetric(10, 4, `
    ......mm
    ...mmmmm
    ..mmmmmm
    ..mmkkmm
    ..mmmmmm
    ..mmmmmm
    .zzzzzzz
    .zzzzzzz
    .zzzkzzz
    .zzzzkkk
    ..zzzzzz
    ....zzzz`),
  rabbitFace: symmetric(10, 7, `
    ...rrrrr
    ..rrrrrr
    ..rrkkrr
    .rrrrrrr
    .rrrrrrt
    .rrrkrrr
    .rrrrkkk
    ..rrrrrr
    ....rrrr`),
  childFace: symmetric(10, 5, `
    ....hhhh
    ..hhhhhh
    .hhhssss
    .sssssss
    .ssskkss
    .sssssss
    .sssssss
    .sssksss
    .sssskkk
    ..ssssss
    ....ssss`),
  tongueOut: symmetric(16, 14, `
    tt
    tt`),
  BU: sprite(0, 0, `
    ....aa......
    aa..aa..aa..
    aa..aa..aa..
    aa..aa..aa..
    .aaaaaaaa...
    ...aaaaa....
    .....aaaaaaa`),
  BD: sprite(0, 6, `
    .....aaaaaaa
    ...aaaaa....
    .aaaaaaaa...
    aa..aa..aa..
    aa..aa..aa..
    aa..aa..aa..
    ....aa......`),
  CU: sprite(0, 0, `
    ...aa.aa....
    aa.aaaaa....
    aaaaaaaa....
    aaaaaaaa.aa.
    aaaaaaaaaaa.
    .aaaaaaaaa..
    ...aaaaaaaaa`),
  CD: sprite(0, 6, `
    ...aaaaaaaaa
    .aaaaaaaaa..
    aaaaaaaaaa..
    aaaaaaaa....
    aaaaaaaa....
    aa.aaaaa....
    ...aa.aa....`),
  beam: sprite(7, 6, 'aaaaa'),
  anyPlace: sprite(0, 1, '.vv. vvvv .vv. .vv. .vv. .vv. .vv. vvvv .vv.'),
  xU: sprite(2, 0, question('a')),
  xD: sprite(2, 8, question('a')),
  Bx: sprite(0, 2, `
    .....a.aa.a.
    .....a.aa.a.
    .....a.aa.a.
    .....aaaaaa.
    .......aaaaa`),
  Cx: sprite(0, 2, `
    ......aaaa..
    .....aaaaaa.
    .....aaaaaa.
    .....aaaaaa.
    .......aaaaa`),
  ST: sprite(12, 0, `
    .uu.
    uuuu
    uppu
    uppu
    uppu
    uuuu
    .uuu`),
  FT: sprite(4, 1, `
    ....uuuuuu..
    ..uuuuuuuuu.
    .uuuuu..uppu
    uuuu....uppu
    uu......uuuu
    .........uuu`),
  SS: sprite(0, 8, `
    ..uuuuuuuuu.
    uuupppppppuu
    ..uuuuuuuuu.`),
  FS: sprite(2, 8, `
    ..uuuuuuuu
    .uuuppppuu
    uuuuuuuuu.
    uuuu......
    uuuu......
    .uu.......`),
  xT: sprite(10, 0, question('u')),
  xS: sprite(2, 7, question('u')),
  Sx: sprite(0, 1, `
    ......uuu.......
    ......uuuuu.....
    ......uuppuu....
    .......uuppuu...
    .........uuuuu..
    ...........uuuu.`),
  Fx: sprite(0, 2, `
    ........uuuuu...
    ......uuuuuuuu..
    ......uuu..uppu.
    ......uu...uppu.
    ............uuu.`),
  moose: sprite(0, 0, `
    ....a.a.a......a.a.a....
    ....aaaaa......aaaaa....
    ......aaaammmmaaaa......
    ........mmmmmmmm........
    ........mkkmmkkm........
    ........mmmmmmmm........
    .......zzzzzzzzzz.......
    .......zzkzzzzkzz.......
    ..mmmmmmzzkkkkzz........
    mmmmmmmmmzzzzzz.........
    .mmmmmmmmmmmmmmm........
    .mmmmmmmmmmmmmmm........
    .mmm.hh...mmm.hh........
    .mm..hh...mm..hh........
    .mm..hh...mm..hh........`),
  rabbit: sprite(0, 0, `
    ..........rr....rr....
    ..........rp....pr....
    ..........rp....pr....
    ..........rr....rr....
    .........rrrrrrrrrr...
    ........rrkkrrrrkkrr..
    ........rrrrrttrrrrr..
    ........rrrkrrrrkrrr..
    .....rrrrrrrkkkkrrr...
    ...rrrrrrrrrrrrrrr....
    ..rrrrrrrrrrrrrr......
    ffrrrrrrrrrrrrrr......
    ffrrrrrrrrrr.rrr......
    ...rrrrrrr...rrr......
    ....rrrrrrrr.rrrrr....`),
  bush: symmetric(2, 3, `
    ...........ggggg
    .....gggg.ggllll
    ...ggllllgllllll
    ...gllllllllllll
    .gggllllllkkllll
    gglllRRlllllllll
    gllllllllllkllll
    ggllllllllllkkkk
    .gglllllllllllll
    ...ggggggggggggg`),
  hunter: sprite(2, 0, `
    ..RR..gggggg..............
    ...RRgggggggg.............
    .....gggggggg.........eeee
    .gggggggggggggggg....eeeee
    ....ssssssssss.......eeee.
    ....sskksskkss......ee....
    ....ssssssssss.....ee.....
    ..hhsshhhhhhsshh..ee......
    ...hhhhhsshhhhh..ee.......
    .....ssssssss..ssh........
    ...gggggggggggghss........
    ..gggggggggggghh..........
    .gggggggggggsshgg.........
    .ggggggggggghhggg.........
    .gggggggggggggggg.........`),
  flip: sprite(2, 1, `
    .........vvvvvvvvvvvv..vv.......
    ......vvvv.........vvvvvv.......
    .....................vvvv.......
    ................................
    ....GG..........................
    ....GG..........................
    GGGGGGGGGG............RRRRRRRRRR
    ....GG..........................
    ....GG..........................
    ................................
    .......vvvv.....................
    .......vvvvvv.........vvvv......
    .......vv..vvvvvvvvvvvv.........`),
  tongue: symmetric(2, 1, `
    .....hhhhh
    ..hhhhhhhh
    .hhhhhssss
    .sssssssss
    sssskkssss
    ssssssssss
    ssssssssss
    ssssksssss
    ssssskkkkk
    .ssssssstt
    ..sssssstt
    ....sssstt
    ........tt
    .........t`),
};

/** For a row of cards that shares the window with something else. Its faces are too small to be hollow. */
// biome-ignore format: the pictures stay under their names
export const SMALL_SPRITES: CardSprites = {
  width: 16,
  height: 8,
  mooseFace: symmetric(4, 3, '..MM .MoM .MMM ZZZZ .ZZZ'),
  rabbitFace: symmetric(4, 4, '.uuu uuou uuup .uuu'),
  childFace: symmetric(4, 3, '.hhh ZZoZ ZZZZ ZZZZ .ZZZ'),
  tongueOut: symmetric(7, 7, 't'),
  beam: sprite(2, 3, 'aaaa'),
  anyPlace: sign(0, 2, '↕'),
  BU: sprite(0, 0, 'a.a.a. a.a.a. aaaaa. ...aaa'),
  BD: sprite(0, 3, '.aaaaa aaa... a.a... a.a...'),
  CU: sprite(0, 0, '.aaa.. aaaaa. aaaaa. ..aaaa'),
  CD: sprite(0, 3, '.aaaaa aaa... aaa... aaa...'),
  xU: sign(2, 0, '?'),
  xD: sign(2, 6, '?'),
  Bx: sprite(2, 1, 'a.a. a.a. aaaa'),
  Cx: sprite(2, 1, 'aaa. aaa. aaaa'),
  ST: sprite(5, 0, 'uu uu uu uu'),
  FT: sprite(2, 1, '.uuuu uu.uu ...uu'),
  SS: sprite(0, 5, 'uuuu'),
  FS: sprite(0, 4, '.uuuu uu... uu...'),
  xT: sign(6, 2, '?'),
  xS: sign(2, 4, '?'),
  Sx: sprite(2, 1, 'uu... .uu.. ..uu.'),
  Fx: sprite(2, 1, 'uuuu. u..uu ...uu'),
  moose: sprite(2, 0, `
    ..a.a....a.a
    ..aaaa..aaaa
    .....MMMM...
    .....MMoMMM.
    .MMMMMMMMMM.
    MMMMMMMM....
    .MM...MM....
    .MM...MM....`),
  rabbit: sprite(2, 0, `
    ....uu.uu.
    ....uu.uu.
    .....uuuu.
    .....uuouu
    ..uuuuuuu.
    uuuuuuuu..
    .uuuuuuu..
    ..uuu.uuu.`),
  bush: symmetric(2, 2, '...ggg .ggggg gggogg gggggg .ggggg'),
  hunter: sprite(2, 0, `
    ..gggg......
    gggggggg..ee
    ..ZoZo...ee.
    .hhhhhh.ee..
    ..ZZZZ.hh...
    .gggggggh...
    gggggggg....`),
  flip: sprite(4, 0, '...GG... GGGGGGGG ...GG... ........ ........ RRRRRRRR'),
  tongue: symmetric(3, 0, '.hhhh hhhhh ZZZoZ ZZZZZ ZZZZZ .ZZZt ....t'),
};

const NUMERALS = '+-x0123456789';
const NUMERAL_ROWS = [
  '.... .... #..# .###. ..##. ####. ####. ##.## ##### .###. ##### .###. .###.',
  '.##. .... #### ##.## .###. ...## ...## ##.## ##... ##... ...## ##.## ##.##',
  '#### #### .##. ##.## ..##. .###. .###. ##### ####. ####. ..##. .###. .####',
  '.##. .... #### ##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...##',
  '.... .... #..# .###. .#### ##### ####. ...## ####. .###. .##.. .###. .###.',
].map((row) => row.split(' '));

/** A sign and a digit, 10 by 5. */
export function valueSprite(value: string): Sprite {
  const rows = NUMERAL_ROWS.map((glyphs) =>
    [...value].map((character) => glyphs[NUMERALS.indexOf(character)]).join('.'),
  );
  return { x: 0, y: 0, rows };
}

/** A player's left hand, to go with the child's face of the cards' sprites. `#` is the sleeve. */
// biome-ignore format: the pictures stay under their names
export const HAND_SPRITES: Readonly<Record<Shape, Sprite>> = {
  BU: sprite(0, 1, `
    ...n..n.....
    n..n..n..n..
    n..n..n..n..
    .n.n..n.n...
    .nnnnnnnn...
    ..nnnnnn....
    ..nnnnnn....
    ..nnnnnnnnnn
    ...nnnn.....
    ...####.....
    ...####.....`),
  BD: sprite(0, 4, `
    ...####.....
    ...####.....
    ...nnnn.....
    ...nnnnn....
    ..nnnnnnnnnn
    ..nnnnnn....
    .nnnnnnnn...
    .n.n..n.n...
    n..n..n..n..
    n..n..n..n..
    ...n..n.....`),
  CU: sprite(1, 1, `
    ..ncn......
    ncncncn....
    ncncncn....
    ncncncn....
    nnnnnnn....
    nnnnnnn....
    nnnnnnn....
    nnnnnnnnnnn
    .nnnnn.....
    .#####.....
    .#####.....`),
  CD: sprite(1, 4, `
    .#####.....
    .#####.....
    .nnnnn.....
    nnnnnnn....
    nnnnnnnnnnn
    nnnnnnn....
    nnnnnnn....
    ncncncn....
    ncncncn....
    ncncncn....
    ..ncn......`),
  ST: sprite(6, 0, `
    ....nn.nn.
    ....nn.nn.
    ....nn.nn.
    ....nnnnn.
    ...nnnnnn.
    .##nnnnn..
    ####......`),
  FT: sprite(4, 0, `
    ...nnnnnn...
    .nnnccccnnn.
    nnccnnnncnn.
    ..nn..nnnnn.
    ......nnnnn.
    ...##nnnnn..
    ..####......`),
  SS: sprite(0, 8, `
    nnnnnnnnnnn
    ......nnnnn
    nnnnnnnnnnn
    ......nnnn.
    ......####.
    ......####.`),
  FS: sprite(0, 8, `
    ..nnnnnnnnn
    .nn...nnnnn
    nn.nnnnnnnn
    nn.nn.nnnn.
    ......####.
    ......####.`),
};
