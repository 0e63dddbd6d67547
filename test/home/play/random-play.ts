import { LiveGame } from '../../../src/engine/live-game.js';
import { rngFor } from '../../../src/engine/shuffle.js';
import { loggedFields, loggedIn, loggedJson } from '../../../src/home/play/rulebook/move-format.js';
import { doneAction, HOME_RULES } from '../../../src/home/play/rulebook/rulebook.js';
import { TURNS } from '../../../src/home/rules/grid.js';
import { builtRooms, piecesOf } from '../../../src/home/rules/plan.js';
import { houseStatus } from '../../../src/home/solver/verdict.js';
import { fakeTimer } from '../../support/timer.js';
import { JUDGED_FAMILY, newLog, roomOf, saveOf } from './games.js';

export const SETUPS = [
  { people: 6 },
  { people: 4, seconds: 40 },
  { people: 3, variant: 'first' },
  { people: 3, isOpenDraft: true },
  { people: 3, isBox: true, family: JUDGED_FAMILY },
];

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

function buildingMoves({ own: { house, earlier }, box, phase }, any, dice) {
  const built = builtRooms(house);
  const spare =
    box &&
    any([
      { id: 'den', tile: roomOf('living-room') },
      { id: 'own', tile: any(box.tiles).code },
    ]);
  const piece = (!box || dice(2) === 0) && piecesOf(house).length > 0 ? { id: any(piecesOf(house)).id } : spare;
  const [near = { x: 3, y: 3 }] = house.rooms;
  const at = { x: Math.max(0, near.x + dice(7) - 4), y: Math.max(0, near.y + dice(7) - 4) };
  const place = { move: 'place', ...piece, at, turn: any(TURNS) };
  const takeOff = built.length > 0 ? [{ move: box ? 'remove' : 'keep', id: any(built).id }] : [];
  const doors =
    built.length > 0
      ? [any([{ move: 'doors', doors: null }, { move: 'automatic-doors' }]), { move: 'entrance', id: any(built).id }]
      : [];
  // A house of one room is soon legal.
  if (phase === 'mending') {
    if (built.length > 0 && houseStatus(house, true, earlier).violations.length === 0) return [doneAction(house)];
    return built.length > 0 ? takeOff : [place];
  }
  return [{ move: 'begin' }, place, place, place, ...takeOff, ...doors, doneAction(house)];
}

/** What a player might send, having seen this view. */
function movesFor(view, any, dice) {
  const { phase, own, piles, discarded, question } = view;
  if (question) return [{ move: 'judge', seat: question.seat, line: question.line.id, holds: dice(2) === 0 }];
  if (own === null)
    return [
      { move: 'go-on' },
      { move: 'hourglass' },
      { move: 'stop-clocks' },
      { move: 'done-for', seat: dice(view.seats.length) },
    ];
  if (phase === 'building' || phase === 'mending') return [{ move: 'hourglass' }, ...buildingMoves(view, any, dice)];
  if (phase === 'discards')
    return [{ move: 'discard', tiles: own.house.unused.flatMap(({ id }) => (dice(4) === 0 ? id : [])) }];
  if (piles.length === 0) return [{ move: 'ready' }, { move: 'go-on' }, { move: 'hide-wishes' }];
  const salvage = discarded.length > 0 ? [{ move: 'salvage', tile: any(discarded).code }] : [];
  return [{ move: 'take', pile: any(piles) }, ...(phase === 'second-wave' ? [{ move: 'pass' }, ...salvage] : [])];
}

/** Everyone moves, undoes and redoes in any order, on views that may be stale. All of it goes through JSON. */
export function playedAtRandom(setup, seed, mostSteps = 3000) {
  const dice = rngFor(seed, 'interleaving');
  const any = (choices) => choices[dice(choices.length)];
  const timer = fakeTimer();
  let save = saveOf(newLog({ ...setup, seed }));
  const game = new LiveGame(HOME_RULES, save, timer, (progress) => {
    save = { ...save, ...progress };
  });
  const inFlight = [];
  for (let step = 0; step < mostSteps && game.viewFor('table').phase !== 'over'; step++) {
    const by = any(game.actors());
    const chance = dice(by === 'table' ? 40 : 12);
    if (chance < 2) game[chance === 0 ? 'undo' : 'redo'](by);
    const sent = loggedJson({ ...any(movesFor(game.viewFor(by), any, dice)), by, time: 0 });
    inFlight.push(loggedIn(loggedFields.parse(throughJson(sent))));
    while (inFlight.length > dice(3)) game.play(inFlight.splice(dice(inFlight.length), 1));
    timer.advance(dice(3000));
  }
  return save;
}
