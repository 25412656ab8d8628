import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryGame } from '../../../test/games.js';
import { IslandSolver } from '../endgame/island-solver.js';
import { Evaluator } from '../eval/evaluate.js';
import { MoveList } from '../position/move-list.js';
import { generateMoves } from '../position/movegen.js';
import { EnginePosition } from '../position/position.js';
import { Policy } from './policy.js';
import { TimeManager } from './timeman.js';

const games = arbitraryGame({ rows: [2, 12], columns: [2, 9], players: [1, 4], penguins: [0, 3] });
const movesOf = ({ moves, count }) => [...moves.subarray(0, count)];

function evaluatorOf(position) {
  return new Evaluator(position, new IslandSolver(position, new TimeManager({ nodes: 10_000 })));
}

test('the policy lists every placement, or every move of an active penguin', () => {
  fc.assert(fc.property(games, fc.constantFrom(0, 4), (state, quota) => {
    const position = new EnginePosition(state, quota);
    const evaluator = evaluatorOf(position);
    evaluator.evaluate();
    const [rated, legal] = [new MoveList(), new MoveList()];
    new Policy(position, evaluator.info).listMoves(rated);
    generateMoves(position, legal, evaluator.info.isActive);
    expect(movesOf(rated)).toEqual(movesOf(legal));
  }));
});

test('a placement that was taken back leaves no trace on the evaluation or the policy', () => {
  fc.assert(fc.property(games, (state) => {
    const position = new EnginePosition(state, 4);
    const evaluator = evaluatorOf(position);
    const policy = new Policy(position, evaluator.info);
    const look = () => {
      const [value, list] = [evaluator.evaluate(), new MoveList()];
      policy.listMoves(list);
      return { value, list };
    };
    const before = look();
    for (const move of movesOf(before.list).slice(0, 3)) {
      position.makeMove(move);
      look();
      position.unmakeMove(move);
    }
    expect(look()).toEqual(before);
  }));
});
