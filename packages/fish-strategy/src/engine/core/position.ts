import { boardSize, ranking, type State } from '@proj/fish-core';
import type { Handle } from '@proj/fish-engine';
import { tileOf } from './codec.js';
import type { Core } from './core.js';

/** A state as a core holds it. */
export interface LoadedPosition {
  readonly position: Handle<'position'>;
  readonly columns: number;
  /** The mover's lead over its best opponent, which the core's margins leave out. */
  readonly margin: number;
  readonly placementsLeft: number;
}

/** Players with fewer than `quota` penguins place more, for as long as there are tiles. */
export function loadPosition(core: Core, state: State, quota: number): LoadedPosition {
  const { exports } = core;
  const { board, players, rules } = state;
  const { rows, columns } = boardSize(board);
  const fish = exports.newList(rows * columns);
  const tiles = core.view(fish);
  board.forEach((row, index) => {
    tiles.set(row, index * columns);
  });

  const penguins = players.map(({ places }) =>
    Math.max(places.length, Math.min(quota, tiles.length))
  );
  const allPenguins = penguins.reduce((sum, count) => sum + count);
  const position = exports.newPosition(rows, columns, fish, rules === 'classic', allPenguins);

  const standings = ranking(state);
  const totals = players.map(({ color }) => standings.find((s) => s.color === color)?.score ?? 0);
  const rival = Math.max(0, ...totals.slice(1));
  players.forEach(({ places }, player) => {
    const placed = core.list(places.map((place) => tileOf(place, columns)));
    exports.addPlayer(position, totals[player] - rival, placed, penguins[player]);
  });
  const placementsLeft = exports.finishPosition(position);
  return { position, columns, margin: totals[0] - rival, placementsLeft };
}
