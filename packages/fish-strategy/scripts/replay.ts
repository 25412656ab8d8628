import { type Move, penguinsPerPlayer, type Position } from '@proj/fish-core';
import { MOVES, PLACEMENTS } from '../src/engine/codec.js';
import { IslandSolver } from '../src/engine/endgame/island-solver.js';
import { Evaluator } from '../src/engine/eval/evaluate.js';
import { fromOf, type PackedMove } from '../src/engine/position/move.js';
import { EnginePosition } from '../src/engine/position/position.js';
import { TimeManager } from '../src/engine/search/timeman.js';
import type { Game, Turn } from './game.js';

/** Steps through a game, evaluating each position. */
export class Replay {
  readonly position: EnginePosition;
  readonly evaluator: Evaluator;

  constructor(private readonly game: Game) {
    this.position = new EnginePosition(game.start, penguinsPerPlayer(game.start.players.length));
    const islandSolver = new IslandSolver(this.position, new TimeManager({ nodes: 50_000 }));
    this.evaluator = new Evaluator(this.position, islandSolver);
  }

  /** Yields each turn before it is played, with the move that the search chose. */
  *turns(): Generator<readonly [Turn, PackedMove]> {
    const { position } = this;
    for (const turn of this.game.turns) {
      const played = this.pack(turn.instead ?? turn.choice);
      if (position.placementsLeft === 0) {
        position.turn = position.owners[position.penguinAt[fromOf(played)]];
      }
      this.evaluator.evaluate();
      yield [turn, this.pack(turn.choice)];
      position.makeMove(played);
    }
  }

  private pack(choice: Move | Position): PackedMove {
    const { grid } = this.position;
    return isMove(choice) ? MOVES.pack(grid, choice) : PLACEMENTS.pack(grid, choice);
  }
}

function isMove(choice: Move | Position): choice is Move {
  return Array.isArray(choice[0]);
}
