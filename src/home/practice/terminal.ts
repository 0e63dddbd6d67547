import { capitalised, printable, signed } from '../../shared/text/grammar.js';
import { hanging, padded, paragraphs, wrapped } from '../../shared/text/layout.js';
import { type KeyHint, keyLegend, type RenderContext, withFooter } from '../../shared/text/render.js';
import { isKey, type Screen, type ScreenEvent, textOf } from '../../shared/text/screen.js';
import { styleOfKind } from '../art/board.terminal.js';
import { drawHouse, drawingLegend } from '../art/house.terminal.js';
import { familyLines } from '../art/pieces.terminal.js';
import type { DoorSearch } from '../build/doors.js';
import { type Editor, type EditorContext, editorFor, modelOf, updateEditor } from '../build/keys.terminal.js';
import type { BuildModel } from '../build/model.js';
import { pointLines, verdictLines } from '../build/panel.terminal.js';
import { editorView, pointerStyle } from '../build/view.terminal.js';
import { EDITOR_WORDS } from '../build/words.js';
import { pointsText } from '../check/terminal.js';
import { actionOf } from '../play/rulebook/rulebook.js';
import { styled } from '../play/screen.terminal.js';
import { unusedPieces } from '../rules/plan.js';
import type { Room } from '../rules/tile.js';
import { type EndingModel, hintModel, practiceHouse, practiceTitle, progressModel, type WishRow } from './model.js';
import { type PracticeAction, type PracticeGame, type PracticeView, undoEdit } from './rulebook.js';
import { PRACTICE_WORDS } from './words.js';

export interface PracticeState {
  /** The family is shown first, and whenever it is asked for. */
  readonly on: 'family' | 'editor' | 'giving-up';
  readonly editor: Editor;
}

export function initialPractice({ plan }: PracticeView): PracticeState {
  return { on: 'family', editor: editorFor(plan) };
}

const [HINT_KEY, WISHES_KEY] = ['!', '='];

function wishLines({ text, points, holds }: WishRow, render: RenderContext): string[] {
  const { paint, width } = render;
  const lead = holds ? pointsText(points, render) : paint.dim(signed(points));
  const lines = wrapped(text, width - 5).map((line) => (holds || points > 0 ? line : paint.dim(line)));
  return hanging(
    `${holds ? (points > 0 ? paint.green('✓') : paint.red('✗')) : paint.dim('○')} ${padded(lead, 2, 'right')} `,
    lines,
  );
}

/** The score, then what needs attention: a violation or the hint. The wishes and the other points get what room is left. */
function panelLines(view: PracticeView, model: BuildModel, air: Room | undefined, render: RenderContext): string[] {
  const { lang, paint, width, height } = render;
  const { score, notes, isReached, wishes } = progressModel(view, model, lang);
  const hand = unusedPieces(model.plan).map(({ id, tile }) => styleOfKind(tile.kind, paint)(printable(id)));
  const general = model.sheet && {
    ...model.sheet,
    lines: model.sheet.lines.filter(({ reason }) => reason.code !== 'wish'),
  };
  const lines = paragraphs(
    [(isReached ? paint.green : paint).bold(isReached ? `✓ ${score}` : score), ...notes.map((note) => paint.dim(note))],
    styled(hintModel(view, lang)?.sentences.join(' ') ?? '', pointerStyle(render), width).filter((line) => line !== ''),
    model.legal ? [] : verdictLines(model, { ...render, height: 5 }, air),
    hand.length > 0 ? [paint.bold(EDITOR_WORDS[lang].inHand(hand.length)), ...wrapped(hand.join(' '), width)] : [],
    wishes.flatMap((wish) => wishLines(wish, render)),
    pointLines({ ...model, sheet: general }, render),
  );
  const more = paint.dim(`… (${WISHES_KEY} ${PRACTICE_WORDS[lang].wishes}, ? ${EDITOR_WORDS[lang].keys.why})`);
  return lines.length > height ? [...lines.slice(0, height - 1), more] : lines;
}

function familyView(view: PracticeView, render: RenderContext): string[] {
  const { lang, paint, height } = render;
  const { family, variant, rules } = view.plan;
  const title = `${paint.bold(practiceTitle(view, lang))}  ${PRACTICE_WORDS[lang].task(view.best.total)}`;
  const cards = familyLines(family, variant, { ...render, height: height - 2 }, rules);
  return withFooter([title, ...cards], [keyLegend([['Enter', EDITOR_WORDS[lang].keys.close]], render)], render);
}

export function practiceScreen(
  game: PracticeGame,
  doorSearch: DoorSearch,
  lang: RenderContext['lang'],
): Screen<PracticeState> {
  const [words, { keys }] = [PRACTICE_WORDS[lang], EDITOR_WORDS[lang]];
  const view = (): PracticeView => game.viewFor('table');
  const context = (): EditorContext => ({ ...practiceHouse(view(), lang), mayJudge: false, doorSearch });
  const isReached = (): boolean => progressModel(view(), modelOf(context()), lang).isReached;
  const play = (action: PracticeAction): void => void game.play([{ ...action, by: 'table' }]);

  const afterKey = (state: PracticeState, event: ScreenEvent): PracticeState => {
    if (state.on === 'giving-up' && isKey(event, 'enter')) play({ move: 'finish' });
    if (state.on !== 'editor') return { ...state, on: 'editor' };
    if (state.editor.mode.on === 'plot') {
      if (textOf(event) === WISHES_KEY) return { ...state, on: 'family' };
      if (textOf(event) === HINT_KEY) play({ move: 'hint' });
    }
    const { editor, request } = updateEditor(state.editor, context(), event);
    if (request === undefined || request.move === 'verdict') return { ...state, editor };
    if (request.move === 'undo' || request.move === 'redo') {
      const { ok } = request.move === 'undo' ? undoEdit(game) : game.redo('table');
      const remark = EDITOR_WORDS[lang][request.move === 'undo' ? 'nothingToUndo' : 'nothingToRedo'];
      return { ...state, editor: ok ? editor : { ...editor, remark } };
    }
    if (request.move === 'leave' && !isReached()) return { on: 'giving-up', editor };
    play(request.move === 'leave' ? { move: 'finish' } : actionOf(request, view().plan));
    return { ...state, editor };
  };

  return {
    update: (before, event) => {
      const state = event.type === 'key' || event.type === 'text' ? afterKey(before, event) : before;
      return { state, isDone: view().final !== undefined };
    },
    view: ({ on, editor }, render) => {
      if (on === 'family') return familyView(view(), render);
      const { paint } = render;
      const answers: KeyHint[] = [
        ['Enter', keys.yes],
        ['Esc', keys.no],
      ];
      const lines = editorView(
        editor,
        context(),
        {
          heading: [paint.bold(practiceTitle(view(), lang))],
          alert: isReached() && editor.mode.on === 'plot' ? paint.green.bold(words.reached) : undefined,
          leave: isReached() ? keys.done : words.giveUp,
          keys: [
            [HINT_KEY, words.hint],
            [WISHES_KEY, words.wishes],
          ],
          panel: (model, air, panel) => panelLines(view(), model, air, panel),
        },
        render,
      );
      const question = [pointerStyle(render).bold(words.askToGiveUp), '', keyLegend(answers, render)];
      return on === 'editor' ? lines : [...lines.slice(0, -question.length), ...question];
    },
    watch: (onChange) => {
      const stops = [game.subscribe(onChange), doorSearch.watch(onChange)];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}

export function endingLines({ headline, title, house, changes, proof }: EndingModel, render: RenderContext): string[] {
  const { paint, width } = render;
  return paragraphs(
    [...drawHouse(house, render), ...drawingLegend(house, render)],
    changes.flatMap(({ gain, title: line, asked }) =>
      hanging(`${padded(pointsText(gain, render), 3, 'right')} `, wrapped(`${capitalised(line)}: ${asked}`, width - 4)),
    ),
    [...styled(headline, paint.bold, width), ...styled(`${title}. ${proof}`, paint.dim, width)],
  );
}
