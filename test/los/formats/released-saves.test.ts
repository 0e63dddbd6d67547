import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { parseLastDeal } from '../../../src/los/deal/last-deal.command.js';
import { cardsCode } from '../../../src/los/formats/codes.js';
import { readSave, saveJson } from '../../../src/los/play/save.js';
import { replayJson } from '../../../src/los/replay/json.js';
import { scoreGame } from '../../../src/los/rules/game.js';
import { allPoses } from '../../../src/los/rules/pose.js';
import { releasedJson, releasedResults, releasedText } from '../../support/released.js';
import { playedUntil, viewOf } from '../games.js';

/** The choices with which each release played its saves on, for `playedOn`. */
const choiceFor = ({ round, poses }) => ({
  pose: allPoses('full')[(23 * round + 7 * poses.indexOf(null)) % 64],
  card: { kind: 'animal', animal: 'moose', points: 1 },
});

const opened = (json) => unwrap(readSave(json, STANDARD_DECK));
const savedAgain = (json) => JSON.parse(JSON.stringify(saveJson(opened(json), STANDARD_DECK)));

function endOf(json) {
  const { game } = viewOf(playedUntil(opened(savedAgain(json)).log, undefined, choiceFor));
  return { cards: game.rounds.map(({ cards }) => cardsCode(cards)), ranking: replayJson(scoreGame(game)).ranking };
}

/** With a box the poses now come first. */
const PHASES_TODAY = { deal: 'ready', card: 'pose' };

describe.each(releasedResults('los'))('the released save $file', ({ file, phase, saved, playedOn }) => {
  const json = releasedJson(`los/${file}`);

  test('opens where it was left, and loses nothing when it is saved again', () => {
    const view = viewOf(opened(json).log);
    expect([view.phase, replayJson(scoreGame(view.game))]).toEqual([PHASES_TODAY[phase] ?? phase, saved]);
    const { version: _, moves: __, ...habits } = json.play;
    expect(savedAgain(json)).toMatchObject({ ...json, play: habits });
  });

  test('goes on with the same cards to the same ranking', () => {
    expect(endOf(json)).toEqual(playedOn);
  });
});

describe.each(releasedResults('play-2/los'))('the released save of version 2 $file', (result) => {
  const json = releasedJson(`play-2/los/${result.file}`);

  test('opens where it was left, with the same scores', () => {
    const view = viewOf(opened(json).log);
    const { phase, round, isTrial, order, posed, printed } = result;
    expect(view).toMatchObject({ phase, round, isTrial, order });
    expect(view.poses.map((pose) => pose !== null)).toEqual(posed);
    const { status, rounds, ranking } = printed;
    expect(replayJson(scoreGame(view.game))).toMatchObject({ status, rounds, ranking });
  });

  test('loses nothing when it is saved again', () => {
    expect(savedAgain(json)).toEqual(json);
  });

  test('goes on with the same cards to the same ranking', () => {
    expect(endOf(json)).toEqual(result.playedOn);
  });
});

test('the released last deal is still read', () => {
  expect(parseLastDeal(releasedText('los/last-deal.json'))).toMatchObject({ level: 'basic', seed: '7' });
});
