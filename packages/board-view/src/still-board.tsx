import { boardSize, type State } from '@proj/fish-core';
import type { VNode } from 'preact';
import { frameOf } from './layout.js';
import { Overlay } from './overlay.js';
import { Tiles } from './tiles.js';

/** The whole board, with nothing to pick. */
export function StillBoard({ state }: { readonly state: State }): VNode {
  const patch = { top: 0, left: 0, ...boardSize(state.board) };
  return (
    <div class='sea still' role='img' aria-label='Board'>
      <div inert>
        <svg viewBox={frameOf(patch).join(' ')}>
          <Tiles state={state} patch={patch} />
          <Overlay state={state} arrows={[]} patch={patch} />
        </svg>
      </div>
    </div>
  );
}
