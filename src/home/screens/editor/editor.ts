import { isKey, type ScreenEvent, textOf } from '../../../shared/text/screen.js';
import { extentOf } from '../../art/house.terminal.js';
import { doorwaysOf } from '../../art/openings.js';
import { MAX_ROOMS } from '../../formats/faults.js';
import { takingAway } from '../../referee/placing.js';
import { type Cell, overlaps } from '../../rules/grid.js';
import { type Plan, piecesOf } from '../../rules/plan.js';
import type { Room } from '../../rules/tile.js';
import { detailsOf } from '../../views/editor/details.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { asking } from './asking.js';
import { correcting, describing } from './describing.js';
import { choosingDoors, nearestDoorway } from './doors.js';
import { finding } from './finding.js';
import { holding, lifting } from './holding.js';
import { judging, wishesToJudge } from './judging.js';
import {
  appraisalOf,
  arrowOf,
  clamped,
  type Editor,
  type EditorContext,
  type EditorStep,
  type Handler,
  inMode,
  type Mode,
  ON_PLOT,
} from './state.js';

const DETAILS_IN_A_PAGE = 8;

/** Of rooms that overlap, the one on top. */
export function roomAt(cell: Cell, { rooms }: Plan): Room | undefined {
  return rooms.findLast((room) => overlaps(room, { ...cell, width: 1, depth: 1 }));
}

function remarking(cursor: Cell, remark: string): EditorStep {
  return { editor: { cursor, mode: ON_PLOT, remark } };
}

function openingDoors(cursor: Cell, desk: EditorContext): EditorStep {
  const chosen = nearestDoorway(doorwaysOf(appraisalOf(desk).plan), { x: 2 * cursor.x, y: 2 * cursor.y });
  return chosen < 0 ? remarking(cursor, EDITOR_WORDS[desk.lang].noDoorsYet) : inMode({ on: 'doors', chosen }, cursor);
}

/** The keys that act on the room under the cursor. */
function onRoom(room: Room, cursor: Cell, desk: EditorContext, event: ScreenEvent<unknown>): EditorStep {
  if (room.tile.origin === 'printed-hall') return remarking(cursor, EDITOR_WORDS[desk.lang].printedHall);
  if (isKey(event, 'delete', 'backspace'))
    return inMode(ON_PLOT, cursor, takingAway(room, desk.plan, desk.set !== undefined));
  const lifted = lifting({ id: room.id, tile: room.tile }, cursor, desk.plan);
  return isKey(event, 'enter') ? inMode(lifted.mode, lifted.cursor) : holding(lifted.mode, lifted.cursor, desk, event);
}

/** The modes that only a builder with a whole box can enter. */
const WITH_A_SET: Readonly<Record<string, Mode>> = {
  '+': { on: 'describing', answers: [], typed: '', chosen: 0 },
  '-': { on: 'asking', question: 'unused', typed: '' },
  '=': { on: 'asking', question: 'plot', typed: '' },
};

const onPlot: Handler<'plot'> = (mode, cursor, desk, event) => {
  const { plan } = desk;
  const text = textOf(event);
  const arrow = arrowOf(event);
  if (arrow) {
    const { width, depth } = extentOf(plan);
    return inMode(mode, { x: clamped(cursor.x + arrow.x, width - 1), y: clamped(cursor.y + arrow.y, depth - 1) });
  }
  if (isKey(event, 'escape')) return inMode(mode, cursor, { move: 'leave' });
  if (isKey(event, 'ctrl-z', 'ctrl-y')) return inMode(mode, cursor, { move: isKey(event, 'ctrl-z') ? 'undo' : 'redo' });
  if (text === '?') return inMode({ on: 'details', top: 0 }, cursor);
  if (text === '!' && wishesToJudge(desk).length > 0) return inMode({ on: 'judging', index: 0 }, cursor);
  if (text === '/') return openingDoors(cursor, desk);
  if (desk.isFrozen) return remarking(cursor, EDITOR_WORDS[desk.lang].frozen);
  const room = roomAt(cursor, plan);
  if (room && (text === ' ' || isKey(event, 'enter', 'delete', 'backspace'))) return onRoom(room, cursor, desk, event);
  if (text === '*' && desk.set) {
    const isTyped = room?.tile.origin === 'spelled-out';
    return isTyped
      ? inMode(correcting(room, desk), cursor)
      : remarking(cursor, EDITOR_WORDS[desk.lang].nothingToCorrect);
  }
  if (piecesOf(plan).length >= MAX_ROOMS) return inMode(mode, cursor);
  if (isKey(event, 'tab', 'enter') || /^[\p{L}\d]/u.test(text))
    return inMode({ on: 'finding', typed: text, chosen: 0 }, cursor);
  return inMode((desk.set && WITH_A_SET[text]) ?? mode, cursor);
};

const inDetails: Handler<'details'> = ({ top }, cursor, desk, event) => {
  const pages = Number(isKey(event, 'pagedown')) - Number(isKey(event, 'pageup'));
  const step = arrowOf(event)?.y ?? pages * DETAILS_IN_A_PAGE;
  if (step === 0) return inMode(ON_PLOT, cursor);
  const count = detailsOf(appraisalOf(desk), desk.isBlind).length;
  return inMode({ on: 'details', top: clamped(top + step, count - 1) }, cursor);
};

const HANDLERS: { readonly [On in Mode['on']]: Handler<On> } = {
  plot: onPlot,
  finding,
  holding,
  doors: choosingDoors,
  describing,
  asking,
  judging,
  details: inDetails,
};

/** What a key does. Other events are the host's. */
export function updateEditor({ mode, cursor }: Editor, desk: EditorContext, event: ScreenEvent<unknown>): EditorStep {
  return (HANDLERS[mode.on] as Handler<Mode['on']>)(mode, cursor, desk, event);
}
