import { LOBBY_WORDS } from '../../../shared/lobby/words.js';
import type { KeyHint } from '../../../shared/text/render.js';
import { isContinueKey, textOf } from '../../../shared/text/screen.js';
import { seatsInTurn } from '../../referee/play/seat.js';
import { publicLines } from '../../views/play/table.js';
import { PLAY_WORDS } from '../../words/play.js';
import { TABLE_SCREEN_WORDS } from '../../words/table-screen.js';
import { hourglassSeconds } from './clocks.js';
import { nameAt, notice, phaseLayout, type Scene, takenBackLines } from './scene.js';
import { playAction } from './state.js';

/** While the game waits only for bots and phones. With phones it is the table's screen. */
export const WAITING: Scene = {
  update: (state, event, { lang }) =>
    state.view.mayTurnHourglass && textOf(event) === 'h' ? playAction(state, { move: 'hourglass' }, lang) : { state },
  view: (state, look) => {
    const { view, hotSeat: laptop } = state;
    if (laptop.host === undefined) {
      const names = seatsInTurn(view).map((seat) => nameAt(state, seat));
      return phaseLayout(state, notice(PLAY_WORDS[look.lang].waitingFor(names), [], look), look, []);
    }
    const { keys, absent } = TABLE_SCREEN_WORDS[look.lang];
    const { seats } = laptop.host.lobby();
    const sand = view.hourglass === null ? undefined : hourglassSeconds(state);
    const body = ['', ...publicLines(view, seats, sand, look), ...takenBackLines(state, look)];
    const hurry: KeyHint[] = view.mayTurnHourglass ? [['h', keys.hourglass]] : [];
    const away = seats.flatMap(({ holder, isCutOff }, seat) =>
      isCutOff || holder === 'open' ? nameAt(state, seat) : [],
    );
    return {
      ...phaseLayout(state, body, look, [...hurry, ['^P', keys.pause]]),
      message: away.length > 0 ? look.paint.red(absent(away)) : '',
    };
  },
};

/** Hides the game, as the phones do, so that nobody studies it while the clock stands. */
export const PAUSED: Scene = {
  update: (state, event) => {
    if (isContinueKey(event)) state.hotSeat.game.pause(false);
    return { state };
  },
  view: (state, look) =>
    phaseLayout(state, notice(LOBBY_WORDS[look.lang].paused, [], look), look, [
      ['Enter', TABLE_SCREEN_WORDS[look.lang].keys.goOn],
    ]),
};
