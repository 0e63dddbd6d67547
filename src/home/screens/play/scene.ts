import { itemAt, range } from '../../../engine/lists.js';
import { SAVE_WORDS } from '../../../shared/play/words.js';
import { printable } from '../../../shared/text/grammar.js';
import { padded, paragraphs, wrapped } from '../../../shared/text/layout.js';
import { type KeyHint, keyLegend, type RenderContext, withFooter } from '../../../shared/text/render.js';
import { EDITOR_WORDS } from '../../build/words.js';
import { rulesName } from '../../words/house-rules.js';
import { VARIANT_NAMES } from '../../words/names.js';
import { PLAY_WORDS } from '../../words/play.js';
import type { Handler, PlayState } from './state.js';

const FRAME_HEIGHT = 3;

export interface SceneLayout {
  readonly title: string;
  readonly body: readonly string[];
  readonly message?: string;
  readonly hints: readonly KeyHint[];
}

/** One screen of a game. Its look is the room between the title and the footer. */
export interface Scene {
  readonly update: Handler;
  /** Plain lines take the whole window. */
  readonly view: (state: PlayState, look: RenderContext, window: RenderContext) => SceneLayout | string[];
  /** It deals with undo, redo and ? itself, or does without them. */
  readonly hasOwnKeys?: true;
}

export function nameAt({ view }: PlayState, seat: number): string {
  return printable(itemAt(view.seats, seat).name);
}

/** The player's name, or with no seat the variant's, and then the notes. */
export function titleOf(
  state: PlayState,
  seat: number | undefined,
  notes: readonly string[],
  { lang, paint }: RenderContext,
): string {
  const { variant, rules } = state.view;
  const subject = seat === undefined ? VARIANT_NAMES[lang][variant] : nameAt(state, seat);
  return [paint.bold(subject), ...notes, ...(seat === undefined ? [paint.dim(rulesName(rules, lang))] : [])].join(
    paint.dim(' · '),
  );
}

export function helpHint({ view }: PlayState, { lang }: RenderContext): KeyHint {
  return ['?', PLAY_WORDS[lang].keys[view.variant === 'first' ? 'wishes' : 'rules']];
}

/** The most pressing thing that there is to say. */
export function alertOf(
  { warning: remark, hotSeat: laptop }: PlayState,
  { lang, paint }: RenderContext,
): string | undefined {
  if (remark !== undefined) return paint.yellow(remark);
  const { saveProblem } = laptop.game;
  return saveProblem === undefined ? undefined : paint.red(SAVE_WORDS[lang].failing(saveProblem));
}

/** A screen under the name of the phase. */
export function phaseLayout(
  state: PlayState,
  body: readonly string[],
  look: RenderContext,
  hints?: readonly KeyHint[],
): SceneLayout {
  const words = PLAY_WORDS[look.lang];
  const title = titleOf(state, undefined, [words.phases[state.view.phase]], look);
  return { title, body, hints: hints ?? [['Enter', words.keys.next]] };
}

/** A headline and some sentences in the middle of the window. */
export function notice(
  headline: string,
  sentences: readonly string[],
  { paint, width, height }: RenderContext,
): string[] {
  const lines = paragraphs(
    wrapped(headline, width).map((line) => paint.bold(line)),
    sentences.flatMap((sentence) => wrapped(sentence, width - 4)),
  );
  return [...range((height - lines.length) >> 1).map(() => ''), ...lines.map((line) => padded(line, width, 'centre'))];
}

/** Whoever put a seen tile back is named until the end. */
export function takenBackLines(state: PlayState, { lang }: RenderContext): string[] {
  const counts = state.hotSeat
    .takenBack()
    .flatMap((count, seat) => (count > 0 ? `${nameAt(state, seat)} ${count}×` : []));
  return counts.length > 0 ? ['', PLAY_WORDS[lang].takenBack(counts.join(', '))] : [];
}

export function insideOf(window: RenderContext): RenderContext {
  return { ...window, height: window.height - FRAME_HEIGHT };
}

export function framed(scene: Scene, state: PlayState, canRedo: boolean, window: RenderContext): string[] {
  const picture = scene.view(state, insideOf(window), window);
  if (Array.isArray(picture)) return picture;
  const { keys } = EDITOR_WORDS[window.lang];
  const redo: KeyHint[] = canRedo ? [['^Y', keys.redo]] : [];
  const general: KeyHint[] = scene.hasOwnKeys ? [] : [['^Z', keys.undo], ...redo, ['^C', keys.quit]];
  const footer = [alertOf(state, window) ?? picture.message ?? '', keyLegend([...picture.hints, ...general], window)];
  return withFooter([picture.title, ...picture.body], footer, window);
}
