import { printable } from '../../shared/text/grammar.js';
import { paragraphs, sideBySide, table, widestOf, wrapped } from '../../shared/text/layout.js';
import { menuLines, type RenderContext } from '../../shared/text/render.js';
import { type LobbySeat, type LobbyView, TABLE_PAGE } from '../formats/link.js';
import { HOST_WORDS } from '../words/host.js';
import { LOBBY_WORDS } from '../words/lobby.js';

const NARROWEST_PANEL = 40;

/** Who plays a seat. An absent player stands out without colour too. */
export function holderText({ holder, isCutOff }: LobbySeat, { lang, paint }: RenderContext): string {
  const words = LOBBY_WORDS[lang];
  if (isCutOff) return paint.red.bold(`! ${words.cutOff}`);
  return holder === 'open' ? paint.magenta(`? ${words.holders.open}`) : paint.dim(words.holders[holder]);
}

function seatLines({ seats, seating, hasBegun }: LobbyView, cursor: number, look: RenderContext): string[] {
  const words = LOBBY_WORDS[look.lang];
  // Once the game is on, it keeps the list of those who share a phone.
  if (seating === 'shared' && hasBegun) return [];
  if (seats.length === 0) return [look.paint.dim(seating === 'own' ? words.nobody : HOST_WORDS[look.lang].noNames)];
  const rows = seats.map((seat) => [printable(seat.name), seating === 'own' ? holderText(seat, look) : '']);
  return menuLines(table(rows), cursor, look);
}

/** The QR code, and beside it the addresses, the seats and what will be played. */
export function lobbyLines(lobby: LobbyView, code: readonly string[], cursor: number, look: RenderContext): string[] {
  const { lang, paint } = look;
  const hasRoom = code.length <= look.height && widestOf(code) + 2 + NARROWEST_PANEL <= look.width;
  const width = hasRoom ? look.width - widestOf(code) - 2 : look.width;
  const address = lobby.address.replace('http://', '');
  const panel = paragraphs(
    [
      ...wrapped(LOBBY_WORDS[lang].scan, width),
      paint.bold(address),
      ...wrapped(`${HOST_WORDS[lang].tablePage} ${address}/${TABLE_PAGE}`, width).map((line) => paint.dim(line)),
    ],
    seatLines(lobby, cursor, look),
    lobby.notes[lang].flatMap((note) => wrapped(note, width)),
  );
  return hasRoom ? sideBySide([code, panel]) : paragraphs(panel, [paint.dim(HOST_WORDS[lang].noRoomForQr)]);
}
