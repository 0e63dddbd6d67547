import { bilingual } from '../../shared/text/grammar.js';
import { CZECH_HANDS } from '../formats/scanner.js';
import type { Pattern } from '../rules/pose.js';

// In these lines, *stars* mark what is typed.
export const CODE_WORDS = bilingual({
  en: {
    handCode: (pattern: Pattern): string => `*${pattern}*`,
    order: "the player's left hand, then right",
    ownOrder: 'your left hand, then your right',
    mirroredOrder: 'the hand on your left, then right',
    hands: [
      'antler *B* branched    *U* up',
      '       *C* compact     *D* down',
      'ear    *S* straight    *T* on top',
      '       *F* floppy      *S* at the side',
    ],
    example: 'as in *bucd* or *stfs*',
    exampleWithTongue: 'as in *bucd*, or *bucdt* with the tongue',
    shortcuts: ['*X* a bush', '*1*, *2*… the same as that player'],
    cardOrder: 'as the players see it: left*/*right, points',
    mirroredCardOrder: 'as you see it: left*/*right, points',
    cards: [
      '*bu/2* left  */fs-3* right  *xdxd1* both',
      '*x* for a letter that the card leaves open',
      '*m2* moose  *r-1* rabbit  *mx2* doubler',
      '*t1* tongue  *h* hunter  *flip* or *+-*',
    ],
    poseTitle: "A pose is the player's own LEFT/RIGHT hand: *BU/CD* or *bucd*. Tongue: *BU/CD+T*",
    poseLabels: [
      ['branched', 'up'],
      ['branched', 'down'],
      ['compact', 'up'],
      ['compact', 'down'],
      ['straight', 'top'],
      ['straight', 'side'],
      ['floppy', 'top'],
      ['floppy', 'side'],
    ],
    openLabels: ['antler ↑', 'antler ↓', 'ear, top', 'ear, side', 'branched', 'compact', 'straight', 'floppy'],
    animals: 'Two antlers: moose. Two ears: rabbit. A tongue swaps them. Anything else: *bush*.',
    cardTitle: 'Cards are a mirror: their left is your left. *x* leaves a letter open.',
    rest: [
      '*BU/_:+2* left hand    *_/FS:-3* right hand   *xD/xD:+1* for each hand that fits',
      '*MOOSE:+2* that animal *RABBIT:x2* doubles it *TONGUE:+1* if the tongue is out',
      '*FLIP* turns the sign  *HUNTER* no points     in short: *bu/+2 m+2 rx2 t+1 +- h*',
    ],
  },
  cs: {
    // Output and files keep the canonical code, so it stands beside the Czech one.
    handCode: (pattern) =>
      CZECH_HANDS[pattern] === pattern ? `*${pattern}*` : `*${CZECH_HANDS[pattern]}* = ${pattern}`,
    order: 'levá ruka hráče, potom pravá',
    ownOrder: 'vaše levá ruka, potom pravá',
    mirroredOrder: 'ruka po vaší levici, pak druhá',
    hands: [
      'paroh *R* rozvětvený  *N* nahoru',
      '      *K* kompaktní   *D* dolů',
      'ouško *R* rovné       *V* na vrcholu',
      '      *O* ohnuté      *B* na boku',
    ],
    example: 'třeba *rnkd* nebo *rvob*',
    exampleWithTongue: 'třeba *rnkd*, s jazykem *rnkdj*',
    shortcuts: ['*K* křoví', '*1*, *2*… totéž co hráč s tím číslem'],
    cardOrder: 'z pohledu hráčů: levá*/*pravá, body',
    mirroredCardOrder: 'z vašeho pohledu: levá*/*pravá, body',
    cards: [
      '*rn/2* levá  */ob-3* pravá  *xdxd1* obě',
      '*x* cokoli; *bx* rozvětvený, *sx* rovné',
      '*l2* los  *z-1* zajíc  *lx2* dvojnásobek',
      '*j1* jazyk  *h* lovec  *+-* obrácení',
    ],
    poseTitle: 'Póza je LEVÁ/PRAVÁ ruka hráče: *RN/KD* nebo *rnkd*. S jazykem: *RN/KD+J*',
    poseLabels: [
      ['rozvětv.', 'nahoru'],
      ['rozvětv.', 'dolů'],
      ['kompaktní', 'nahoru'],
      ['kompaktní', 'dolů'],
      ['rovné', 'vrchol'],
      ['rovné', 'na boku'],
      ['ohnuté', 'vrchol'],
      ['ohnuté', 'na boku'],
    ],
    openLabels: ['paroh ↑', 'paroh ↓', 'vrchol', 'na boku', 'rozvětv.', 'kompaktní', 'rovné', 'ohnuté'],
    animals: 'Dva parohy: los. Dvě ouška: zajíc. Jazyk je prohodí. Cokoli jiného: *křoví*.',
    cardTitle: 'Karty jsou zrcadlo: jejich levá je vaše levá. *x* zastoupí libovolné písmeno.',
    rest: [
      '*RN/_:+2* levá ruka    *_/OB:-3* pravá ruka   *xD/xD:+1* za každou ruku, která sedí',
      '*LOS:+2* za to zvíře   *ZAJÍC:x2* dvojnásobek *JAZYK:+1* za vyplazený jazyk',
      '*OBRÁCENÍ* znaménka    *LOVEC* bez bodů       krátce: *rn/+2 l+2 zx2 j+1 +- h*',
    ],
  },
});
