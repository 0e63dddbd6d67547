import type * as z from 'zod';
import { isJsonObject } from './json.js';
import { REFUSED, withShortcut } from './quick-parser.js';

const MOST_STEPS = 20_000;
const LONGEST_TEXT = 200;

/** A trie over the keys and values of flat objects, so that looking one up builds no text. */
interface TrieNode {
  readonly next: Map<unknown, TrieNode>;
  parsed: unknown;
}

const newTrieNode = (): TrieNode => ({ next: new Map(), parsed: REFUSED });

/**
 * For a small object that comes again and again in a batch, as a card's wish does: each is parsed once, and equal ones
 * are then the same object.
 */
export function cached<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return withShortcut(schema, (usual) => {
    const root = newTrieNode();
    let steps = 0;
    const after = (step: TrieNode, part: unknown): TrieNode => {
      let next = step.next.get(part);
      if (next === undefined) {
        next = newTrieNode();
        step.next.set(part, next);
        steps++;
      }
      return next;
    };
    return (value) => {
      if (!isJsonObject(value)) return usual(value);
      let step = root;
      for (const key in value) {
        const part = value[key];
        if (typeof part === 'object' || String(part).length > LONGEST_TEXT || steps > MOST_STEPS) return usual(value);
        step = after(after(step, key), part);
      }
      if (step.parsed === REFUSED) step.parsed = usual(value);
      return step.parsed;
    };
  });
}
