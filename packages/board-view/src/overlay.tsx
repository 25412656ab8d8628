import { type Move, type Position, type State } from '@proj/fish-core';
import type { VNode } from 'preact';
import { centreOf, isInPatch, type Patch } from './layout.js';
import { Penguin } from './penguin.js';

export interface Arrow {
  readonly move: Move;
  /** A `given` arrow is dotted, an `answer` is solid, and an `option` is thin. */
  readonly kind: 'given' | 'answer' | 'option';
}

export interface OverlayProps {
  readonly state: State;
  readonly arrows: readonly Arrow[];
  /** Tiles to number, from 1, in the order of their arrows if they have any. */
  readonly ranked?: readonly Position[];
}

/** All that stands on the tiles. */
export function Overlay(
  { state, arrows, ranked = [], patch }: OverlayProps & { readonly patch: Patch },
): VNode {
  // In a fixed order, since an element that is moved in the document loses its transition.
  const penguins = state.players
    .toSorted((a, b) => a.color.localeCompare(b.color))
    .flatMap(({ color, places }) =>
      places.map((at, index) => ({ color, at, key: `${color}${index}` }))
    )
    .filter(({ at }) => isInPatch(patch, at));
  return (
    <g class='above' aria-hidden='true'>
      {arrows.map((arrow, index) => <ArrowShape key={index} {...arrow} />)}
      {penguins.map(({ color, at, key }) => (
        <g
          key={key}
          class='piece'
          style={{ translate: centreOf(at).map((length) => `${length}px`).join(' ') }}
        >
          <Penguin color={color} />
        </g>
      ))}
      {ranked.map((at, index) => (
        <Rank key={index} rank={index + 1} at={at} from={arrows[index]?.move[0]} />
      ))}
    </g>
  );
}

interface RankProps {
  readonly rank: number;
  readonly at: Position;
  readonly from: Position | undefined;
}

/** It stands back along its arrow, or else at the edge, so that the tile's fish stay in sight. */
function Rank({ rank, at, from }: RankProps): VNode {
  const [x, y] = centreOf(at);
  const [fromX, fromY] = from ? centreOf(from) : [x + 1, y];
  const back = (from ? 46 : 32) / Math.hypot(fromX - x, fromY - y);
  return (
    <g class='rank' transform={`translate(${x + back * (fromX - x)} ${y + back * (fromY - y)})`}>
      <circle r={14} />
      <text y={6}>{rank}</text>
    </g>
  );
}

function ArrowShape({ move: [from, to], kind }: Arrow): VNode {
  const [[x, y], [toX, toY]] = [centreOf(from), centreOf(to)];
  const tip = Math.hypot(toX - x, toY - y) - (kind === 'given' ? 26 : 14);
  const degrees = Math.atan2(toY - y, toX - x) * 180 / Math.PI;
  return (
    <g class={`arrow ${kind}`} transform={`translate(${x} ${y}) rotate(${degrees})`}>
      <path class='shaft' d={`M0 0H${tip - 16}`} />
      <path class='head' d={`M${tip} 0l-18-11v22z`} />
    </g>
  );
}
