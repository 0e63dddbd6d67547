import { createContext } from 'preact';
import { LANGUAGES, type Language } from '../engine/language.js';
import { readStored } from './storage.js';

export const LanguageChoice = createContext<readonly [Language, (lang: Language) => void]>(['en', () => undefined]);

/** The player's earlier choice; else a phone's own language; else the host's, which a TV's settings seldom match. */
export function firstLanguage(isTable: boolean): Language {
  const own = isTable ? [] : navigator.languages.map((tag) => tag.slice(0, 2).replace('sk', 'cs'));
  const wanted = [readStored<string>('localStorage', 'language'), ...own, document.documentElement.lang];
  return wanted.flatMap((tag) => LANGUAGES.filter((lang) => lang === tag))[0] ?? 'en';
}
