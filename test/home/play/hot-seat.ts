import { LiveGame } from '../../../src/engine/live-game.js';
import { runBots } from '../../../src/home/bots/driver.js';
import { DoorSearch } from '../../../src/home/build/doors.js';
import { initialState } from '../../../src/home/play/hot-seat.terminal.js';
import { HOME_RULES } from '../../../src/home/play/rulebook/rulebook.js';
import { afterUndo } from '../../../src/home/play/rulebook/save.js';
import { playScreen } from '../../../src/home/play/terminal.js';
import { Reviews } from '../../../src/home/results/review.js';
import { renderContextWith } from '../../support/look.js';
import { driven } from '../../support/screen.js';
import { fakeTimer } from '../../support/timer.js';
import { saveOf } from './games.js';

/** A game's screen with its bots. They answer after each call of `type`; reviews wait for `review`. */
export function playing(log, { ctx = renderContextWith(), host } = {}) {
  const [timer, reviewTimer] = [fakeTimer(), fakeTimer()];
  let save = saveOf(log);
  const game = new LiveGame(HOME_RULES, save, timer, (progress, undone) => {
    save = { ...afterUndo(save, undone), ...progress };
  });
  runBots(game, log.setup.seed, timer);
  const hotSeat = {
    game,
    reviews: new Reviews(game, reviewTimer),
    doorSearch: new DoorSearch(timer),
    takenBack: () => save.takenBack,
    host,
  };
  const screen = driven(
    playScreen(hotSeat, () => ctx),
    initialState(hotSeat),
    ctx,
  );
  const table = {
    game,
    screen,
    save: () => save,
    log: () => save.log,
    text: screen.text,
    wait(seconds) {
      timer.advance(seconds * 1000);
      if (seconds > 0) screen.wait(seconds);
      screen.send({ type: 'change' });
      return table;
    },
    type(keys) {
      screen.type(keys);
      // Keys that were typed ahead may give the bots further turns.
      while (screen.state.typedAhead.length > 0) table.wait(0);
      return table.wait(0);
    },
    review() {
      reviewTimer.advance(0);
      return table;
    },
  };
  return table.wait(0);
}
