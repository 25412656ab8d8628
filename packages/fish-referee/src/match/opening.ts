import { attempt, raise } from '@proj/common/fish';
import {
  COLORS,
  type Game,
  type Player,
  type Setup,
  startGame,
  type State,
  step,
  turnOf,
} from '@proj/fish-core';

/**
 * Returns a game between the named players that has reached a state. Throws a `FishError` if the
 * state is for another number of players, or is the end of a game.
 */
export function gameFrom({ players, board, rules }: State, names: readonly string[]): Game {
  const setup = { players: names, board, rules };
  if (players.length === 0) return startGame(setup);
  if (players.length !== names.length) {
    raise('out-of-range', `expected a state of ${names.length} players, got ${players.length}`);
  }
  // Placements come first, because every release can read a record of those.
  const game = byPlacing(players, setup)
    ?? startGame({ ...setup, opening: { players: inSeatColors(players) } });
  return turnOf(game) ? game : raise('game-over', 'no player can move, so the game is over');
}

/** The game in which the players have placed these penguins, if they could have. */
function byPlacing(players: readonly Player[], setup: Setup): Game | undefined {
  if (players.some(({ score }) => score > 0)) return undefined;
  const count = players.length;
  const placed = players.flatMap(({ places }) => places).length;
  const first = count - placed % count;
  const game = attempt(() => {
    let game = startGame(setup);
    for (let turn = 0; turn < placed; turn++) {
      const position = players[(first + turn) % count]?.places[Math.floor(turn / count)];
      const color = COLORS[turn % count];
      if (!position || !color) return undefined;
      game = step(game, { kind: 'place', color, position });
    }
    return game;
  });
  return game.ok ? game.value : undefined;
}

/** A game of two is between red and white, and so on. Other colours are handed out afresh. */
function inSeatColors(players: readonly Player[]): readonly Player[] {
  if (players.every(({ color }) => COLORS.indexOf(color) < players.length)) return players;
  return players.map((player, seat) => ({ ...player, color: COLORS[seat] ?? player.color }));
}
