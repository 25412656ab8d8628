import type { Position } from '@proj/fish-core';
import { classes } from '@proj/ui';
import { Component, type VNode } from 'preact';
import { centreOf } from './layout.js';

/** `target`: may be chosen. `ready`: holds a penguin that may be. `noted`: is spoken of. */
export type Mark = 'target' | 'ready' | 'selected' | 'noted' | 'wrong';

interface TileProps {
  readonly row: number;
  readonly column: number;
  readonly fish: number;
  readonly penguin: string | undefined;
  readonly mark: Mark | undefined;
  readonly isTabStop: boolean;
  readonly hasCoordinates: boolean;
}

const MARK_NAMES: Record<Mark, string> = {
  target: ', open',
  ready: ', can move',
  selected: ', selected',
  noted: '',
  wrong: ', wrong',
};

const HEXAGON = 'M-43 0L-21.5-37H21.5L43 0L21.5 37H-21.5Z';
const SCHOOLS: readonly (readonly Position[])[] = [
  [],
  [[0, 0]],
  [[-4, -8], [4, 8]],
  [[0, -15], [-4, 0], [2, 15]],
  [[-13, -8], [15, -8], [-15, 8], [13, 8]],
  [[0, -17], [-15, -2], [15, -2], [-13, 14], [15, 14]],
];

/** Fish swim in the middle of an empty tile, and line up small beside a penguin. */
function School({ fish, isAside }: { readonly fish: number; readonly isAside: boolean }): VNode {
  const places = (SCHOOLS[fish] ?? []).map(([x, y], index): Position =>
    isAside ? [64, 14 * index - 7 * (fish - 1)] : [x, y]
  );
  const path = places.map(([x, y]) => `M${x - 12} ${y}q9-10 18-1.5l6-4.5v12l-6-4.5q-9 8.5-18-1.5z`);
  return <path class='school' d={path.join('')} transform={isAside ? 'scale(.5)' : undefined} />;
}

/** A class, so that a board of 10,000 redraws only the tiles that change. */
export class Tile extends Component<TileProps> {
  override shouldComponentUpdate(next: TileProps): boolean {
    return (Object.keys(next) as (keyof TileProps)[]).some((key) => next[key] !== this.props[key]);
  }

  override render(): VNode {
    const { row, column, fish, penguin, mark, isTabStop, hasCoordinates } = this.props;
    const contents = (fish === 0 ? 'hole' : `${fish} fish`)
      + (penguin ? `, ${penguin} penguin` : '');
    return (
      <g
        class={classes(`tile ${mark ?? ''}`, { sunk: fish === 0 })}
        transform={`translate(${centreOf([row, column]).join(' ')})`}
        data-at={`${row},${column}`}
        role='button'
        tabindex={isTabStop ? 0 : -1}
        aria-label={`${row},${column}: ${contents}${mark ? MARK_NAMES[mark] : ''}`}
      >
        <path class='water' d={HEXAGON} />
        <path class='floe' d={HEXAGON} />
        {mark && <path class='rim' d={HEXAGON} />}
        {fish > 0 && <School fish={fish} isAside={!!penguin} />}
        {hasCoordinates && <text class='coordinates' y={penguin ? 37 : -27}>{row},{column}</text>}
      </g>
    );
  }
}
