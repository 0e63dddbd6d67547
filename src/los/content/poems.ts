import type { Bilingual } from '../../engine/language.js';

/** Our own: rhymed couplets of seven syllables, each line ending on one syllable that "Bang!" can replace. */
export const POEMS: Bilingual<readonly string[]> = {
  en: [
    'Hunter, hunter, dressed in green,',
    "tiptoes where he can't be seen.",
    'Moose and rabbit, side by side,',
    'have to find a place to hide.',
    'Antlers high and ears held low,',
    'which way will the hunter go?',
    "Snap! A twig. He's drawing near.",
    "Hold your breath, he's almost here!",
  ],
  cs: [
    'Lovec přišel, ztichl les,',
    'před ním čmuchá starý pes.',
    'Zajíc honem schoval nos,',
    'za smrkem se krčí los.',
    'Pod botami šustí mech,',
    'celý palouk tají dech.',
    'Kdo má uši, ten má strach,',
    'v pušce čeká střelný prach.',
  ],
};
