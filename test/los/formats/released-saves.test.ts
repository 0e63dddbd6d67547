import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { parseLastDeal } from '../../../src/los/deal/last-deal.command.js';
import { cardsCode } from '../../../src/los/formats/codes.js';
import { readSave, saveJson } from '../../../src/los/play/save.js';
import { replayJson } from '../../../src/los/replay/json.js';
import { scoreGame } from '../../../src/los/rules/game.js';
import { allPoses } from '../../../src/los/rules/pose.js';
import { playedUntil, viewOf } from '../games.js';

const textOf = (name) => readFileSync(`fixtures/saves/los/${name}`, 'utf8');
const RESULTS = textOf('results.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** The choices with which the first release played each save on, for `playedOn`. */
const choiceFor = ({ round, poses }) => ({
  pose: allPoses('full')[(23 * round + 7 * poses.indexOf(null)) % 64],
  card: { kind: 'animal', animal: 'moose', points: 1 },
});

/** With a box the poses now come first. */
const PHASES_TODAY = { deal: 'ready', card: 'pose' };

describe.each(RESULTS)('the released save $file', ({ file, phase, saved, playedOn }) => {
  const json = JSON.parse(textOf(file));
  const opened = () => unwrap(readSave(json, STANDARD_DECK));
  const savedAgain = () => JSON.parse(JSON.stringify(saveJson(opened(), STANDARD_DECK)));

  test('opens where it was left, and loses nothing when it is saved again', () => {
    const view = viewOf(opened().log);
    expect([view.phase, replayJson(scoreGame(view.game))]).toEqual([PHASES_TODAY[phase] ?? phase, saved]);
    const { version: _, moves: __, ...habits } = json.play;
    expect(savedAgain()).toMatchObject({ ...json, play: habits });
  });

  test('goes on with the same cards to the same ranking', () => {
    const { game } = viewOf(playedUntil(unwrap(readSave(savedAgain(), STANDARD_DECK)).log, undefined, choiceFor));
    const { ranking } = replayJson(scoreGame(game));
    expect({ cards: game.rounds.map(({ cards }) => cardsCode(cards)), ranking }).toEqual(playedOn);
  });
});

test('the released last deal is still read', () => {
  expect(parseLastDeal(textOf('last-deal.json'))).toMatchObject({ level: 'basic', seed: '7' });
});
