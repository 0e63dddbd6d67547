import type { Language } from '../../engine/language.js';
import { bilingual } from './catalogue.js';
import { cs, en } from './grammar.js';

/** Files that a batch passes over. */
export interface Skipped {
  readonly otherKinds: number;
  readonly mightHaveBeens?: number;
}

const SKIPPED = bilingual({
  en: {
    strays: (files: number): string => `${en.count(files, 'file')} of another kind skipped`,
    mightHaveBeens: (plans: number): string => `${en.count(plans, 'might-have-been')} skipped`,
  },
  cs: {
    strays: (files) =>
      `${cs.form(files, 'přeskočen', 'přeskočeny', 'přeskočeno')} ${cs.count(files, 'soubor', 'soubory', 'souborů')} jiného druhu`,
    mightHaveBeens: (plans) =>
      `${cs.form(plans, 'přeskočen', 'přeskočeny', 'přeskočeno')} ${cs.count(plans, 'návrh', 'návrhy', 'návrhů')} z home solve`,
  },
});

export function skippedPhrases({ otherKinds: strays, mightHaveBeens = 0 }: Skipped, lang: Language): string[] {
  const words = SKIPPED[lang];
  return [
    ...(strays > 0 ? [words.strays(strays)] : []),
    ...(mightHaveBeens > 0 ? [words.mightHaveBeens(mightHaveBeens)] : []),
  ];
}
