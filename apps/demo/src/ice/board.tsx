import {
  boardSize,
  fishAt,
  type Move,
  type Position,
  samePosition,
  type State,
} from '@proj/fish-core';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { boardKeys, focusCell } from '../ui/keys.js';
import { Zoom } from '../ui/zoom.js';
import { centreOf, frameOf, stepsFrom } from './layout.js';
import { Penguin } from './penguin.js';
import { type Mark, Tile } from './tile.js';
import './board.css';

export interface Arrow {
  readonly move: Move;
  /** A `given` arrow is dotted, an `answer` is solid, and an `option` is thin. */
  readonly kind: 'given' | 'answer' | 'option';
}

interface BoardProps {
  readonly state: State;
  /** Later marks win. */
  readonly marks: readonly (readonly [Position, Mark])[];
  readonly arrows: readonly Arrow[];
  /** Tiles to number, from 1. */
  readonly ranked?: readonly Position[];
  readonly hasCoordinates?: boolean;
  readonly onPick: (position: Position) => void;
}

export function marked(positions: readonly Position[], mark: Mark): BoardProps['marks'] {
  return positions.map((position) => [position, mark]);
}

/** The width of board, in drawing units, at which tiles are still easy to tap on a phone. */
const COMFORTABLE_SIDE = 600;

export function Board(
  { state, marks, arrows, ranked = [], hasCoordinates = false, onPick }: BoardProps,
): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const size = boardSize(state.board);
  const isOnBoard = ([row, column]: Position): boolean =>
    row >= 0 && row < size.rows && column >= 0 && column < size.columns;
  const [lastFocused, setLastFocused] = useState<Position>([0, 0]);
  const cursor: Position = isOnBoard(lastFocused) ? lastFocused : [0, 0];
  const frame = frameOf(size);
  const markAt = new Map(marks.map(([position, mark]) => [position.join(), mark]));
  // In a fixed order, since an element that is moved in the document loses its transition.
  const penguins = state.players
    .toSorted((a, b) => a.color.localeCompare(b.color))
    .flatMap(({ color, places }) =>
      places.map((at, index) => ({ color, at, key: `${color}${index}` }))
    );
  const penguinAt = new Map(penguins.map(({ at, color }) => [at.join(), color]));

  return (
    <Zoom class='sea' most={Math.max(frame[2], frame[3]) / COMFORTABLE_SIDE}>
      <svg
        ref={svg}
        viewBox={frame.join(' ')}
        role='group'
        aria-label='Board'
        onClick={({ target }) => {
          const position = tileOf(target);
          if (position) {
            onPick(position);
          }
        }}
        onFocusIn={({ target }) => {
          setLastFocused(tileOf(target) ?? cursor);
        }}
        onKeyDown={(event) => {
          const at = tileOf(event.target) ?? cursor;
          boardKeys({
            onArrow: (heading) => {
              focusCell(svg.current, stepsFrom(at, heading).find(isOnBoard) ?? at);
            },
            onPress: () => {
              onPick(at);
            },
          })(event);
        }}
      >
        {state.board.map((tiles, row) => (
          <g key={row}>
            {tiles.map((_, column) => (
              <Tile
                key={column}
                row={row}
                column={column}
                fish={fishAt(state.board, [row, column])}
                penguin={penguinAt.get(`${row},${column}`)}
                mark={markAt.get(`${row},${column}`)}
                isTabStop={samePosition(cursor, [row, column])}
                hasCoordinates={hasCoordinates}
              />
            ))}
          </g>
        ))}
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
            <Rank
              key={index}
              at={at}
              rank={index + 1}
              shift={ranked.slice(0, index).filter((other) => samePosition(other, at)).length}
            />
          ))}
        </g>
      </svg>
    </Zoom>
  );
}

function tileOf(target: EventTarget | null): Position | undefined {
  const at = target instanceof Element && target.closest('[data-at]')?.getAttribute('data-at');
  const [row, column] = at ? at.split(',').map(Number) : [];
  return row === undefined || column === undefined ? undefined : [row, column];
}

/** `shift` makes room for the ranks that are on this tile already. */
function Rank(
  { at, rank, shift }: { readonly at: Position; readonly rank: number; readonly shift: number },
): VNode {
  const [x, y] = centreOf(at);
  return (
    <g class='rank' transform={`translate(${x + 26 * ([0, 1, -1][shift] ?? 0)} ${y - 26})`}>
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
