import { LiveGame } from '../../../src/engine/live-game.js';
import { poseCode } from '../../../src/los/formats/codes.js';
import { LOS_RULES } from '../../../src/los/play/rulebook.js';
import { initialPlayState } from '../../../src/los/play/scene.terminal.js';
import { playScreen } from '../../../src/los/play/terminal.js';
import { renderContextWith } from '../../support/look.js';
import { fakeTimer } from '../../support/timer.js';
import { begun } from '../games.js';

export const DEALT = '<enter><wait>';
export const FIVE = { players: ['Ann', 'Bob', 'Cyd', 'Dan', 'Eva'] };

/** The screen on a live game. Keys are `<named>`; `<wait>` lets all that is timed run out. */
export function tableAt(log, isMirrored = false) {
  const timer = fakeTimer();
  const saves = [];
  const live = new LiveGame(LOS_RULES, { log, time: 0 }, timer, (progress) => void saves.push(progress.log));
  const screen = playScreen(live);
  const table = {
    live,
    saves,
    state: initialPlayState(live.viewFor('table'), isMirrored),
    isDone: false,
    get view() {
      return live.viewFor('table');
    },
    get poses() {
      return table.view.poses.map((pose) => pose && poseCode(pose));
    },
    send(event) {
      const step = screen.update(table.state, { ...event, now: timer.now() });
      table.state = step.state;
      table.isDone ||= step.isDone === true;
      return table;
    },
    wait() {
      timer.advance(10_000_000);
      table.send({ type: 'change' });
      while (screen.wakeAt(table.state) !== undefined) table.send({ type: 'tick' });
    },
    press(keys) {
      for (const [text, key] of keys.matchAll(/<([a-z-]+)>|./g)) {
        if (key === 'wait') table.wait();
        else table.send(key ? { type: 'key', key } : { type: 'text', text });
      }
      return table;
    },
    /** A move from a phone. */
    tap(action) {
      live.play([{ ...action, by: 'table' }]);
      return table.send({ type: 'change' });
    },
    lines: (ctx = {}) => screen.view(table.state, renderContextWith(ctx)),
    shown: (ctx = {}) => table.lines(ctx).join('\n'),
  };
  return table;
}

export const played = (keys, changes = {}, isMirrored = false) => tableAt(begun(changes), isMirrored).press(keys);
