import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NetworkModel } from '../scripts/train-network.js';
import { IslandSolver } from '../src/engine/endgame/island-solver.js';
import { Evaluator } from '../src/engine/eval/evaluate.js';
import { NetworkLayout } from '../src/engine/eval/network-layout.js';
import { Network } from '../src/engine/eval/network.js';
import { EnginePosition } from '../src/engine/position/position.js';
import { TimeManager } from '../src/engine/search/timeman.js';
import { arbitraryGame } from './games.js';

const games = arbitraryGame({ rows: [4, 10], columns: [3, 8], players: [2, 4] });

/** An untrained model, and the state as its input. */
function setUp(state, quota) {
  const position = new EnginePosition(state, quota);
  const islandSolver = new IslandSolver(position, new TimeManager({ nodes: 1 }));
  const { info, inputs } = new Evaluator(position, islandSolver);
  info.update();
  inputs.update();
  const sample = {
    indices: inputs.indices.slice(0, inputs.ends.at(-1)),
    amounts: inputs.amounts,
    phase: inputs.phase,
    weight: 1,
    target: state.players.map((_, seat) => seat),
  };
  const layout = new NetworkLayout(state.players.length === 2 ? 2 : 4);
  return { inputs, sample, layout, model: new NetworkModel(layout, []) };
}

test('the engine computes the function that the trainer fits', () => {
  fc.assert(fc.property(games, fc.constantFrom(0, 5), (state, quota) => {
    const { inputs, sample, layout, model } = setUp(state, quota);
    const network = new Network(layout, model.optimiser.weights);
    network.run(inputs);
    expect([...network.outputs]).toEqual(
      [...model.forward(sample)].map((x) => expect.closeTo(x, 9)),
    );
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
