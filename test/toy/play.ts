import * as z from 'zod';
import { begin, replay, stateOf } from '../../src/engine/log.js';
import { fail, ok } from '../../src/engine/result.js';
import { print } from '../../src/platform/cli/output.js';
import { textOf } from '../../src/shared/text/screen.js';
import { RULES, viewOf } from './rules.js';

const MOVE = z.object({ by: z.int(), move: z.literal('mark'), cell: z.int() });

const SAVE = z.object({
  format: z.literal('ttt/1'),
  setup: z.object({ names: z.array(z.string()), first: z.int(), seed: z.string() }),
  moves: z.array(MOVE.extend({ time: z.int() })),
});

const newSave = (setup) => ({ log: begin(RULES, setup), time: 0, lang: undefined });
const viewOfSave = ({ log }) => viewOf(stateOf(log));

const lobbyFor = (names) => ({
  settings: { seating: 'own', fewest: 2, most: 2, takesBots: false, notes: { en: ['Three in a row'], cs: [] } },
  players: names.map((name) => ({ name, isBot: false })),
});

function read({ json }) {
  const file = SAVE.safeParse(json.value).data;
  const log = file && replay(RULES, file.setup, file.moves);
  return log?.ok ? ok({ log: log.value, time: 0 }) : fail({ code: 'not-a-save', message: 'This is not a ttt save.' });
}

/** The keys 1 to 9 mark a cell. Once the game is over, r asks for a rematch and q quits. */
const screenOf = (live) => ({
  update: (state, event) => {
    const { turn, isOver } = live.viewFor('table');
    const key = textOf(event);
    if (/[1-9]/.test(key)) live.play([{ by: turn, move: 'mark', cell: Number(key) - 1 }]);
    return isOver && /[rq]/.test(key) ? { state: { wantsRematch: key === 'r' }, isDone: true } : { state };
  },
  view: () => {
    const { board, status } = live.viewFor('table');
    return [status, ...board.join('').match(/.../g)];
  },
  watch: live.subscribe,
});

export const PLAY = {
  help: () => ({ command: { summary: 'play a game', examples: ['ttt play Ann Bob'] }, names: 'the two players' }),
  addOptions: (command) => command.option('--noughts-first', 'the second player starts'),
  fixedAtStart: ['noughtsFirst'],
  saves: {
    rules: RULES,
    read,
    json: ({ log: { setup, moves } }) => ({ format: 'ttt/1', setup, moves }),
    title: ({ log }) => log.setup.names.join(', '),
    isOver: (save) => viewOfSave(save).isOver,
  },
  newGame: async (names, { noughtsFirst }) => ({
    ...lobbyFor(names),
    create: (players, seed) => newSave({ names: players.map(({ name }) => name), first: noughtsFirst ? 1 : 0, seed }),
  }),
  startSession: ({ live }) => ({
    show: async (run) => {
      const { state, isInterrupted } = await run(screenOf(live), {});
      return { ...state, isInterrupted };
    },
  }),
  printResult: ({ save }) => print([`Result: ${viewOfSave(save).status}`]),
  rematch: ({ log: { setup } }, seed) => newSave({ ...setup, first: 1 - setup.first, seed }),
  hosting: { move: MOVE, lobbyOf: ({ log }) => lobbyFor(log.setup.names) },
};
