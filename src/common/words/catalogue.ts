import type { Bilingual } from '../../engine/language.js';

/** The English words set the type, so a Czech sentence that is missing or takes other facts does not compile. */
export function bilingual<Words>(words: { readonly en: Words; readonly cs: NoInfer<Words> }): Bilingual<Words> {
  return words;
}

/** A sentence for each code of a union. In a problem's, a line break parts what is wrong from how to mend it. */
export type Sentences<Fact extends { readonly code: string }> = {
  readonly [Code in Fact['code']]: (fact: Extract<Fact, { readonly code: Code }>) => string;
};

export function say<Fact extends { readonly code: string }>(sentences: Sentences<Fact>, fact: NoInfer<Fact>): string {
  return (sentences[fact.code as Fact['code']] as (fact: Fact) => string)(fact);
}
