import fc from 'fast-check';
import { begin, play, stateOf, TIME_UP } from '../../src/engine/log.js';
import { unwrap } from '../../src/engine/result.js';
import { nextSlot } from '../../src/los/entry/model.js';
import { LOS_RULES } from '../../src/los/play/rulebook.js';
import { anyCard, anyPose, anySetup, NAMES, setupOf } from './samples.js';

const timeOf = (log) => log.moves.at(-1)?.time ?? 0;

export const viewOf = (log, time = timeOf(log)) => LOS_RULES.viewFor(stateOf(log), 'table', time);

/** The outcome of an action, or of `'bang'`, which waits for the hunter. */
export function tried(log, action, wait = 0) {
  const deadline = LOS_RULES.deadline(stateOf(log));
  const move =
    action === 'bang' ? { ...TIME_UP, time: deadline } : { ...action, by: 'table', time: timeOf(log) + wait };
  return play(LOS_RULES, log, [move]);
}

export const after = (log, ...actions) => actions.reduce((before, action) => unwrap(tried(before, action)), log);

export const begun = (changes = {}) => begin(LOS_RULES, setupOf(changes));

/** What the game waits for. */
export function dueAction(view, { pick = 0, pose = 'bush', card = { kind: 'hunter' } } = {}) {
  const slot = nextSlot(view);
  if (slot?.kind === 'pose') return { move: 'pose', round: view.round, player: view.order[slot.index], pose };
  if (slot) return { move: 'card', round: view.round, pile: slot.index, card };
  return {
    lesson: { move: pick % 2 ? 'trial' : 'next' },
    bet: { move: 'bet', player: view.order[pick % view.order.length] },
    ready: { move: 'start' },
    reading: view.narration?.isPaused ? { move: 'resume' } : 'bang',
    scores: { move: 'next' },
    'half-time': { move: 'level', level: pick % 2 ? 'basic' : 'full' },
  }[view.phase];
}

/** Plays on until `isThere` holds of the view, or to the end. */
export function playedUntil(first, isThere = () => false, choiceFor = () => ({})) {
  let log = first;
  for (let view = viewOf(log); view.phase !== 'over' && !isThere(view); view = viewOf(log))
    log = after(log, dueAction(view, choiceFor(view)));
  return log;
}

/** Any action at all, which the rules may well refuse. */
function oddAction({ round }, { pick, pose, card }) {
  const [small, earlier] = [(pick >> 4) % 7, (pick >> 2) % (round + 2)];
  const actions = [
    ...['pause', 'resume', 'redeal', 'next', 'start', pick % 3 ? 'trial' : 'end'].map((move) => ({ move })),
    { move: 'pace', pace: small * 500 },
    { move: 'lesson', page: small },
    { move: 'bet', player: small },
    { move: 'card', round: earlier, pile: small, card },
    ...Array(3).fill({ move: 'pose', round: earlier, player: small, pose }),
    ...Array(3).fill({ move: 'join', name: [...NAMES, 'Dan'][small] }),
    ...Array(3).fill({ move: 'leave', player: small }),
  ];
  return actions[pick % actions.length];
}

export const anyChoice = fc.record({ pick: fc.nat(100_000), pose: anyPose, card: anyCard }, { noNullPrototype: true });

export const actionFor = (view, choice) =>
  (choice.pick % 5 < 2 ? undefined : dueAction(view, choice)) ?? oddAction(view, choice);

/** A game played up to any step, the end included, with all that can happen on an evening. */
export const anyLog = fc.tuple(anySetup, fc.array(anyChoice, { maxLength: 150, size: 'max' })).map(([setup, choices]) =>
  choices.reduce(
    (log, choice) => {
      const next = tried(log, actionFor(viewOf(log), choice), choice.pick % 4000);
      return next.ok ? next.value : log;
    },
    begin(LOS_RULES, setup),
  ),
);
