import {
  applyMove,
  type Board,
  classicBoard,
  isGameOver,
  legalMoves,
  legalPlacements,
  type Move,
  newGame,
  penguinsPerPlayer,
  placePenguin,
  type Position,
  randomBoard,
} from '@proj/fish-core';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { hasOnlyIslands } from '../src/engine/analyse.js';
import { type Codec, MOVES, PLACEMENTS } from '../src/engine/core/codec.js';
import { search } from '../src/engine/core/search.js';
import type { Weights } from '../src/engine/weights/weights.js';
import type { Game, Turn } from './game.js';

/** One turn in this many is played at random, since a search meets bad positions too. */
const RANDOM_TURN = 16;

/** The engine shows the network no more than this. */
const MOST_PENGUINS = 12;

/** A whole number from the first to the last. */
type Between = (first: number, last: number) => number;

/** A game of the engine against itself. Only the seed decides its board, rules and players. */
export function selfPlay(seed: number, weights: Weights, nodes: number): Game {
  const random = mersenne(seed);
  const between: Between = (first, last) => uniformInt(random, first, last);
  const players = weights.seats === 2 ? 2 : Math.min(between(3, 5), 4);
  const penguins = between(1, 8) === 1
    ? between(1, MOST_PENGUINS / players)
    : penguinsPerPlayer(players);
  const rules = between(1, 4) === 1 ? undefined : 'classic';
  const board = boardOf(
    seed,
    rules ? players * Math.max(penguins, penguinsPerPlayer(players)) : 0,
    between,
  );
  const start = newGame(board, players, rules);

  // Past 64 tiles a position counts as several nodes.
  const tiles = board.flat().filter((fish) => fish > 0).length;
  const budget = { nodes: tiles > 64 ? nodes * Math.ceil(tiles / 16) : nodes };
  // With one line, so short a tree search would only repeat to the policy what the policy told it.
  const lines = players === 2 ? 1 : 3;
  const turns: Turn[] = [];
  let state = start;

  function choose<T extends Move | Position>(codec: Codec<T>, quota: number, legal: T[]): T {
    const options = { codec, weights, budget, lines, penguins: quota };
    const { best: [{ choice, score }], exact } = search(state, options);
    const instead = between(1, RANDOM_TURN) === 1 ? legal[between(0, legal.length - 1)] : undefined;
    turns.push({ choice, score, exact, instead });
    return instead ?? choice;
  }

  while (state.players[0].places.length < penguins) {
    state = placePenguin(state, choose(PLACEMENTS, penguins, legalPlacements(state)));
  }
  // Once all but one have only islands, so has the last.
  for (let apart = 0; !isGameOver(state);) {
    apart = hasOnlyIslands(state) ? apart + 1 : 0;
    if (apart === players - 1) break;
    const legal = legalMoves(state);
    state = applyMove(state, legal.length > 0 && choose(MOVES, 0, legal));
  }
  return { start, penguins, turns };
}

/** Half are of the two best known kinds, and the rest of every shape, up to about 120 tiles. */
function boardOf(seed: number, minOneFishTiles: number, between: Between): Board {
  const kind = between(1, 10);
  if (kind <= 3) return classicBoard(seed);
  if (kind <= 5) return randomBoard({ rows: 8, columns: 8, seed, maxFish: 5, minOneFishTiles });
  const columns = between(3, kind === 10 ? 12 : 9);
  const rows = Math.floor((kind === 10 ? between(76, 121) : between(34, 64)) / columns);
  const maxFish = Math.min(between(1, 6), 5);
  return randomBoard({ rows, columns, seed, holes: between(0, 5), maxFish, minOneFishTiles });
}
