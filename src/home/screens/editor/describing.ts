import { wordKey } from '../../../engine/spelling.js';
import { edited, isKey, movedCursor } from '../../../shared/text/screen.js';
import { TEXT_PLAN_WORDS } from '../../art/words.js';
import { answeredTile, answersFor, TILE_QUESTIONS, type TileQuestion } from '../../formats/tile-answers.js';
import { KIND_WORDS } from '../../formats/vocabularies.js';
import { layWithin } from '../../referee/placing.js';
import { newPiece, placeEdit } from '../../rules/edits.js';
import { isGrey, KINDS, type Kind } from '../../rules/kinds.js';
import type { Piece, Room, Tile } from '../../rules/tile.js';
import { KIND_NOUNS } from '../../words/nouns.js';
import { heldRoom, lifting } from './holding.js';
import { type EditorContext, type Handler, inMode, type Mode, ON_PLOT } from './state.js';

// The editor's questions about a tile of a real box.

/** Furniture bars no door in the first game. The first answer is the kind. */
export function questionsAfter([kind]: readonly string[], { plan }: EditorContext): TileQuestion[] {
  return TILE_QUESTIONS.filter(
    (question) => (question !== 'gate' || kind === 'garage') && (question !== 'furniture' || plan.variant === 'full'),
  );
}

export function matchingKinds(typed: string, { plan, lang }: EditorContext): Kind[] {
  const key = wordKey(typed);
  const names = (kind: Kind): string[] => [KIND_NOUNS[lang][kind].one, TEXT_PLAN_WORDS[lang].kinds[kind]].map(wordKey);
  const offered = KINDS.filter((kind) => plan.variant === 'full' || !isGrey(kind));
  const tests = [
    (kind: Kind): boolean => KIND_WORDS.find(typed) === kind,
    (kind: Kind): boolean => names(kind).some((name) => name.startsWith(key)),
    (kind: Kind): boolean => names(kind).some((name) => name.includes(key)),
  ];
  return [...new Set(tests.flatMap((test) => offered.filter(test)))];
}

/** A tile with no code is called after its kind, in the builder's language. */
export function namedPiece(tile: Tile, { plan, lang }: EditorContext): Piece {
  return newPiece(tile, plan, tile.code ?? TEXT_PLAN_WORDS[lang].kinds[tile.kind].replace(/^(\d) (.*)/, '$2×$1'));
}

/** The tile as far as it has been described; undefined while an answer cannot be read. */
export function describedPiece(answers: readonly string[], desk: EditorContext, old?: Room): Piece | undefined {
  const { plan, lang } = desk;
  const given = Object.fromEntries(questionsAfter(answers, desk).map((question, index) => [question, answers[index]]));
  const tile = answeredTile(given, lang);
  if (!tile || !old) return tile && namedPiece(tile, desk);
  const isFurnitureKept = plan.variant === 'first' && tile.width === old.width && tile.depth === old.depth;
  const { furniture } = isFurnitureKept ? old : tile;
  return { id: old.id, tile: { ...tile, furniture, code: old.tile.code, name: old.tile.name } };
}

/** Asks the same questions again, with the room's answers filled in. */
export function correcting(old: Room, desk: EditorContext): Mode {
  return {
    on: 'describing',
    answers: [],
    typed: '',
    chosen: Math.max(0, matchingKinds('', desk).indexOf(old.kind)),
    old,
  };
}

export const describing: Handler<'describing'> = (mode, cursor, desk, event) => {
  const { answers, typed, chosen, old } = mode;
  const kinds = answers.length === 0 ? matchingKinds(typed, desk) : [];
  if (isKey(event, 'escape')) return inMode(ON_PLOT, cursor);
  if (isKey(event, 'backspace') && typed === '' && answers.length > 0) {
    const earlier = answers.length > 1 ? (answers.at(-1) ?? '') : '';
    return inMode({ ...mode, answers: answers.slice(0, -1), typed: earlier, chosen: 0 }, cursor);
  }
  if (!isKey(event, 'enter')) {
    const text = edited(typed, event);
    const next = text === undefined ? (movedCursor(chosen, kinds.length || 1, event) ?? chosen) : 0;
    return inMode({ ...mode, typed: text ?? typed, chosen: next }, cursor);
  }
  const given = [...answers, kinds[chosen] ?? typed];
  const piece = describedPiece(given, desk, old);
  if (answers.length === 0 ? kinds.length === 0 : !piece) return { editor: { cursor, mode, isRefused: true } };
  const next = questionsAfter(given, desk)[given.length];
  if (!piece || next) {
    const earlier = old && next ? answersFor(old.tile, old, desk.lang)[next] : '';
    return inMode({ ...mode, answers: given, typed: earlier, chosen: 0 }, cursor);
  }
  if (old) return inMode(ON_PLOT, cursor, placeEdit(layWithin(piece, old, 0, desk.plan.plot)));
  // It is laid down before it is moved, so that no key can lose the description.
  const lifted = lifting(piece, cursor, desk.plan);
  return inMode(lifted.mode, lifted.cursor, placeEdit(heldRoom(lifted.mode, lifted.cursor, desk.plan)));
};
