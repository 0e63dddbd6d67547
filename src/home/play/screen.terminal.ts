import { range } from '../../engine/lists.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import { padded, paragraphs, wrapped } from '../../shared/text/layout.js';
import { type KeyHint, keyLegend, type RenderContext, type Style, withFooter } from '../../shared/text/render.js';
import { isKey, type ScreenEvent, textOf } from '../../shared/text/screen.js';
import { arrowOf, clamped } from '../build/keys.terminal.js';
import { EDITOR_WORDS } from '../build/words.js';
import { rulesName } from '../rules/house-rules.words.js';
import { VARIANT_NAMES } from '../rules/names.words.js';
import {
  ON_PHASE,
  type PlayState,
  type PlayStep,
  type ReadingPage,
  redoActor,
  withFocus,
} from './hot-seat.terminal.js';
import { nameAt } from './model.js';
import { HOT_SEAT_WORDS, PLAY_WORDS } from './words.js';

// What the scenes of a game in the terminal are made of, and the title and footer around them.

const FRAME_HEIGHT = 3;

export interface SceneLayout {
  readonly title: string;
  readonly body: readonly string[];
  readonly message?: string;
  readonly hints: readonly KeyHint[];
}

/** One screen of a game. Its `context` is the space between the title and the footer. */
export interface Scene {
  readonly update: (state: PlayState, event: ScreenEvent<unknown>, ctx: RenderContext) => PlayStep;
  /** Plain lines take the whole window. */
  readonly view: (state: PlayState, ctx: RenderContext, window: RenderContext) => SceneLayout | string[];
  /** It deals with undo, redo and ? itself, or does without them. */
  readonly hasOwnKeys?: true;
}

/** The player's name, or with no seat the variant's, and then the notes. */
export function titleOf(
  state: PlayState,
  seat: number | undefined,
  notes: readonly string[],
  { lang, paint }: RenderContext,
): string {
  const { variant, rules } = state.view;
  const subject = seat === undefined ? VARIANT_NAMES[lang][variant] : nameAt(state.view, seat);
  return [paint.bold(subject), ...notes, ...(seat === undefined ? [paint.dim(rulesName(rules, lang))] : [])].join(
    paint.dim(' · '),
  );
}

/** Wrapped to the width, each line in the style. */
export function styled(text: string, style: Style, width: number): string[] {
  return wrapped(text, width).map((line) => style(line));
}

export function hintIf(isOffered: unknown, ...hint: KeyHint): KeyHint[] {
  return isOffered ? [hint] : [];
}

export function helpHint({ view }: PlayState, { lang }: RenderContext): KeyHint {
  return ['?', HOT_SEAT_WORDS[lang].keys[view.variant === 'first' ? 'wishes' : 'rules']];
}

/** The most pressing thing that there is to say. */
export function alertOf({ warning, hotSeat }: PlayState, { lang, paint }: RenderContext): string | undefined {
  if (warning !== undefined) return paint.yellow(warning);
  const { saveProblem } = hotSeat.game;
  return saveProblem === undefined ? undefined : paint.red(SAVE_WORDS[lang].failing(saveProblem));
}

/** A screen under the name of the phase. */
export function phaseLayout(
  state: PlayState,
  body: readonly string[],
  ctx: RenderContext,
  hints?: readonly KeyHint[],
): SceneLayout {
  const title = titleOf(state, undefined, [PLAY_WORDS[ctx.lang].phases[state.view.phase]], ctx);
  return { title, body, hints: hints ?? [['Enter', HOT_SEAT_WORDS[ctx.lang].keys.next]] };
}

/** A headline and some sentences in the middle of the window. */
export function notice(
  headline: string,
  sentences: readonly string[],
  { paint, width, height }: RenderContext,
): string[] {
  const lines = paragraphs(
    styled(headline, paint.bold, width),
    sentences.flatMap((sentence) => wrapped(sentence, width - 4)),
  );
  return [...range((height - lines.length) >> 1).map(() => ''), ...lines.map((line) => padded(line, width, 'centre'))];
}

export function hourglassSeconds({ hotSeat, view }: PlayState): number {
  return view.hourglass === null ? 0 : Math.max(0, Math.ceil((view.hourglass - hotSeat.game.now()) / 1000));
}

export function insideOf(window: RenderContext): RenderContext {
  return { ...window, height: window.height - FRAME_HEIGHT };
}

export function framed(scene: Scene, state: PlayState, window: RenderContext): string[] {
  const layout = scene.view(state, insideOf(window), window);
  if (Array.isArray(layout)) return layout;
  const { keys } = EDITOR_WORDS[window.lang];
  const redo = hintIf(redoActor(state) !== undefined, '^Y', keys.redo);
  const general: KeyHint[] = scene.hasOwnKeys ? [] : [['^Z', keys.undo], ...redo, ['^C', keys.quit]];
  const footer = [alertOf(state, window) ?? layout.message ?? '', keyLegend([...layout.hints, ...general], window)];
  return withFooter([layout.title, ...layout.body], footer, window);
}

export function readingScene(page: ReadingPage, top: number): Scene {
  return {
    hasOwnKeys: true,
    update: (state, event, ctx) => {
      const count = page.choices?.(state, ctx).count;
      const arrow = arrowOf(event);
      if (count && arrow) {
        const x = (state.cursor.x + arrow.x + arrow.y + count) % count;
        return { state: { ...state, cursor: { ...state.cursor, x } } };
      }
      const pages = Number(isKey(event, 'pagedown') || textOf(event) === ' ') - Number(isKey(event, 'pageup'));
      const step = arrow?.y ?? pages * ctx.height;
      const last = page.lines(state, ctx).length - ctx.height;
      return withFocus(state, step === 0 ? ON_PHASE : { on: 'page', page, top: clamped(top + step, last) });
    },
    view: (state, ctx) => {
      const { keys, space } = EDITOR_WORDS[ctx.lang];
      const lines = page.lines(state, ctx);
      const first = clamped(top, lines.length - ctx.height);
      const choices = page.choices?.(state, ctx);
      return {
        title: page.title(state, ctx),
        body: lines.slice(first),
        message: first + ctx.height < lines.length ? ctx.paint.dim('  ↓') : '',
        hints: [
          ...(choices ? hintIf(choices.count > 1, '↑↓', choices.label) : []),
          ...hintIf(lines.length > ctx.height, choices ? 'PgUp PgDn' : `↑↓ ${space}`, keys.scroll),
          ['Esc', keys.close],
        ],
      };
    },
  };
}
