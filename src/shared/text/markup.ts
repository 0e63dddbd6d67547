import { printable } from './grammar.js';

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};
const NOT_A_CHARACTER = /[\ufffe\uffff]|\p{Surrogate}/gu;

/** A user's text as text in XML, SVG or HTML, between tags or in an attribute. */
export function escapedMarkup(text: string): string {
  return printable(text)
    .replace(NOT_A_CHARACTER, '\ufffd')
    .replace(/[&<>"']/g, (character) => ENTITIES[character] as string);
}
