export const LANGUAGES = ['en', 'cs'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Something that exists in every language. */
export type Bilingual<Value> = Readonly<Record<Language, Value>>;

/** A name or text in content: users may give one language, our own content gives both. */
export type Label = string | Bilingual<string>;

export function labelIn(label: Label, lang: Language): string {
  return typeof label === 'string' ? label : label[lang];
}
