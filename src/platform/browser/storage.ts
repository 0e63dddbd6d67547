import { createContext } from 'preact';
import { LANGUAGES, type Language } from '../../engine/language.js';

/** `localStorage` belongs to the browser, `sessionStorage` to one tab. */
type Store = 'localStorage' | 'sessionStorage';

// A browser may refuse storage altogether. The page then works until it is reloaded.

export function readStored<Value>(store: Store, key: string): Value | undefined {
  try {
    return JSON.parse(window[store].getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored<Value>(store: Store, key: string, value: Value): Value {
  try {
    window[store].setItem(key, JSON.stringify(value));
  } catch {}
  return value;
}

/** 128 bits. Plain http has no `randomUUID`. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const LanguageChoice = createContext<readonly [Language, (lang: Language) => void]>(['en', () => undefined]);

/** The player's earlier choice; else a phone's own language; else the host's, which a TV's settings seldom match. */
export function firstLanguage(isTable: boolean): Language {
  const own = isTable ? [] : navigator.languages.map((tag) => tag.slice(0, 2).replace('sk', 'cs'));
  const wanted = [readStored<string>('localStorage', 'language'), ...own, document.documentElement.lang];
  return wanted.flatMap((tag) => LANGUAGES.filter((lang) => lang === tag))[0] ?? 'en';
}
