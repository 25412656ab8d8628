import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../scripts/inspector.js';
import { FEATURES_PER_MOVE, NetworkLayout, packWeights, WEIGHT_SCALE } from '../scripts/shape.js';
import { NetworkModel } from '../scripts/train-network.js';
import { weightsFor } from '../src/engine/weights/weights.js';
import { arbitraryGame } from './games.js';

const games = arbitraryGame({ rows: [4, 10], columns: [3, 8], players: [2, 4] });

/** An untrained model, and the state as its input. */
function setUp(state, quota) {
  const { inputs, phase } = inspect(state, { quota }, (inspector) => inspector.evaluate());
  const target = state.players.map((_, seat) => seat);
  const sample = { indices: [...inputs.keys()], amounts: inputs, phase, weight: 1, target };
  const { seats } = weightsFor(state.players.length);
  return { sample, seats, model: new NetworkModel(new NetworkLayout(seats), []) };
}

test('the engine computes the function that the trainer fits', () => {
  fc.assert(fc.property(games, fc.constantFrom(0, 5), (state, quota) => {
    const { sample, seats, model } = setUp(state, quota);
    const network = packWeights(model.optimiser.weights);
    model.optimiser.weights.set(network.map((weight) => weight / WEIGHT_SCALE));
    const outputs = inspect(
      state,
      { quota, weights: { seats, network, policy: [] } },
      (inspector) => {
        inspector.evaluate();
        return inspector.networkOutputs();
      },
    );
    const fitted = [...model.forward(sample)].slice(0, state.players.length);
    expect([...outputs]).toEqual(fitted.map((x) => expect.closeTo(x, 9)));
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

test('the trainer follows the slope of half its loss', () => {
  fc.assert(fc.property(games, fc.constantFrom(0, 5), (state, quota) => {
    const { sample, model } = setUp(state, quota);
    const { weights, gradient } = model.optimiser;
    const before = model.lossOf(sample, true);
    const step = 1e-8;
    const direction = weights.map((_, at) => Math.sin(at));
    const slope = direction.reduce((sum, amount, at) => sum + amount * gradient[at], 0);
    direction.forEach((amount, at) => weights[at] += step * amount);
    expect((model.lossOf(sample, false) - before) / step / 2).toBeCloseTo(slope, 3);
  }));
});
