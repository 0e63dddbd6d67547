import type { Bilingual } from '../../engine/language.js';

/**
 * Our own: rhymed couplets of seven syllables. The bang may take the place of any line's last word, so that word has one
 * syllable, is never a verb, and neither starts nor sounds like the bang.
 */
export const POEMS: Bilingual<readonly string[]> = {
  en: [
    'Hunter, hunter, soft and slow,',
    'leaves his footprints in the snow.',
    'Rabbit peeps around a tree,',
    'Moose is counting: one, two, three.',
    'Antlers low and antlers high,',
    'Moon is yawning in the sky.',
    'Floppy ears and ears so tall,',
    'no one makes a sound at all.',
  ],
  cs: [
    'Lovec kráčí, ztichl les,',
    'kohopak tu najde dnes?',
    'Zajíc honem schoval nos,',
    'za smrkem se krčí los.',
    'Kroky tlumí měkký mech,',
    'tichý palouk tají dech.',
    'Sova dřímá celý den,',
    'ježek v listí sní svůj sen.',
  ],
};
