import type { Language } from '../../engine/language.js';
import { bilingual, type Sentences, say } from '../../shared/text/grammar.js';
import { type AnimalFinding, type Card, type HandFinding, type Reason, type Subject, subjectOf } from './card.js';
import { type Animal, isAntler, type Level, type Pattern, type Side } from './pose.js';

interface ShapeWords {
  readonly hand: Readonly<Record<Pattern, string>>;
  /** Short enough for the frame of a card. */
  readonly caption: Readonly<Record<Pattern, string>>;
  /** One hand, both, and both at more length. */
  readonly kind: Readonly<Record<'antler' | 'ear', readonly [one: string, both: string, two: string]>>;
  readonly doubler: Readonly<Record<Animal, string>>;
  readonly flip: string;
  readonly side: Readonly<Record<Side, string>>;
  readonly name: Readonly<Record<Subject | 'bush', string>>;
  /** A figure on the trail. */
  readonly initial: Readonly<Record<Animal, string>>;
  readonly level: Readonly<Record<Level, string>>;
}

export const SHAPE_WORDS = bilingual<ShapeWords>({
  en: {
    hand: {
      BU: 'branched antler up',
      BD: 'branched antler down',
      CU: 'compact antler up',
      CD: 'compact antler down',
      ST: 'straight ear on top',
      SS: 'straight ear at the side',
      FT: 'floppy ear on top',
      FS: 'floppy ear at the side',
      xU: 'an antler up',
      xD: 'an antler down',
      xT: 'an ear on top',
      xS: 'an ear at the side',
      Bx: 'a branched antler',
      Cx: 'a compact antler',
      Sx: 'a straight ear',
      Fx: 'a floppy ear',
    },
    caption: {
      BU: 'branched up',
      BD: 'branched down',
      CU: 'compact up',
      CD: 'compact down',
      ST: 'straight, top',
      SS: 'straight, side',
      FT: 'floppy, top',
      FS: 'floppy, side',
      xU: 'any antler up',
      xD: 'any antler down',
      xT: 'any ear, top',
      xS: 'any ear, side',
      Bx: 'any branched',
      Cx: 'any compact',
      Sx: 'any straight',
      Fx: 'any floppy',
    },
    kind: { antler: ['antler', 'antlers', 'two antlers'], ear: ['ear', 'ears', 'two ears'] },
    doubler: { moose: 'moose doubles', rabbit: 'rabbit doubles' },
    flip: 'plus and minus swap',
    side: { left: 'left', right: 'right' },
    name: { moose: 'moose', rabbit: 'rabbit', bush: 'bush', tongue: 'tongue', flip: 'flip', hunter: 'hunter' },
    initial: { moose: 'M', rabbit: 'R' },
    level: { basic: 'basic game', full: 'full game' },
  },
  cs: {
    hand: {
      BU: 'rozvětvený paroh nahoru',
      BD: 'rozvětvený paroh dolů',
      CU: 'kompaktní paroh nahoru',
      CD: 'kompaktní paroh dolů',
      ST: 'rovné ouško na vrcholu',
      SS: 'rovné ouško na boku',
      FT: 'ohnuté ouško na vrcholu',
      FS: 'ohnuté ouško na boku',
      xU: 'paroh nahoru',
      xD: 'paroh dolů',
      xT: 'ouško na vrcholu',
      xS: 'ouško na boku',
      Bx: 'rozvětvený paroh',
      Cx: 'kompaktní paroh',
      Sx: 'rovné ouško',
      Fx: 'ohnuté ouško',
    },
    caption: {
      BU: 'rozvětvený nahoru',
      BD: 'rozvětvený dolů',
      CU: 'kompaktní nahoru',
      CD: 'kompaktní dolů',
      ST: 'rovné na vrcholu',
      SS: 'rovné na boku',
      FT: 'ohnuté na vrcholu',
      FS: 'ohnuté na boku',
      xU: 'paroh nahoru',
      xD: 'paroh dolů',
      xT: 'ouško na vrcholu',
      xS: 'ouško na boku',
      Bx: 'rozvětvený paroh',
      Cx: 'kompaktní paroh',
      Sx: 'rovné ouško',
      Fx: 'ohnuté ouško',
    },
    kind: { antler: ['paroh', 'parohy', 'dva parohy'], ear: ['ouško', 'ouška', 'dvě ouška'] },
    doubler: { moose: 'los dvojnásob', rabbit: 'zajíc dvojnásob' },
    flip: 'obrácení znaménka',
    side: { left: 'vlevo', right: 'vpravo' },
    name: { moose: 'los', rabbit: 'zajíc', bush: 'křoví', tongue: 'jazyk', flip: 'obrácení', hunter: 'lovec' },
    initial: { moose: 'L', rabbit: 'Z' },
    level: { basic: 'základní hra', full: 'plná hra' },
  },
});

/** What a card may be called, the fullest title first. The last fits the smallest card. */
export function titlesOf(card: Card, lang: Language): string[] {
  const { caption, doubler, flip, kind, name } = SHAPE_WORDS[lang];
  if (card.kind === 'doubler') return [doubler[card.animal], name[card.animal]];
  if (card.kind === 'flip') return [flip, name.flip];
  if (card.kind !== 'hands') return [name[subjectOf(card)]];
  const hands = [card.left, card.right].filter((hand) => hand !== null);
  const [one, both, two] = kind[hands.some(isAntler) ? 'antler' : 'ear'];
  const full = [...new Set(hands)].map((hand) => caption[hand]).join(' / ');
  return hands.length > 1 ? [full, full.replace(/any /g, ''), two, both] : [full, one];
}

const { en, cs } = SHAPE_WORDS;

function handsIn(lang: Language, hands: readonly HandFinding[], not: string): string {
  const { hand, side } = SHAPE_WORDS[lang];
  const finding = (found: HandFinding): string =>
    `${side[found.side]}: ${hand[found.shown]}${found.isMet ? '' : `, ${not} ${hand[found.wanted]}`}`;
  return hands.map(finding).join('; ');
}

function animalInEnglish({ wanted, shown, hasTongue }: AnimalFinding): string {
  const pose = hasTongue ? `the tongue makes it a ${en.name[shown]}` : `the pose is a ${en.name[shown]}`;
  return wanted === shown ? pose : `${pose}, not a ${en.name[wanted]}`;
}

function animalInCzech({ wanted, shown, hasTongue }: AnimalFinding): string {
  const pose = `${hasTongue ? 's jazykem ' : ''}je to ${cs.name[shown]}`;
  return wanted === shown ? pose : `${pose}, ne ${cs.name[wanted]}`;
}

const REASONS = bilingual<Sentences<Reason>>({
  en: {
    hands: ({ hands }) => handsIn('en', hands, 'not'),
    animal: animalInEnglish,
    doubler: (found) => animalInEnglish(found) + (found.wanted === found.shown ? ', so the sum doubles' : ''),
    tongue: ({ hasTongue }) => (hasTongue ? 'the tongue is out' : 'the tongue is not out'),
    flip: () => 'the sum changes its sign',
    hunter: () => 'the hunter scores nothing',
    bush: () => 'a bush ignores every card',
  },
  cs: {
    hands: ({ hands }) => handsIn('cs', hands, 'ne'),
    animal: animalInCzech,
    doubler: (found) => animalInCzech(found) + (found.wanted === found.shown ? ', součet se zdvojnásobí' : ''),
    tongue: ({ hasTongue }) => (hasTongue ? 'jazyk je vyplazený' : 'jazyk není vyplazený'),
    flip: () => 'součet mění znaménko',
    hunter: () => 'lovec se neboduje',
    bush: () => 'pro křoví karty neplatí',
  },
});

export function reasonIn(lang: Language, reason: Reason): string {
  return say(REASONS[lang], reason);
}
