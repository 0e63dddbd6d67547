import { withItems } from '../../shared/json/write.js';
import { setJson } from '../formats/set.js';
import { PARTS } from '../rules/own-box.js';
import type { GameSet } from '../rules/plan.js';

/** A set file's text with other entries. Only the lists that differ are touched, and comments follow their entries. */
export function textWithSet(text: string, before: GameSet, after: GameSet): string {
  const json = setJson(after);
  return PARTS.filter((part) => before[part] !== after[part]).reduce((edited, part) => {
    const codes = before[part].map(({ code }) => code);
    const values = json[part] as readonly { readonly code: string }[];
    return withItems(
      edited,
      [part],
      values.map((value) => ({ value, was: codes.indexOf(value.code) })),
    );
  }, text);
}
