import { unwrap } from '../../engine/result.js';
import { parseDeck } from '../formats/text-files.js';
import type { Card } from '../rules/card.js';

// standard-1, our own design. Each card has its mirror image and its twin of the other animal, so no side or animal is favoured.
// A seed shuffles this very order: a different deck needs a new name.
const BASIC = `
  BU/_:+3 _/BU:+3 ST/_:+3 _/ST:+3   BU/_:-2 _/BU:-2 ST/_:-2 _/ST:-2
  BD/_:+2 _/BD:+2 SS/_:+2 _/SS:+2   BD/_:-1 _/BD:-1 SS/_:-1 _/SS:-1
  CU/_:+2 _/CU:+2 FT/_:+2 _/FT:+2   CU/_:-1 _/CU:-1 FT/_:-1 _/FT:-1
  CD/_:+3 _/CD:+3 FS/_:+3 _/FS:+3   CD/_:-3 _/CD:-3 FS/_:-3 _/FS:-3
  xU/_:+1 _/xU:+1 xT/_:+1 _/xT:+1   xU/_:-2 _/xU:-2 xT/_:-2 _/xT:-2
  xD/_:+1 _/xD:+1 xS/_:+1 _/xS:+1   xD/_:-1 _/xD:-1 xS/_:-1 _/xS:-1
  xU/xU:+1 xT/xT:+1 xD/xD:+1 xS/xS:+1   BD/BD:-1 SS/SS:-1 CU/CU:-1 FT/FT:-1
  MOOSE:+2 RABBIT:+2 MOOSE:-2 RABBIT:-2
  FLIP FLIP FLIP FLIP
  HUNTER HUNTER HUNTER HUNTER HUNTER HUNTER HUNTER HUNTER
`;

const ADVANCED = `
  Bx/_:+1 _/Bx:+1 Sx/_:+1 _/Sx:+1   Bx/_:-1 _/Bx:-1 Sx/_:-1 _/Sx:-1
  Cx/_:+2 _/Cx:+2 Fx/_:+2 _/Fx:+2   Cx/_:-2 _/Cx:-2 Fx/_:-2 _/Fx:-2
  Bx/Bx:+1 Sx/Sx:+1 Cx/Cx:+1 Fx/Fx:+1   Bx/Cx:-1 Cx/Bx:-1 Sx/Fx:-1 Fx/Sx:-1
  MOOSE:x2 MOOSE:x2 MOOSE:x2 MOOSE:x2 RABBIT:x2 RABBIT:x2 RABBIT:x2 RABBIT:x2
  TONGUE:+1 TONGUE:+1 TONGUE:+2 TONGUE:+3 TONGUE:-1 TONGUE:-2 TONGUE:-3
`;

export const STANDARD_DECK: readonly Card[] = unwrap(parseDeck(BASIC + ADVANCED));
