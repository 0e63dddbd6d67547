import { seatsInTurn } from '../../referee/play/seat.js';
import { PLAY_WORDS } from '../../words/play.js';
import { nameAt, notice, picture, type Scene } from './scene.js';

/** While the game waits only for bots and phones. */
export const WAITING: Scene = {
  update: (state) => ({ state }),
  view: (state, look) => {
    const names = seatsInTurn(state.view).map((seat) => nameAt(state, seat));
    return picture(state, notice(PLAY_WORDS[look.lang].waitingFor(names), [], look), look, []);
  },
};
