import { range } from '../../engine/lists.js';
import { bilingual, cs, en, type Sentences } from '../../shared/text/grammar.js';
import type { CardKind } from '../rules/card.js';
import type { CodeError } from './problems.js';

// In these lines, *stars* mark what is typed.

/** Every kind of card has one example at least. */
type Examples = Readonly<Record<CardKind, readonly [string, ...string[]]>>;

const LEGEND_WIDTH = 40;
const GRID_COLUMNS = 3;
const GRID_CELL = 20;

const shownLength = (text: string): number => text.replaceAll('*', '').length;

/** As many examples on a line as fit beside the picture of the card that is being typed. */
function legendLines(examples: Examples): string[] {
  const lines: string[] = [];
  for (const example of Object.values(examples).flat()) {
    const fits = lines.length > 0 && shownLength(`${lines.at(-1)}  ${example}`) <= LEGEND_WIDTH;
    lines.push(fits ? `${lines.pop()}  ${example}` : example);
  }
  return lines;
}

function gridLines(examples: Examples, last: string): string[] {
  const cells = [...Object.values(examples).flat(), last].map(
    (cell) => cell + ' '.repeat(Math.max(0, GRID_CELL - shownLength(cell))),
  );
  return range(Math.ceil(cells.length / GRID_COLUMNS)).map((row) =>
    cells
      .slice(row * GRID_COLUMNS, (row + 1) * GRID_COLUMNS)
      .join(' ')
      .trimEnd(),
  );
}

export const CODE_WORDS = bilingual({
  en: {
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
    cards: legendLines({
      hands: ['*bu/2* left', '*/fs-3* right', '*xdxd1* both', '*x* for a letter that the card leaves open'],
      animal: ['*m2* moose', '*r-1* rabbit'],
      doubler: ['*mx2* doubler'],
      tongue: ['*t1* tongue'],
      hunter: ['*h* hunter'],
      flip: ['*flip* or *+-*'],
    }),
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
    kinds: gridLines(
      {
        hands: ['*BU/_:+2* left hand', '*_/FS:-3* right hand', '*xD/xD:+1* for each hand that fits'],
        animal: ['*MOOSE:+2* that animal'],
        doubler: ['*RABBIT:x2* doubles it'],
        tongue: ['*TONGUE:+1* if the tongue is out'],
        flip: ['*FLIP* turns the sign'],
        hunter: ['*HUNTER* no points'],
      },
      'in short: *bu/+2 m+2 rx2 t+1 +- h*',
    ),
  },
  cs: {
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
    cards: legendLines({
      hands: ['*rn/2* levá', '*/ob-3* pravá', '*xdxd1* obě', '*x* cokoli; *bx* rozvětvený, *sx* rovné'],
      animal: ['*l2* los', '*z-1* zajíc'],
      doubler: ['*lx2* dvojnásobek'],
      tongue: ['*j1* jazyk'],
      hunter: ['*h* lovec'],
      flip: ['*+-* obrácení'],
    }),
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
    kinds: gridLines(
      {
        hands: ['*RN/_:+2* levá ruka', '*_/OB:-3* pravá ruka', '*xD/xD:+1* za každou ruku, která sedí'],
        animal: ['*LOS:+2* za to zvíře'],
        doubler: ['*ZAJÍC:x2* dvojnásobek'],
        tongue: ['*JAZYK:+1* za vyplazený jazyk'],
        flip: ['*OBRÁCENÍ* znaménka'],
        hunter: ['*LOVEC* bez bodů'],
      },
      'krátce: *rn/+2 l+2 zx2 j+1 +- h*',
    ),
  },
});

/** What may follow a hand's first letter. After x either language's letters may, and those of the reader are named. */
function placesAfter(form: string, isCzech: boolean, names: readonly string[]): string[] {
  const letters = 'RKO'.includes(form) || (form === 'x' && isCzech) ? 'NDVB' : 'UDTS';
  const places = names.map((name, index) => `${letters[index]} (${name})`);
  return 'xR'.includes(form) ? places : 'BCK'.includes(form) ? places.slice(0, 2) : places.slice(2);
}

/** What is wrong with a code and, after a line break, what would be right. */
export const CODE_ERRORS = bilingual<Sentences<CodeError>>({
  en: {
    form: ({ found }) =>
      `a hand cannot start with ${en.quoted(found)}.\nAntlers start with B (branched) or C (compact), ears with S (straight) or F (floppy).`,
    place: ({ found, form }) =>
      `${found.trim() ? `${en.quoted(found)} cannot follow ${form}` : `a letter is missing after ${form}`}.\nAfter ${form} comes ${en.or(placesAfter(form, false, ['up', 'down', 'top', 'side']))}.`,
    word: ({ found, meant }) => `there is no word ${en.quoted(found)}.${en.didYouMean(meant)}`,
    'hand-missing': () => 'a hand is missing.\nGive the left and the right one, as in BU/CD, or write bush.',
    'open-hand': () => 'only a card may leave a letter open with x.\nAntlers are BU BD CU CD, ears ST SS FT FS.',
    'either-animal': () =>
      'Rx could be an antler or an ear: write Bx or Sx.\nBx is any branched antler, and Sx any straight ear.',
    'after-pose': ({ found }) => `${en.quoted(found)} cannot follow the two hands.\nOnly +T can, for the tongue.`,
    'card-as-pose': () => 'this looks like a card.\nA pose is two hands and no points, as in BU/CD.',
    'animal-as-pose': () =>
      'the animal alone is not enough.\nThe cards score each hand, so give both, as in BU/CD or ST/FS.',
    'name-as-pose': () => 'this looks like a name.\nJoin it to its pose with "=", as in Ann=BU/CD.',
    'letter-as-bush': () => 'one letter is too little here.\nWrite bush, or both hands, as in BU/CD.',
    'second-card': () => 'only one card belongs here.\nGive each card a place of its own.',
    'slash-missing': () => 'a slash is missing.\nIt parts the left hand from the right, as in BU/CD or BU/_:+2.',
    'no-hands': () => 'it shows no hand.\nGive at least one, as in BU/_:+2.',
    'mixed-hands': () => 'it shows an antler and an ear.\nA two-handed card shows two antlers or two ears.',
    'value-missing': () => 'its points are missing.\nEnd it with a value such as :+2 or :-1.',
    'value-range': () => 'its points are out of range.\nThey run from -9 to +9.',
    doubler: () => 'there is no such multiplier.\nThe only ones are MOOSE:x2 and RABBIT:x2.',
    'after-card': ({ found }) => `${en.quoted(found)} is left over.\nPart cards with spaces, commas or semicolons.`,
  },
  cs: {
    form: ({ found }) =>
      `ruka nemůže začínat na ${cs.quoted(found)}.\nParoh začíná na R (rozvětvený) nebo K (kompaktní), ouško na R (rovné) nebo O (ohnuté).`,
    place: ({ found, form }) =>
      `${found.trim() ? `po ${form} nemůže být ${cs.quoted(found)}` : `po ${form} chybí písmeno`}.\nPo ${form} patří ${cs.or(placesAfter(form, true, ['nahoru', 'dolů', 'na vrcholu', 'na boku']))}.`,
    word: ({ found, meant }) => `slovo ${cs.quoted(found)} neexistuje.${cs.didYouMean(meant)}`,
    'hand-missing': () => 'chybí ruka.\nZadejte levou i pravou, třeba RN/KD, nebo napište křoví.',
    'open-hand': () => 'písmeno x smí mít jen karta.\nParohy jsou RN RD KN KD, ouška RV RB OV OB.',
    'either-animal': () =>
      'Rx může být paroh i ouško: pište Bx, nebo Sx.\nBx je jakýkoli rozvětvený paroh, Sx jakékoli rovné ouško.',
    'after-pose': ({ found }) => `za rukama nemůže být ${cs.quoted(found)}.\nPatří tam jen +J pro jazyk.`,
    'card-as-pose': () => 'vypadá to jako karta.\nPóza jsou dvě ruce bez bodů, třeba RN/KD.',
    'animal-as-pose': () =>
      'samotné zvíře nestačí.\nKarty bodují každou ruku, zadejte tedy obě, třeba RN/KD nebo RV/OB.',
    'name-as-pose': () => 'vypadá to jako jméno.\nSpojte ho s pózou rovnítkem, třeba Anna=RN/KD.',
    'letter-as-bush': () => 'jedno písmeno tu nestačí.\nNapište křoví, nebo obě ruce, třeba RN/KD.',
    'second-card': () => 'sem patří jen jedna karta.\nKaždou zapište zvlášť.',
    'slash-missing': () => 'chybí lomítko.\nOdděluje levou ruku od pravé, třeba RN/KD nebo RN/_:+2.',
    'no-hands': () => 'není na ní žádná ruka.\nZadejte aspoň jednu, třeba RN/_:+2.',
    'mixed-hands': () => 'je na ní paroh i ouško.\nKarta pro obě ruce má dva parohy, nebo dvě ouška.',
    'value-missing': () => 'chybí body.\nZakončete ji hodnotou, třeba :+2 nebo :-1.',
    'value-range': () => 'body jsou mimo rozsah.\nSmějí být od -9 do +9.',
    doubler: () => 'takové násobení neexistuje.\nNásobí jen LOS:x2 a ZAJÍC:x2.',
    'after-card': ({ found }) => `přebývá ${cs.quoted(found)}.\nKarty oddělujte mezerou, čárkou nebo středníkem.`,
  },
});
