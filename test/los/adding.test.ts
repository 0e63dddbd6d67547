import { expect, it } from 'vitest';
import { filesWithErrors } from '../support/compile.js';
import { IS_THOROUGH } from '../support/thorough.js';

const thorough = it.runIf(IS_THOROUGH);

thorough('a new kind of card does not compile until it can be scored, typed, explained, drawn and picked', () => {
  const files = filesWithErrors('los', 'rules/card.ts', 'export type Card =', "| { kind: 'owl'; points: number }");
  expect(files.sort()).toEqual([
    'art/cards.ts',
    'art/sprites.terminal.ts',
    'entry/pickers.model.ts',
    'formats/codes.ts',
    'formats/codes.words.ts',
    'lesson/model.ts',
    'rules/card.ts',
    'rules/words.ts',
  ]);
});

thorough('a new move needs only its row and its name', () => {
  const row = "wave: rule({ fields: ['player'], isOffered: always, scope: 'own-view', apply: (match) => ok(match) }),";
  expect(filesWithErrors('los', 'play/moves.ts', 'export const MOVES = {', row)).toEqual(['play/words.ts']);
});

thorough("a move's new field does not compile until saves can read it", () => {
  const files = filesWithErrors('los', 'play/moves.ts', 'export interface MoveFields {', 'extra: number;');
  expect(files).toEqual(['play/save.ts']);
});
