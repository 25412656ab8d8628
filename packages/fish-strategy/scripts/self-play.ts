// Prints games of the engine against itself, one JSON value to a line, for `train.ts`. The arguments
// are the number of games, the first seed, and the nodes for each turn.
import {
  applyMove,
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
  type State,
} from '@proj/fish-core';
import { analyse, analysePlacement, type Analysis } from '../src/engine.js';
import { mix32 } from '../src/engine/mix.js';
import type { Game, Turn } from './game.js';

/** One turn in this many is played at random, since a search meets bad positions too. */
const RANDOM_TURN = 12;

const PLAYER_COUNTS = [2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4];

const [games = 1000, firstSeed = 0, nodes = 1500] = process.argv.slice(2).map(Number);
if (![games, firstSeed, nodes].every(Number.isInteger)) {
  throw new Error('expected the number of games, the first seed, and the nodes for each turn');
}
for (let seed = firstSeed; seed < firstSeed + games; seed++) {
  process.stdout.write(`${JSON.stringify(selfPlay(seed))}\n`);
}

function selfPlay(seed: number): Game {
  let random = mix32(seed);
  const below = (limit: number): number => ((random = mix32(random)) >>> 0) % limit;
  const start = startOf(seed, below);
  const turns: Turn[] = [];

  function choose<T extends Move | Position>({ best, exact }: Analysis<T>, legal: T[]): T {
    const [{ choice, score }] = best;
    const instead = !exact && below(RANDOM_TURN) === 0 ? legal[below(legal.length)] : undefined;
    turns.push({ choice, score, exact, instead });
    return instead ?? choice;
  }

  let state = start;
  while (state.players[0].places.length < penguinsPerPlayer(state.players.length)) {
    const analysis = analysePlacement(state, { nodes });
    state = placePenguin(state, choose(analysis, legalPlacements(state)));
  }
  while (!isGameOver(state)) {
    const legal = legalMoves(state);
    state = applyMove(state, legal.length > 0 && choose(analyse(state, { nodes }), legal));
    // A solved duel has nothing more to teach.
    if (state.players.length === 2 && turns.at(-1)?.exact) break;
  }
  return { start, turns };
}

/** Mostly the two best known boards under the classic rules, and then boards of every kind. */
function startOf(seed: number, below: (limit: number) => number): State {
  const players = PLAYER_COUNTS[below(PLAYER_COUNTS.length)];
  const rules = below(5) === 0 ? undefined : 'classic';
  const kind = below(10);
  if (kind < 4) return newGame(classicBoard(seed), players, rules);

  const columns = kind < 7 ? 8 : 3 + below(7);
  const rows = kind < 7 ? 8 : Math.ceil((28 + below(below(6) === 0 ? 80 : 32)) / columns);
  const holes = kind < 7 ? 0 : below(6);
  const maxFish = kind < 7 ? 5 : 1 + below(5);
  const minOneFishTiles = rules ? players * penguinsPerPlayer(players) : 0;
  const board = randomBoard({ rows, columns, seed, holes, maxFish, minOneFishTiles });
  return newGame(board, players, rules);
}
