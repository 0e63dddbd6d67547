import type { HostControls } from '../../common/screens/host-controls.js';
import { hostedScreen, initialHostedState } from '../../common/screens/hosted.js';
import { TIMER } from '../../terminal/clock.js';
import { ringBell } from '../../terminal/display.js';
import { runScreen } from '../../terminal/screen-loop.js';
import { renderContextOf } from '../../terminal/surroundings.js';
import { Appraiser } from '../referee/appraiser.js';
import type { HomeGame } from '../referee/play/rulebook.js';
import type { Reviews } from '../referee/reviews.js';
import { playScreen } from '../screens/play/play.js';
import { initialState, type PlayEffect } from '../screens/play/state.js';
import type { OpenHome } from './game-file.js';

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
    appraiser: new Appraiser(TIMER),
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
