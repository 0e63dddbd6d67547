import { edited, isKey, movedCursor } from '../../../common/screens/entry.js';
import type { Language } from '../../../engine/language.js';
import { wordKey } from '../../../engine/spelling.js';
import { MAX_ROOMS } from '../../formats/faults.js';
import { quickItems, quickPlot, quickSize, quickWalls } from '../../formats/quick-notation.js';
import { tileOf } from '../../formats/tile-format.js';
import { KIND_WORDS } from '../../formats/vocabularies.js';
import { type Edit, newPiece, placing } from '../../rules/edits.js';
import { isGrey, KINDS, type Kind } from '../../rules/kinds.js';
import type { Piece } from '../../rules/tile.js';
import { DRAWING_WORDS } from '../../words/drawing.js';
import { KIND_NOUNS } from '../../words/nouns.js';
import { heldRoom, lifting } from './holding.js';
import { type Desk, type Handler, inMode, type ModeOn, ON_PLOT } from './state.js';

// The questions that the editor asks: about a tile of a real box, the tiles left over and the plot.

type Question = 'kind' | 'size' | 'windows' | 'furniture' | 'gate' | 'items';

/** Furniture bars no door in the first game. The first answer is the kind. */
export function questionsAfter([kind]: readonly string[], { plan }: Desk): Question[] {
  const questions = ['kind', 'size', 'windows', 'furniture', 'gate', 'items'] as const;
  return questions.filter(
    (question) => (question !== 'gate' || kind === 'garage') && (question !== 'furniture' || plan.variant === 'full'),
  );
}

export function matchingKinds(typed: string, { plan, lang }: Desk): Kind[] {
  const key = wordKey(typed);
  const names = (kind: Kind): string[] => [KIND_NOUNS[lang][kind].one, DRAWING_WORDS[lang].kinds[kind]].map(wordKey);
  const offered = KINDS.filter((kind) => plan.variant === 'full' || !isGrey(kind));
  const tests = [
    (kind: Kind): boolean => KIND_WORDS.find(typed) === kind,
    (kind: Kind): boolean => names(kind).some((name) => name.startsWith(key)),
    (kind: Kind): boolean => names(kind).some((name) => name.includes(key)),
  ];
  return [...new Set(tests.flatMap((test) => offered.filter(test)))];
}

function shortName(kind: Kind, lang: Language): string {
  return DRAWING_WORDS[lang].kinds[kind].replace(/^(\d) (.*)/, '$2×$1');
}

/** The tile as far as it has been described; undefined while an answer cannot be read. */
export function describedPiece(answers: readonly string[], desk: Desk): Piece | undefined {
  const questions = questionsAfter(answers, desk);
  const answer = (question: Question): string | undefined => answers[questions.indexOf(question)];
  const kind = KINDS.find((known) => known === answers[0]);
  const size = quickSize(answer('size') ?? '');
  const windows = quickWalls(answer('windows') ?? '', desk.lang);
  const furniture = quickWalls(answer('furniture') ?? '', desk.lang);
  const gate = quickWalls(answer('gate') ?? '', desk.lang);
  const items = quickItems(answer('items') ?? '');
  if (!kind || !windows || !furniture || !gate || !items) return undefined;
  if (answer('gate') !== undefined && gate.length !== 1) return undefined;
  const tile = tileOf(
    { kind, size, windows, furniture, items, gate: kind === 'garage' ? gate : undefined },
    'spelled-out',
  );
  return tile.ok ? newPiece(tile.value, desk.plan, shortName(kind, desk.lang)) : undefined;
}

export const describing: Handler<'describing'> = (mode, cursor, desk, event) => {
  const { answers, typed, chosen } = mode;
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
  const piece = describedPiece(given, desk);
  if (answers.length === 0 ? kinds.length === 0 : !piece) return { editor: { cursor, mode, isRefused: true } };
  if (!piece || given.length < questionsAfter(given, desk).length) {
    return inMode({ on: 'describing', answers: given, typed: '', chosen: 0 }, cursor);
  }
  // It is laid down before it is moved, so that no key can lose the description.
  const lifted = lifting(piece, cursor, desk.plan);
  return inMode(lifted.mode, lifted.cursor, placing(heldRoom(lifted.mode, lifted.cursor, desk.plan)));
};

function answerTo({ question, typed }: ModeOn<'asking'>, { set, plan, lang }: Desk): Edit | undefined {
  if (question === 'unused') {
    return /^\s*\d+\s*$/.test(typed) && Number(typed) <= MAX_ROOMS
      ? { move: 'unused', count: Number(typed) }
      : undefined;
  }
  const plot = set && quickPlot(typed, set, plan.variant, lang);
  return plot && { move: 'plot', plot };
}

export const asking: Handler<'asking'> = (mode, cursor, desk, event) => {
  if (isKey(event, 'escape')) return inMode(ON_PLOT, cursor);
  if (!isKey(event, 'enter')) return inMode({ ...mode, typed: edited(mode.typed, event) ?? mode.typed }, cursor);
  const edit = answerTo(mode, desk);
  if (edit === undefined) return { editor: { cursor, mode, isRefused: true } };
  return inMode(ON_PLOT, edit.move === 'plot' ? { x: 0, y: 0 } : cursor, edit);
};
