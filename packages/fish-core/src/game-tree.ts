import { applyMove, isGameOver, legalMoves, skipTurn, whyNotMove, whyNotSkip } from './move.js';
import type { Action } from './move.js';
import { copyPosition } from './position.js';
import { problem, type Result } from './problem.js';
import { copyState, type State } from './state.js';

/**
 * Every way a game can go on once the penguins are placed. A skipped turn is an edge labelled
 * `false`, and a finished game is a leaf. A node makes its state when it is first read and keeps
 * no children, so walking the tree takes memory only for the path.
 */
export interface GameTree {
  readonly state: State;
  /** The subtree that an action leads to, or why the action is illegal. */
  follow(action: Action): Result<GameTree>;
  /** Applies a function to every direct successor, in tie-break order. */
  mapSuccessors<T>(visit: (successor: GameTree, action: Action) => T): T[];
}

export function gameTree(state: State): GameTree {
  const root = copyState(state);
  return new LazyNode(() => root);
}

class LazyNode implements GameTree {
  #state: State | (() => State);

  constructor(makeState: () => State) {
    this.#state = makeState;
  }

  get state(): State {
    if (typeof this.#state === 'function') this.#state = this.#state();
    return this.#state;
  }

  follow(action: Action): Result<GameTree> {
    const { state } = this;
    if (action === false && isGameOver(state)) {
      return { ok: false, error: problem('game-over', 'the game is over') };
    }
    const error = action ? whyNotMove(state, action) : whyNotSkip(state);
    return error ? { ok: false, error } : { ok: true, value: successor(state, action) };
  }

  mapSuccessors<T>(visit: (successor: GameTree, action: Action) => T): T[] {
    const { state } = this;
    const moves = legalMoves(state);
    const actions: Action[] = moves.length > 0 || isGameOver(state) ? moves : [false];
    return actions.map((action) => visit(successor(state, action), action));
  }
}

function successor(state: State, action: Action): GameTree {
  if (!action) return new LazyNode(() => skipTurn(state));
  // The move is made later, by when the caller may have reused its arrays.
  const [from, to] = [copyPosition(action[0]), copyPosition(action[1])];
  return new LazyNode(() => applyMove(state, [from, to]));
}
