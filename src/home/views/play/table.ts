import { itemAt } from '../../../engine/lists.js';
import type { LobbySeat as Holding } from '../../../shared/lobby/protocol.js';
import { holderText } from '../../../shared/lobby/terminal.js';
import { printable } from '../../../shared/text/grammar.js';
import { paragraphs, table, wrapped } from '../../../shared/text/layout.js';
import type { RenderContext } from '../../../shared/text/render.js';
import { seatsInTurn } from '../../referee/play/seat.js';
import { HOURGLASS_SECONDS, isBuilding, isDrafting } from '../../referee/play/state.js';
import type { SeatView, View } from '../../referee/play/view.js';
import { clockText } from '../../words/hourglass.js';
import { PAGE_WORDS } from '../../words/pages.js';
import { PLAY_WORDS } from '../../words/play.js';
import { TABLE_SCREEN_WORDS } from '../../words/table-screen.js';
import { hourglassBar } from '../hourglass.js';
import { turnText } from './draft.js';

// What the terminal shows of a game with phones: only what the table's view holds.

function headline(view: View, { lang }: RenderContext): string {
  const words = PAGE_WORDS[lang];
  const names = seatsInTurn(view).map((seat) => printable(itemAt(view.seats, seat).name));
  const [first = ''] = names;
  if (view.mayTurnHourglass) return words.lastBuilder(first, HOURGLASS_SECONDS);
  if (view.hourglass !== null && isBuilding(view)) return PLAY_WORDS[lang].lastBuilder;
  if (view.phase === 'discards') return words.allDiscard;
  if (isDrafting(view)) return words.picking(first);
  if (view.phase === 'building' && names.length > 1) return view.isBox ? words.allEnter : words.allBuild;
  return view.phase === 'mending' ? names.map(PLAY_WORDS[lang].toMend).join('\n') : words.waitingFor(names);
}

function progressOf(seat: SeatView, view: View, { lang, paint }: RenderContext): string[] {
  const words = PAGE_WORDS[lang];
  const { status, hasPassed, tilesHeld, roomsBuilt, timeLeft, isFrozen } = seat;
  const done = paint.green(`✓ ${words.states.done}`);
  if (isDrafting(view)) {
    const hasDiscarded = view.phase === 'discards' && status === 'idle';
    return [words.tiles(tilesHeld), hasPassed ? words.states.passed : hasDiscarded ? done : ''];
  }
  if (!isBuilding(view)) return [];
  const clock = isFrozen ? paint.red(TABLE_SCREEN_WORDS[lang].timeUp) : timeLeft === null ? '' : clockText(timeLeft);
  return [words.rooms(roomsBuilt), status === 'idle' ? done : clock];
}

/** An arrow marks those whom the game waits for. */
function seatLines(view: View, holdings: readonly Holding[], look: RenderContext): string[] {
  const rows = view.seats.map((seat, index) => {
    const name = printable(seat.name);
    const marked = seat.status === 'idle' ? `  ${name}` : look.paint.bold(`› ${name}`);
    return [marked, ...progressOf(seat, view, look), holderText(itemAt(holdings, index), look)];
  });
  return table(rows);
}

function lastTurnLines(view: View, { lang, paint }: RenderContext): string[] {
  const turns = view.turns.slice(-view.seats.length).map((turn) => `  ${turnText(turn, view, lang)}`);
  return turns.length > 0 ? [paint.dim(TABLE_SCREEN_WORDS[lang].lastTurns), ...turns] : [];
}

/** `secondsOfSand` is undefined unless an hourglass is running. */
export function publicLines(
  view: View,
  holdings: readonly Holding[],
  secondsOfSand: number | undefined,
  look: RenderContext,
): string[] {
  return paragraphs(
    wrapped(headline(view, look), look.width).map((line) => look.paint.bold(line)),
    secondsOfSand === undefined ? [] : [hourglassBar(secondsOfSand, look)],
    seatLines(view, holdings, look),
    lastTurnLines(view, look),
  );
}
