import type { Result } from '@proj/common/fish';
import { applyMove, isGameOver, legalMoves, whyNotMove } from './move.js';
import type { Action } from './move.js';
import { copyPosition } from './position.js';
import { copyState, type State } from './state.js';

/**
 * Every way a game can go on once the penguins are placed. A skipped turn is an edge labelled
 * `false`, and a finished game is a leaf. A node makes its state when it is first read and keeps
 * no children, so walking the tree takes memory only for the path.
 */
export interface GameTree {
  /** The state at this node. */
  readonly state: State;
  /** Returns the subtree that an action leads to, or why the action is illegal. */
  follow(action: Action): Result<GameTree>;
  /** Calls `visit` on every direct successor, in tie-break order, and returns what it returned. */
  mapSuccessors<T>(visit: (successor: GameTree, action: Action) => T): T[];
}

/**
 * Returns the game tree that grows from a state. Later changes to the state do not reach it.
 *
 * @example
 * ```ts
 * import { gameTree } from '@proj/fish-core';
 *
 * const tree = gameTree({
 *   players: [{ color: 'red', score: 0, places: [[0, 0]] }],
 *   board: [[3], [1], [2]],
 * });
 * console.log(tree.mapSuccessors(({ state }) => state.players[0]?.score)); // => [ 3, 3 ]
 * ```
 */
export function gameTree(state: State): GameTree {
  const root = copyState(state);
  return new LazyNode(() => root);
}

class LazyNode implements GameTree {
  #own: State | (() => State);
  #shown: State | undefined;

  constructor(makeState: () => State) {
    this.#own = makeState;
  }

  /** A copy, so that whatever the caller does with it cannot reach the successors. */
  get state(): State {
    return this.#shown ??= copyState(this.#state());
  }

  follow(action: Action): Result<GameTree> {
    const state = this.#state();
    const error = whyNotMove(state, action);
    return error ? { ok: false, error } : { ok: true, value: successor(state, action) };
  }

  mapSuccessors<T>(visit: (successor: GameTree, action: Action) => T): T[] {
    const state = this.#state();
    const moves = legalMoves(state);
    const actions: Action[] = moves.length > 0 || isGameOver(state) ? moves : [false];
    return actions.map((action) => visit(successor(state, action), action));
  }

  #state(): State {
    if (typeof this.#own === 'function') this.#own = this.#own();
    return this.#own;
  }
}

function successor(state: State, action: Action): GameTree {
  // The move is made later, by when the caller may have reused its arrays.
  const copy: Action = action && [copyPosition(action[0]), copyPosition(action[1])];
  return new LazyNode(() => applyMove(state, copy));
}
