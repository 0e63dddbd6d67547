import { TIMER } from '../../platform/cli/clock.js';
import { ringBell, runScreen } from '../../platform/tty/screen-loop.js';
import { renderContextOf } from '../../platform/tty/streams.js';
import { type HostControls, hostedScreen, initialHostedState } from '../../shared/lobby/terminal.js';
import { DoorSearch } from '../build/doors.js';
import type { Reviews } from '../results/review.js';
import type { HomeGame } from './rulebook/rulebook.js';
import type { OpenHome } from './save.command.js';
import { initialState, type PlayEffect } from './screen.terminal.js';
import { playScreen } from './terminal.js';

/** Runs the game's screen until it is left. */
export function showGame(
  open: OpenHome,
  game: HomeGame,
  reviews: Reviews,
  hosted?: { readonly host: HostControls; readonly isNewHere: boolean },
): Promise<{ readonly isInterrupted: boolean }> {
  const { lang } = open;
  const laptop = {
    game,
    reviews,
    appraiser: new DoorSearch(TIMER),
    takenBack: () => open.save.takenBack,
    host: hosted?.host,
  };
  const screen = playScreen(laptop, () => renderContextOf(lang));
  const perform = (effect: PlayEffect): void => (effect === 'bell' ? ringBell() : open.amend({ time: game.now() }));
  return hosted
    ? runScreen(
        hostedScreen(screen, hosted.host),
        initialHostedState(initialState(laptop), hosted.isNewHere),
        lang,
        perform,
      )
    : runScreen(screen, initialState(laptop), lang, perform);
}
