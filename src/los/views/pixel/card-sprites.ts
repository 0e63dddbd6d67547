import type { Pattern } from '../../rules/pose.js';
import { type Sprite, sprite, symmetric } from './sprite.js';

type Part =
  | 'mooseFace'
  | 'rabbitFace'
  | 'childFace'
  | 'tongue'
  | 'beam'
  | 'moose'
  | 'rabbit'
  | 'bush'
  | 'hunter'
  | 'flip'
  | 'tongueCard';

/** One size of every picture, in pixels. Hands are the left ones. */
export type CardSprites = { readonly width: number; readonly height: number } & Readonly<
  Record<Part | Pattern, Sprite>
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
  tongue: symmetric(16, 14, `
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
  xU: sprite(2, 0, question('a')),
  xD: sprite(2, 8, question('a')),
  Bx: sprite(0, 1, `
    .vv.........
    vvvv........
    .vv..a.aa.a.
    .vv..a.aa.a.
    .vv..aaaaaa.
    .vv....aaaaa
    .vv.........
    vvvv........
    .vv.........`),
  Cx: sprite(0, 1, `
    .vv.........
    vvvv..aaaa..
    .vv..aaaaaa.
    .vv..aaaaaa.
    .vv..aaaaaa.
    .vv....aaaaa
    .vv.........
    vvvv........
    .vv.........`),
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
    .vv...uuu.......
    vvvv..uuuuu.....
    .vv...uuppuu....
    .vv....uuppuu...
    .vv......uuuuu..
    .vv........uuuu.
    .vv.............
    vvvv............
    .vv.............`),
  Fx: sprite(0, 1, `
    .vv.............
    vvvv....uuuuu...
    .vv...uuuuuuuu..
    .vv...uuu..uppu.
    .vv...uu...uppu.
    .vv.........uuu.
    .vv.............
    vvvv............
    .vv.............`),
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
  tongueCard: symmetric(2, 1, `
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

/** For a row of cards that shares the window with something else. */
// biome-ignore format: the pictures stay under their names
export const SMALL_SPRITES: CardSprites = {
  width: 16,
  height: 8,
  mooseFace: symmetric(4, 3, '..mm .mom .mmm zzzz .zzz'),
  rabbitFace: symmetric(4, 4, '.rrr rror rrrr .rrr'),
  childFace: symmetric(4, 3, '.hhh ssos ssss ssss .sss'),
  tongue: symmetric(7, 7, 't'),
  beam: sprite(4, 3, 'aa'),
  BU: sprite(0, 0, 'a.a.a. a.a.a. aaaaa. ...aaa'),
  BD: sprite(0, 3, '...aaa aaaa.. a.a.a. a.a.a.'),
  CU: sprite(0, 0, '.aaa.. aaaaa. aaaaa. ..aaaa'),
  CD: sprite(0, 3, '..aaaa aaaaa. aaaa.. aaaa..'),
  xU: sprite(0, 0, 'aaa. .aa. .... .a..'),
  xD: sprite(0, 4, 'aaa. .aa. .... .a..'),
  Bx: sprite(0, 1, 'aaaa.. ...a.. aaaaaa ...a.. aaaa..'),
  Cx: sprite(0, 2, 'aaaa.. aaaaaa aaaa..'),
  ST: sprite(5, 0, 'uu uu uu uu'),
  FT: sprite(2, 1, '.uuuu uu.uu ...uu'),
  SS: sprite(0, 4, 'uuuuuu'),
  FS: sprite(1, 4, 'uuuuu uu... uu...'),
  xT: sprite(4, 0, 'uuu .uu ... .u.'),
  xS: sprite(0, 3, 'uuu. .uu. .... .u..'),
  Sx: sprite(0, 1, 'uu.... .uuu.. ...uuu'),
  Fx: sprite(0, 1, '.uuu.. uu.uu. u...uu'),
  moose: sprite(1, 0, `
    ....a.a....a.a
    .....aaammaaa.
    .......ommo...
    .mmmmmmzzzzz..
    mmmmmmmmzzz...
    .mmmmmmmm.....
    .mm....mm.....
    .mm....mm.....`),
  rabbit: sprite(2, 0, `
    ......r..r..
    ......r..r..
    ......rrrr..
    ......roror.
    ..rrrrrrrr..
    frrrrrrrr...
    .rrrrrr.r...
    ..rrrrr.rr..`),
  bush: symmetric(2, 2, '...ggg .gglll glllll glllll .ggggg'),
  hunter: sprite(2, 0, `
    ..gggg......
    gggggggg..ee
    ..soso...ee.
    .hhhhhh.ee..
    ..ssss.hh...
    .gggggggh...
    gggggggg....`),
  flip: sprite(4, 0, '...GG... GGGGGGGG ...GG... ........ ........ RRRRRRRR'),
  tongueCard: symmetric(3, 0, '.hhhh sssss sssos sssss sssss .ssst ....t'),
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
