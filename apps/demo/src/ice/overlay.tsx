import { type Move, type Position, samePosition, type State } from '@proj/fish-core';
import type { VNode } from 'preact';
import { centreOf } from './layout.js';
import { isInPatch, type Patch } from './patch.js';
import { Penguin } from './penguin.js';

export interface Arrow {
  readonly move: Move;
  /** A `given` arrow is dotted, an `answer` is solid, and an `option` is thin. */
  readonly kind: 'given' | 'answer' | 'option';
}

export interface OverlayProps {
  readonly state: State;
  readonly arrows: readonly Arrow[];
  /** Tiles to number, from 1. */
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
      {ranked.map((at, index) => {
        const [x, y] = centreOf(at);
        const earlierHere =
          ranked.slice(0, index).filter((other) => samePosition(other, at)).length;
        return (
          <g
            key={index}
            class='rank'
            transform={`translate(${x + ([26, -26][earlierHere] ?? 0)} ${y + 18})`}
          >
            <circle r={14} />
            <text y={6}>{index + 1}</text>
          </g>
        );
      })}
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
