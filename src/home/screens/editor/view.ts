import { itemAt } from '../../../engine/lists.js';
import { unwrap } from '../../../engine/result.js';
import { printable } from '../../../shared/text/grammar.js';
import { clipped, paragraphs, sideBySide, widestOf, wrapped } from '../../../shared/text/layout.js';
import { entryLine, type KeyHint, keyLegend, type RenderContext, withFooter } from '../../../shared/text/render.js';
import { type Doorway, doorwaysOf } from '../../art/openings.js';
import { cellName } from '../../formats/notation.js';
import { layWithin } from '../../referee/placing.js';
import { applyEdit, ownsPiece, placeEdit } from '../../rules/edits.js';
import { builtRooms } from '../../rules/plan.js';
import type { Piece, Room } from '../../rules/tile.js';
import { detailsLines } from '../../views/editor/details.js';
import { handLines, pieceLines, pieceRow, pointLines, scrolledMenu, verdictLines } from '../../views/editor/panel.js';
import { judgedWishLines } from '../../views/editor/question.js';
import { plotLines } from '../../views/editor/site.js';
import { DRAFT_WORDS } from '../../words/draft.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { rulesName } from '../../words/house-rules.js';
import { KIND_NOUNS } from '../../words/nouns.js';
import { plotRow } from '../../words/own-box.js';
import { offeredPlots } from './asking.js';
import { describedPiece, matchingKinds, questionsAfter } from './describing.js';
import { roomAt } from './editor.js';
import { matchingPieces, typedCell } from './finding.js';
import { heldRoom, lifting } from './holding.js';
import { wishesToJudge } from './judging.js';
import { hintsOf } from './keys.js';
import { appraisalOf, type Editor, type EditorContext } from './state.js';

const FOOTER_HEIGHT = 3;
const NARROWEST_PANEL = 25;
const SMALLEST_WINDOW = { width: 44, height: 12 };

/** What the host adds around the editor. */
export interface EditorFrame {
  /** At the top of the panel. */
  readonly heading: readonly string[];
  /** Shown in place of the editor's own message. */
  readonly alert: string | undefined;
  /** What Escape does. */
  readonly leave: string;
}

/** The tile that is held, or that would be held after Enter. */
function roomInTheAir({ mode, cursor }: Editor, desk: EditorContext): Room | undefined {
  if (mode.on === 'holding') return heldRoom(mode, cursor, desk.plan);
  let piece: Piece | undefined;
  if (mode.on === 'finding') piece = matchingPieces(mode.typed, desk)[mode.chosen];
  if (mode.on === 'describing') {
    const { answers, typed, old } = mode;
    piece = describedPiece([...answers, typed], desk, old) ?? describedPiece(answers, desk, old);
    if (old) return piece && layWithin(piece, old, 0, desk.plan.plot);
  }
  const lifted = piece && lifting(piece, cursor, desk.plan);
  return lifted && heldRoom(lifted.mode, lifted.cursor, desk.plan);
}

/** The panel of a mode that asks something; undefined in the others. */
function questionLines(
  { mode, isRefused }: Editor,
  desk: EditorContext,
  air: Room | undefined,
  look: RenderContext,
): string[] | undefined {
  const { lang, paint, width, height } = look;
  const words = EDITOR_WORDS[lang];
  const advice = (text: string): string[] => wrapped(text, width).map((line) => (isRefused ? paint.red(line) : line));
  if (mode.on === 'judging') return judgedWishLines(words.judge, itemAt(wishesToJudge(desk), mode.index), look);
  if (mode.on === 'asking') {
    const { variant, rules } = desk.plan;
    const cost = DRAFT_WORDS[lang].unusedCost(variant === 'full' ? rules.points.unused : 0);
    if (mode.question === 'unused') return advice(`${words.advice.unused} ${cost}`);
    const lines = advice(words.plotAdvice[variant]);
    const plots = offeredPlots(desk);
    const rows = plots.map(({ plot }) => printable(plotRow(plot, lang)));
    const chosen = plots.findIndex(({ answer }) => answer === mode.typed);
    return paragraphs(lines, scrolledMenu(rows, chosen, { ...look, height: height - lines.length - 1 }));
  }
  if (mode.on === 'describing') {
    const lines = advice(words.advice[itemAt(questionsAfter(mode.answers, desk), mode.answers.length)]);
    const kinds =
      mode.answers.length > 0 ? [] : matchingKinds(mode.typed, desk).map((kind) => KIND_NOUNS[lang][kind].one);
    return paragraphs(lines, scrolledMenu(kinds, mode.chosen, { ...look, height: height - lines.length - 1 }));
  }
  if (mode.on !== 'finding') return undefined;
  const cell = typedCell(mode.typed, desk);
  if (air === undefined) return wrapped(cell ? words.goTo(cellName(cell)) : words.noMatch, width);
  const noteOf = (piece: Piece): string | undefined => {
    if (desk.plan.rooms.some(({ id }) => id === piece.id)) return words.built;
    return desk.set && ownsPiece(desk.plan, piece) ? words.held : undefined;
  };
  const rows = matchingPieces(mode.typed, desk).map((piece) => pieceRow(piece, look, noteOf(piece)));
  return paragraphs(scrolledMenu(rows, mode.chosen, { ...look, height: height - 5 }), pieceLines(air, look));
}

function doorwayText({ rooms, isThere }: Doorway, { plan, lang }: EditorContext): string {
  const [one = '', other] = rooms.map((index) => printable(itemAt(plan.rooms, index).id));
  return other === undefined ? EDITOR_WORDS[lang].entrance(one, isThere) : EDITOR_WORDS[lang].door(one, other, isThere);
}

function promptOf({ mode, isRefused }: Editor, desk: EditorContext, look: RenderContext): string | undefined {
  const { find, questions, refused } = EDITOR_WORDS[look.lang];
  if (mode.on === 'finding') return entryLine(find, mode.typed, look);
  if (mode.on !== 'asking' && mode.on !== 'describing') return undefined;
  const question =
    mode.on === 'asking' ? mode.question : itemAt(questionsAfter(mode.answers, desk), mode.answers.length);
  const entry = entryLine(questions[question], mode.typed, look);
  return isRefused ? `${entry}  ${look.paint.red(refused)}` : entry;
}

function messageOf(
  editor: Editor,
  desk: EditorContext,
  air: Room | undefined,
  doorway: Doorway | undefined,
  look: RenderContext,
): string {
  const { paint } = look;
  const words = EDITOR_WORDS[look.lang];
  if (editor.remark !== undefined) return paint.yellow(editor.remark);
  if (air) return paint.bold(words.holding(printable(air.id), cellName(air), air.turn));
  if (doorway) return paint.bold(doorwayText(doorway, desk));
  if (desk.isFrozen) return paint.yellow(words.frozen);
  if (builtRooms(desk.plan).length === 0) return desk.set ? words.startByCode : words.startFromHand;
  const room = roomAt(editor.cursor, desk.plan);
  const correct = desk.set && room?.tile.origin === 'spelled-out' ? [keyLegend([['*', words.keys.correct]], look)] : [];
  return [paint.bold(cellName(editor.cursor)), ...(room ? pieceLines(room, look) : []), ...correct].join('  ');
}

function footerOf(message: string, hints: readonly (readonly KeyHint[])[], look: RenderContext): string[] {
  return [clipped(message, look.width), ...hints.map((line) => keyLegend(line, look))];
}

export function editorView(editor: Editor, desk: EditorContext, frame: EditorFrame, look: RenderContext): string[] {
  const { mode, cursor } = editor;
  const words = EDITOR_WORDS[look.lang];
  if (look.width < SMALLEST_WINDOW.width || look.height < SMALLEST_WINDOW.height)
    return wrapped(words.tooSmall, look.width);
  const height = look.height - FOOTER_HEIGHT;
  const hints = hintsOf(mode, desk, frame.leave);
  const air = roomInTheAir(editor, desk);
  const appraisal = appraisalOf(desk, air && unwrap(applyEdit(desk.plan, placeEdit(air))));
  if (mode.on === 'details') {
    const footer = footerOf(frame.alert ?? '', hints, look);
    return withFooter(detailsLines(appraisal, desk.isBlind, mode.top, { ...look, height: height + 1 }), footer, look);
  }

  const doorways = mode.on === 'doors' ? doorwaysOf(appraisal.plan) : [];
  const doorway = mode.on === 'doors' ? doorways[Math.min(mode.chosen, doorways.length - 1)] : undefined;
  const pointer = air ? { air } : doorway ? { doorway, doorways } : { cursor, room: roomAt(cursor, desk.plan) };
  // A tile that is only being looked at breaks no rule yet.
  const marked = mode.on === 'finding' || mode.on === 'describing' ? { ...appraisal, violations: [] } : appraisal;
  const site = plotLines(marked, pointer, { ...look, width: look.width - NARROWEST_PANEL - 1, height });

  const panel = { ...look, width: look.width - widestOf(site.lines) - 1 };
  const notes = [rulesName(desk.plan.rules, look.lang), ...(site.isWhole ? [] : [words.scrolls])];
  const heading = [...frame.heading, ...notes.map((note) => look.paint.dim(note))];
  const offered = desk.isBlind || appraisal.isPending ? words.doorsMerelyLegal : words.doorsByReferee;
  const whose = desk.plan.doors ? words.doorsOwn : offered;
  const asked = questionLines(editor, desk, air, { ...panel, height: height - heading.length - 1 });
  const body =
    asked ??
    paragraphs(
      mode.on === 'doors' ? [whose] : [],
      verdictLines(appraisal, { ...panel, height: 8 }),
      mode.on === 'doors' ? [] : handLines(appraisal.plan, panel),
      pointLines(appraisal, panel),
    );
  const column = paragraphs(heading, body).map((line) => clipped(line, panel.width));
  const message = promptOf(editor, desk, look) ?? frame.alert ?? messageOf(editor, desk, air, doorway, look);
  return withFooter(sideBySide([site.lines, column], 1), footerOf(message, hints, look), look);
}
