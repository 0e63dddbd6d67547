import type { Screen, Step } from '../../common/screens/screen.js';
import { printable } from '../../common/words/grammar.js';
import { begin, type Log, play, stateOf, undo } from '../../engine/moves.js';
import { unwrap } from '../../engine/result.js';
import { EDITING, type Edit, type Judgement } from '../rules/edits.js';
import type { Plan } from '../rules/plan.js';
import { EDITOR_WORDS } from '../words/editor.js';
import { updateEditor } from './editor/editor.js';
import { type Desk, type Editor, type EditorStep, editorFor } from './editor/state.js';
import { editorView } from './editor/view.js';

/** The editor on its own, for one plan in one file. */
export interface Build {
  readonly log: Log<Plan, Plan, Edit | Judgement>;
  /** The next to redo last. */
  readonly undone: Build['log']['moves'];
  readonly editor: Editor;
  /** The cause, for as long as saving fails. */
  readonly saveFailure?: string | undefined;
}

/** The effect is a plan to save, and the reply the cause of a failure. */
export type BuildScreen = Screen<Build, Plan, string | undefined>;

export function buildOf(plan: Plan): Build {
  return { log: begin(EDITING, plan), undone: [], editor: editorFor(plan) };
}

function carriedOut(before: Build, { editor, request }: EditorStep, { lang }: Desk): Step<Build, Plan> {
  const state = { ...before, editor };
  const arrivedAt = (log: Build['log'], undone: Build['undone']): Step<Build, Plan> => ({
    state: { ...state, log, undone },
    effects: [stateOf(log)],
  });
  const remarking = (remark: string): Step<Build, Plan> => ({ state: { ...state, editor: { ...editor, remark } } });
  const after = (edit: Edit | Judgement): Build['log'] => unwrap(play(EDITING, state.log, edit));
  if (request === undefined || request.move === 'leave') return { state, isDone: request !== undefined };
  if (request.move === 'undo') {
    const edit = state.log.moves.at(-1);
    return edit ? arrivedAt(undo(state.log), [...state.undone, edit]) : remarking(EDITOR_WORDS[lang].nothingToUndo);
  }
  if (request.move !== 'redo') return arrivedAt(after(request), []);
  const edit = state.undone.at(-1);
  return edit ? arrivedAt(after(edit), state.undone.slice(0, -1)) : remarking(EDITOR_WORDS[lang].nothingToRedo);
}

export function buildScreen(file: string, surroundings: Pick<Desk, 'lang' | 'set' | 'earlier'>): BuildScreen {
  const deskOf = ({ log }: Build): Desk => ({
    ...surroundings,
    plan: stateOf(log),
    isBlind: false,
    isFrozen: false,
    mayJudge: true,
  });
  return {
    update: (state, event) => {
      if (event.type === 'reply') return { state: { ...state, saveFailure: event.reply } };
      if (event.type !== 'key' && event.type !== 'text') return { state };
      return carriedOut(state, updateEditor(state.editor, deskOf(state), event), deskOf(state));
    },
    view: (state, look) => {
      const { paint } = look;
      const words = EDITOR_WORDS[look.lang];
      const { log, saveFailure } = state;
      const isSaved = saveFailure === undefined && log.moves.length + state.undone.length > 0;
      const name = printable(file.replace(/.*[\\/]/s, ''));
      const frame = {
        heading: [paint.bold(printable(log.setup.player)), paint.dim(isSaved ? `${name} · ${words.saved}` : name)],
        alert: saveFailure === undefined ? undefined : paint.red(words.cannotSave(saveFailure)),
        leave: words.keys.quit,
      };
      return editorView(state.editor, deskOf(state), frame, look);
    },
  };
}
