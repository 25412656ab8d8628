import { fishAt, type Position, samePosition, type State } from '@proj/fish-core';
import type { VNode } from 'preact';
import { type Patch, positionsIn } from './layout.js';
import { type Mark, Tile } from './tile.js';
import './board.css';

/** Later marks win. */
export type Marks = readonly (readonly [Position, Mark])[];

interface TilesProps {
  readonly state: State;
  readonly patch: Patch;
  readonly marks?: Marks;
  readonly tabStop?: Position;
  readonly hasCoordinates?: boolean;
}

export function Tiles(
  { state, patch, marks = [], tabStop, hasCoordinates = false }: TilesProps,
): VNode[] {
  const markAt = new Map(marks.map(([position, mark]) => [position.join(), mark]));
  const penguinAt = new Map(
    state.players.flatMap(({ color, places }) => places.map((at) => [at.join(), color])),
  );
  return positionsIn(patch).map((at) => (
    <Tile
      key={at.join()}
      row={at[0]}
      column={at[1]}
      fish={fishAt(state.board, at)}
      penguin={penguinAt.get(at.join())}
      mark={markAt.get(at.join())}
      isTabStop={!!tabStop && samePosition(tabStop, at)}
      hasCoordinates={hasCoordinates}
    />
  ));
}
