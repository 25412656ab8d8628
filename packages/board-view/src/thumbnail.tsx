import { boardSize, fishAt, type State } from '@proj/fish-core';
import type { VNode } from 'preact';
import { centreOf, frameOf, positionsIn } from './layout.js';
import './penguin.css';

/** Of a larger board, only the top left corner is drawn. */
const MOST = { rows: 30, columns: 15 };

/** A board so small that only its shape, its richer tiles and its penguins' colours show. */
export function BoardThumbnail({ state }: { readonly state: State }): VNode {
  const { rows, columns } = boardSize(state.board);
  const patch = {
    top: 0,
    left: 0,
    rows: Math.min(rows, MOST.rows),
    columns: Math.min(columns, MOST.columns),
  };
  const floes = (fish: number): string =>
    positionsIn(patch).filter((at) => fishAt(state.board, at) === fish)
      .map((at) => `M${centreOf(at).join(' ')}m-46 0l23-40h46l23 40l-23 40h-46z`)
      .join('');
  return (
    <svg viewBox={frameOf(patch).join(' ')} style='background:#1d5a7e'>
      {[1, 2, 3, 4, 5].map((fish) => (
        <path key={fish} d={floes(fish)} fill='#f4fafd' opacity={0.4 + 0.12 * fish} />
      ))}
      {state.players.flatMap(({ color, places }) =>
        places.map(centreOf).map(([x, y]) => (
          <g key={`${color} ${x} ${y}`} class={`penguin ${color}`}>
            <circle class='coat' cx={x} cy={y} r={38} style='stroke-width:12' />
          </g>
        ))
      )}
    </svg>
  );
}
