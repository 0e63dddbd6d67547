import type { LiveGame } from '../../engine/live-game.js';
import { printable } from '../../shared/text/grammar.js';
import type { Screen, Step } from '../../shared/text/screen.js';
import type { Editing } from '../referee/editing.js';
import { EDITOR_WORDS } from '../words/editor.js';
import { updateEditor } from './editor/editor.js';
import type { Editor, EditorContext, EditorStep } from './editor/state.js';
import { editorView } from './editor/view.js';

function carriedOut(game: LiveGame<Editing>, { editor, request }: EditorStep, { lang }: EditorContext): Step<Editor> {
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
  surroundings: Pick<EditorContext, 'lang' | 'set' | 'earlier' | 'appraiser'>,
): Screen<Editor> {
  const desk = (): EditorContext => ({
    ...surroundings,
    plan: game.viewFor('table'),
    isBlind: false,
    isFrozen: false,
    mayJudge: true,
  });
  return {
    update: (editor, event) =>
      event.type === 'key' || event.type === 'text'
        ? carriedOut(game, updateEditor(editor, desk(), event), desk())
        : { state: editor },
    view: (editor, look) => {
      const { paint } = look;
      const words = EDITOR_WORDS[look.lang];
      const { saveProblem } = game;
      const isSaved = saveProblem === undefined && (game.canUndo('table') || game.canRedo('table'));
      const name = printable(file.replace(/.*[\\/]/s, ''));
      const frame = {
        heading: [paint.bold(printable(desk().plan.player)), paint.dim(isSaved ? `${name} · ${words.saved}` : name)],
        alert: saveProblem === undefined ? undefined : paint.red(words.cannotSave(saveProblem)),
        leave: words.keys.quit,
      };
      return editorView(editor, desk(), frame, look);
    },
    watch: (onChange) => surroundings.appraiser.watch(onChange),
  };
}
