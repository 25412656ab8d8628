import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clickAtRest, levels } from '../../test/levels.js';
import { campaignLevel } from '../campaign.js';
import {
  checkLevel,
  findWarnings,
  outcomeOf,
  parseScript,
  playScript,
  shapesOf,
  solve,
  startPlay,
} from '../index.js';

/** The risk by its definition: every button is tried for real before every click. */
function riskByPlaying(level, clicks) {
  let [play, risk] = [startPlay(level), 0];
  for (const id of clicks) {
    const { buttons } = shapesOf(play);
    const unsafe = buttons.filter((button) => clickAtRest(play, button.id).status === 'collision');
    risk += unsafe.length / buttons.length;
    play = clickAtRest(play, id);
  }
  return Math.round(10 * risk) / 10;
}

test('a check gives the solution and the warnings, and the risk that real play finds', () => {
  const campaign = fc.integer({ min: 1, max: 30 }).map(campaignLevel);
  fc.assert(fc.property(fc.oneof(levels, campaign), (level) => {
    const { solution, warnings, difficulty } = checkLevel(level);
    expect(solution).toEqual(solve(startPlay(level)));
    expect(warnings).toEqual(findWarnings(level));
    expect(difficulty?.risk).toBe(solution.clicks && riskByPlaying(level, solution.clicks));
  }));
});

test('a check stops whenever it is asked to, up to its last step', () => {
  const run = (limit) => {
    let calls = 0;
    return { ...checkLevel(campaignLevel(5), { shouldStop: () => ++calls > limit }), calls };
  };
  const { calls } = run(Infinity);
  for (let limit = 0; limit < calls; limit++) {
    expect(run(limit)).toEqual({ kind: 'stopped', calls: limit + 1 });
  }
});

test('a solution is a script that clears its level', () => {
  for (let number = 1; number <= 50; number++) {
    const level = campaignLevel(number);
    const script = parseScript(solve(startPlay(level)), level).value;
    expect(outcomeOf(playScript(level, script).play).outcome).toBe('cleared');
  }
});
