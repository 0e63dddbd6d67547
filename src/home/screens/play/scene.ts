import { type KeyHint, keyLegend, withFooter } from '../../../common/views/controls.js';
import type { Look } from '../../../common/views/look.js';
import { printable } from '../../../common/words/grammar.js';
import { SAVE_WORDS } from '../../../common/words/saves.js';
import { itemAt } from '../../../engine/lists.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { VARIANT_NAMES } from '../../words/names.js';
import { PLAY_WORDS } from '../../words/play.js';
import type { Handler, Play } from './state.js';

const FRAME_HEIGHT = 3;

export interface Picture {
  readonly title: string;
  readonly body: readonly string[];
  readonly message?: string;
  readonly hints: readonly KeyHint[];
}

/** One screen of a game. Its look is the room between the title and the footer. */
export interface Scene {
  readonly update: Handler;
  /** Plain lines take the whole window. */
  readonly view: (state: Play, look: Look, window: Look) => Picture | string[];
  /** It deals with undo, redo and ? itself, or does without them. */
  readonly hasOwnKeys?: true;
}

export function nameAt({ log }: Play, seat: number): string {
  return printable(itemAt(log.setup.seats, seat).name);
}

/** The player's name, or with no seat the variant's, and then the notes. */
export function titleOf(
  state: Play,
  seat: number | undefined,
  notes: readonly string[],
  { lang, paint }: Look,
): string {
  const subject = seat === undefined ? VARIANT_NAMES[lang][state.log.setup.variant] : nameAt(state, seat);
  return [paint.bold(subject), ...notes].join(paint.dim(' · '));
}

export function helpHint({ log }: Play, { lang }: Look): KeyHint {
  return ['?', PLAY_WORDS[lang].keys[log.setup.variant === 'first' ? 'wishes' : 'rules']];
}

/** The most pressing thing that there is to say. */
export function alertOf({ remark, saveFailure }: Play, { lang, paint }: Look): string | undefined {
  if (remark !== undefined) return paint.yellow(remark);
  return saveFailure === undefined ? undefined : paint.red(SAVE_WORDS[lang].failing(saveFailure));
}

export function insideOf(window: Look): Look {
  return { ...window, height: window.height - FRAME_HEIGHT };
}

export function framed(scene: Scene, state: Play, window: Look): string[] {
  const picture = scene.view(state, insideOf(window), window);
  if (Array.isArray(picture)) return picture;
  const { keys } = EDITOR_WORDS[window.lang];
  const redo: KeyHint[] = state.undone.length > 0 ? [['^Y', keys.redo]] : [];
  const general: KeyHint[] = scene.hasOwnKeys ? [] : [['^Z', keys.undo], ...redo, ['^C', keys.quit]];
  const footer = [alertOf(state, window) ?? picture.message ?? '', keyLegend([...picture.hints, ...general], window)];
  return withFooter([picture.title, ...picture.body], footer, window);
}
