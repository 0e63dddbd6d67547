import type { Language } from '../../engine/language.js';
import { bilingual, type Sentences, say } from '../../shared/text/grammar.js';
import type { Animal } from '../rules/pose.js';
import type { HandFinding, Reason } from '../rules/scoring.js';
import { SHAPE_WORDS } from './shapes.js';

const { en, cs } = SHAPE_WORDS;

interface AnimalFinding {
  readonly wanted: Animal;
  readonly shown: Animal;
  readonly hasTongue: boolean;
}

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
