import type { VNode } from 'preact';
import { itemAt } from '../../engine/lists.js';
import { Icon, Pawn } from '../../platform/browser/controls.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { isBuilding, isDrafting } from '../referee/play/state.js';
import type { SeatView, View } from '../referee/play/view.js';
import { PAGE_WORDS } from '../words/pages.js';
import { BuilderClock } from './clock.js';
import type { Page } from './page.js';

function hasFinished({ status, hasPassed }: SeatView, { phase }: View): boolean {
  return phase === 'second-wave' ? hasPassed : phase !== 'first-wave' && status === 'idle';
}

function noteOn(index: number, { view, seats, lang }: Page): string {
  const [seat, words, lobby] = [itemAt(view.seats, index), PAGE_WORDS[lang], LOBBY_WORDS[lang]];
  if (seats[index]?.isCutOff) return lobby.cutOff;
  if (seats[index]?.holder === 'open') return lobby.holders.open;
  if (isDrafting(view)) return seat.hasPassed ? words.states.passed : words.tiles(seat.tilesHeld);
  if (isBuilding(view)) return hasFinished(seat, view) ? words.states.done : words.rooms(seat.roomsBuilt);
  return hasFinished(seat, view) ? words.states.ready : words.states.unready;
}

/** A seat, and how far it has come. */
function Player({ page, index }: { readonly page: Page; readonly index: number }): VNode {
  const seat = itemAt(page.view.seats, index);
  const isAtWork = isBuilding(page.view) && seat.status !== 'idle';
  return (
    <div class={`player ${seat.status === 'idle' ? '' : 'is-awaited'}`}>
      <Pawn seat={index} name={seat.name} />
      <p>
        <b>{seat.name}</b>
        <small>
          {noteOn(index, page)} {isAtWork && seat.timeLeft !== null && <BuilderClock page={page} seat={seat} />}
        </small>
        {isAtWork && !page.view.isBox && (
          <progress value={seat.roomsBuilt} max={seat.roomsBuilt + seat.tilesHeld} aria-hidden="true" />
        )}
      </p>
      {hasFinished(seat, page.view) && <Icon name="check" />}
    </div>
  );
}

export function Players({ page }: { readonly page: Page }): VNode {
  return (
    <div class="players">
      {page.view.seats.map(({ name }, index) => (
        <Player key={name} page={page} index={index} />
      ))}
    </div>
  );
}
