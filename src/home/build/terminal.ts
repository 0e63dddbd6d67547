import type { Timer } from '../../engine/game-clock.js';
import { LiveGame } from '../../engine/live-game.js';
import { begin, stateOf } from '../../engine/log.js';
import type { Rulebook } from '../../engine/rulebook.js';
import { printable } from '../../shared/text/grammar.js';
import type { Screen, Step } from '../../shared/text/screen.js';
import { applyEdit, type Edit, type EditRefusal, type Judgement } from '../rules/edits.js';
import type { Plan } from '../rules/plan.js';
import { type Editor, type EditorContext, type EditorStep, updateEditor } from './keys.terminal.js';
import { editorView } from './view.terminal.js';
import { EDITOR_WORDS } from './words.js';

/** Editing a plan is a game of its own, with no secrets and no clock, which the table plays alone. */
interface Editing {
  readonly setup: Plan;
  readonly state: Plan;
  readonly move: (Edit | Judgement) & { readonly by: 'table' };
  readonly view: Plan;
  readonly refusal: EditRefusal;
}

const same = (plan: Plan): Plan => plan;

const EDITING_RULES: Rulebook<Editing> = {
  start: same,
  actors: () => ['table'],
  apply: applyEdit,
  deadline: () => undefined,
  timeUp: same,
  viewFor: same,
  mayUndo: () => true,
};

/** `save` gives the cause of a failure, or undefined. */
export function startEditing(plan: Plan, timer: Timer, save: (plan: Plan) => string | undefined): LiveGame<Editing> {
  return new LiveGame(EDITING_RULES, { log: begin(EDITING_RULES, plan), time: 0 }, timer, ({ log }) =>
    save(stateOf(log)),
  );
}

function afterRequest(game: LiveGame<Editing>, { editor, request }: EditorStep, { lang }: EditorContext): Step<Editor> {
  if (request === undefined || request.move === 'leave') return { state: editor, isDone: request !== undefined };
  if (request.move === 'undo' || request.move === 'redo') {
    const remark = EDITOR_WORDS[lang][request.move === 'undo' ? 'nothingToUndo' : 'nothingToRedo'];
    return { state: game[request.move]('table').ok ? editor : { ...editor, remark } };
  }
  game.play([{ ...request, by: 'table' }]);
  return { state: editor };
}

/** The editor on its own, for one plan in one file. */
export function buildScreen(
  game: LiveGame<Editing>,
  file: string,
  given: Pick<EditorContext, 'lang' | 'box' | 'earlier' | 'doorSearch'>,
): Screen<Editor> {
  const context = (): EditorContext => ({
    ...given,
    plan: game.viewFor('table'),
    isBlind: false,
    isFrozen: false,
    mayJudge: true,
  });
  return {
    update: (editor, event) =>
      event.type === 'key' || event.type === 'text'
        ? afterRequest(game, updateEditor(editor, context(), event), context())
        : { state: editor },
    view: (editor, render) => {
      const { paint } = render;
      const words = EDITOR_WORDS[render.lang];
      const { saveProblem } = game;
      const isSaved = saveProblem === undefined && (game.canUndo('table') || game.canRedo('table'));
      const name = printable(file.replace(/.*[\\/]/s, ''));
      const frame = {
        heading: [paint.bold(printable(context().plan.player)), paint.dim(isSaved ? `${name} · ${words.saved}` : name)],
        alert: saveProblem === undefined ? undefined : paint.red(words.cannotSave(saveProblem)),
        leave: words.keys.quit,
      };
      return editorView(editor, context(), frame, render);
    },
    watch: (onChange) => given.doorSearch.watch(onChange),
  };
}
