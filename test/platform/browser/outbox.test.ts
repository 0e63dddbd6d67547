import { expect, it } from 'vitest';
import { Outbox } from '../../../src/platform/browser/outbox.js';

const stateWith = (game = {}, run = 'first') => ({
  run,
  lobby: { seats: [] },
  game: { id: 'game', version: 3, step: 'building', cues: 0, ...game },
});
const STATE = stateWith();
const lay = (...ids) => ({ type: 'play', moves: ids.map((id) => ({ by: 0, move: 'place', id })) });
const UNDO = { type: 'undo', by: 0 };

function outboxWith(...requests) {
  const outbox = new Outbox('key');
  const answers = requests.map((request) => outbox.add(request, STATE, false));
  /** Sends the next request and answers it. */
  const answer = (code, state = STATE) => {
    const message = outbox.take(state);
    outbox.settle({ id: message.id, problems: code ? [{ code }] : [] }, state);
    return message;
  };
  return { outbox, answers, answer };
}

it('names the step at which a move was tapped, however late it is sent', () => {
  const { answer } = outboxWith(lay('a'), lay('b'));
  answer();
  expect(answer(undefined, stateWith({ version: 4, step: 'over' }))).toMatchObject({ version: 4, step: 'building' });
});

it('lets a cue follow from the page’s own cue before it', () => {
  const { answer } = outboxWith({ type: 'cue', step: 1 }, { type: 'cue', step: 2 });
  expect([answer().step, answer(undefined, stateWith({ cues: 1 })).step]).toEqual(['0', '1']);
});

it('undoes unsent moves at once, one by one, and never sends them', async () => {
  const { outbox, answers, answer } = outboxWith(lay('a', 'b'), lay('c'), UNDO, UNDO);
  expect(outbox.pending()).toEqual([lay('a')]);
  expect(answer().request).toEqual(lay('a'));
  expect([outbox.take(STATE), await Promise.all(answers)]).toEqual([undefined, [[], [], [], []]]);
});

it.each([
  [undefined, [UNDO]],
  ['too-late', []],
])('hides a move that is undone on its way, and after the answer %s has %j left to send', (code, left) => {
  const { outbox, answer } = outboxWith(lay('a'));
  outbox.take(STATE);
  outbox.add(UNDO, STATE, false);
  outbox.hold();
  expect(outbox.pending()).toEqual([]);
  answer(code);
  expect([outbox.pending(), outbox.refused]).toEqual([left, []]);
});

it('drops the undos that piled up before the link was found dead', () => {
  const { outbox } = outboxWith(UNDO, UNDO, UNDO);
  outbox.take(STATE);
  outbox.hold();
  expect(outbox.pending()).toEqual([UNDO]);
});

it('keeps moves through a pause, and lets the request to play on pass them', () => {
  const playOn = { type: 'pause', isPaused: false };
  const { outbox, answer } = outboxWith(lay('a'), playOn);
  const paused = stateWith({ isPaused: true });
  expect([answer(undefined, paused).request, outbox.take(paused), answer().request]).toEqual([
    playOn,
    undefined,
    lay('a'),
  ]);
});

it.each([
  ['the same host', 'first', [lay('a')]],
  ['a restarted host, which had done it', 'second', []],
])('knows what became of a held move that is stale to %s', (_, run, refused) => {
  const { outbox, answer } = outboxWith(lay('a'));
  outbox.take(STATE);
  outbox.hold();
  answer('stale', stateWith({}, run));
  expect(outbox.refused).toEqual(refused);
});
