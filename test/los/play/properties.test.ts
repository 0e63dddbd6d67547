import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LiveGame } from '../../../src/engine/live-game.js';
import { begin, stateOf } from '../../../src/engine/log.js';
import { unwrap } from '../../../src/engine/result.js';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { LOS_RULES, moveJson, undoStep } from '../../../src/los/play/rulebook.js';
import { MOVE_SCHEMA, readSave, saveJson } from '../../../src/los/play/save.js';
import { fakeTimer } from '../../support/timer.js';
import { actionFor, anyChoice, anyLog, viewOf } from '../games.js';
import { anyCard, anySetup, seeded } from '../samples.js';

const viaText = (value) => JSON.parse(JSON.stringify(value));

test('whatever three phones send, each from the view that it last saw, the save replays to the same game', () => {
  let rounds = 0;
  const steps = fc.array(fc.tuple(fc.nat(2), fc.nat(19), anyChoice), { minLength: 60, maxLength: 150 });
  const property = fc.property(anySetup, steps, (setup, sent) => {
    const timer = fakeTimer();
    let kept = { log: begin(LOS_RULES, setup), time: 0 };
    const live = new LiveGame(LOS_RULES, kept, timer, (progress) => {
      kept = progress;
    });
    const seen = [0, 1, 2].map(() => viaText(live.viewFor('table')));
    for (const [remote, luck, choice] of sent) {
      if (luck % 3 > 0) seen[remote] = viaText(live.viewFor('table'));
      const action = actionFor(seen[remote], choice);
      if (luck === 0) undoStep(live);
      else if (luck === 1) live.redo('table');
      else if (action === 'bang') timer.advance(choice.pick);
      else live.play([MOVE_SCHEMA.parse(viaText(moveJson({ ...action, by: 'table' })))]);
    }
    const file = viaText(saveJson({ ...kept, isMirrored: false, isSpeaking: false, extras: {} }, STANDARD_DECK));
    const { log } = unwrap(readSave(file, STANDARD_DECK));
    expect(stateOf(log)).toEqual(stateOf(kept.log));
    expect(viewOf(log, live.now())).toEqual(viaText(live.viewFor('table')));
    rounds += stateOf(log).game.rounds.length;
  });
  fc.assert(property, seeded(100));
  expect(rounds).toBeGreaterThan(50);
});

test('the seed, the order of the deck and the coming hunter never change a view, nor when the next one is due', () => {
  let readings = 0;
  const property = fc.property(anyLog, fc.array(anyCard, { maxLength: 9 }), fc.nat(30_000), (log, coming, wait) => {
    for (const [index, match] of log.states.entries()) {
      const deadline = LOS_RULES.deadline(match) ?? Number.POSITIVE_INFINITY;
      const time = (log.moves[index - 1]?.time ?? 0) + wait;
      if (time >= deadline) continue;
      const view = LOS_RULES.viewFor(match, 'table', time);
      const other = {
        ...match,
        setup: { ...match.setup, seed: 'another', deck: coming },
        stock: { ...match.stock, seed: 'another', unseen: coming, used: [] },
      };
      if (view.phase === 'reading') {
        other.deal = { ...match.deal, drawn: [...view.narration.laid, ...coming, { kind: 'hunter' }] };
        readings++;
      }
      expect(JSON.stringify(LOS_RULES.viewFor(other, 'table', time))).toBe(JSON.stringify(view));
      expect(LOS_RULES.nextReveal(other, time)).toBe(LOS_RULES.nextReveal(match, time));
    }
  });
  fc.assert(property, seeded(100));
  expect(readings).toBeGreaterThan(50);
});
