import { bilingual, cs, en, type Sentences } from '../../shared/text/grammar.js';
import type { CodeError } from '../formats/faults.js';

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
