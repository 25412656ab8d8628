import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../scripts/inspector.js';
import { selfPlay } from '../scripts/self-play.js';
import { NetworkModel, trainNetwork, untrainedNetwork } from '../scripts/train-network.js';
import { FEATURES_PER_MOVE, trainPolicy, untrainedPolicy } from '../scripts/train-policy.js';
import { weightsFor } from '../src/engine/weights/weights.js';
import { arbitraryGame } from './games.js';

const games = arbitraryGame({ rows: [4, 10], columns: [3, 8], players: [2, 4], penguins: [1, 3] });

/** A model with the shipped weights and one sample, whose target is made from the engine's outputs. */
function modelOf(state, quota, targetOf) {
  const { inputs, outputs, meanFish } = inspect(state, { quota }, (inspector) => {
    inspector.evaluate();
    return { ...inspector.network(), meanFish: inspector.meanFish };
  });
  const model = new NetworkModel(weightsFor(state.players.length));
  const secured = outputs.map(() => 0);
  const expected = outputs.map((fish, player) => targetOf(fish / meanFish, player));
  const sample = model.add({ inputs, mover: 0, secured, expected, isCutOff: true, weight: 1 }, 0);
  model.beforeEpoch();
  return { model, sample };
}

test('the engine computes the function that the trainer fits, but for rounding', () => {
  fc.assert(fc.property(games, fc.constantFrom(0, 3), (state, quota) => {
    const { model, sample } = modelOf(state, quota, (tiles) => tiles);
    expect(Math.sqrt(model.lossOf(sample, false))).toBeLessThan(0.05);
  }));
});

test('the trainer follows the slope of half its loss', () => {
  fc.assert(fc.property(games, fc.constantFrom(0, 3), (state, quota) => {
    const { model, sample } = modelOf(state, quota, (tiles, player) => tiles + player);
    const weights = model.optimiser.weights(), start = weights.slice();
    model.lossOf(sample, true);
    const gradient = model.optimiser.gradient();
    const size = gradient.reduce((sum, slope) => sum + slope * slope, 0);
    const change = 0.002;
    const [down, up] = [-change, change].map((step) => {
      weights.set(start.map((weight, at) => weight + step * gradient[at] / size));
      return model.lossOf(sample, false) / 2;
    });
    expect((up - down) / (2 * change)).toBeCloseTo(1, 1);
  }));
});

test('the policy sums the weights of the features that the trainer is given', () => {
  fc.assert(fc.property(games, fc.constantFrom(0, 5), (state, quota) => {
    const { priorities, features } = inspect(state, { quota }, (inspector) => {
      inspector.evaluate();
      return inspector.policy();
    });
    const { policy } = weightsFor(state.players.length);
    const sums = new Int32Array(features.length / FEATURES_PER_MOVE);
    features.forEach((feature, at) => sums[Math.floor(at / FEATURES_PER_MOVE)] += policy[feature]);
    expect(priorities).toEqual(sums);
  }));
});

test.each([2, 4])('training for %i seats learns, and comes to the same weights again', (seats) => {
  const start = { seats, network: untrainedNetwork(seats), policy: untrainedPolicy() };
  const train = (epochs) => {
    const played = Array.from({ length: 60 }, (_, seed) => selfPlay(seed, start, 40));
    return [
      trainNetwork(played, start, { epochs, rate: 0.004, lambda: 0.9 }),
      trainPolicy(played, start),
    ];
  };
  const [network, policy] = train(8);
  expect(network.loss).toBeLessThan(0.8 * train(0)[0].loss);
  expect(policy.weights).not.toEqual(start.policy);
  expect(train(8)).toEqual([network, policy]);
});
