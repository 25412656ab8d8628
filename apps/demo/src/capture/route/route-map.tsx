import { type Cell, RANGES } from '@proj/capture';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { CellMap, isSame, type Square } from '../map.js';
import { Token } from '../symbols.js';
import { monsterCount } from './rows.js';
import { monsterOf, type Row } from './rows.js';
import type { Answer } from './use-plan.js';

interface RouteMapProps {
  readonly start: Cell | undefined;
  readonly rows: readonly Row[];
  readonly answer: Answer | undefined;
  readonly onPick: (cell: Cell) => void;
}

const MOST_STOPS_SPOKEN = 5;

export function RouteMap({ start, rows, answer, onPick }: RouteMapProps): VNode {
  const stops = useMemo(() => answer ? cellsOf(answer) : [], [answer]);
  const stopsByCell = useMemo(() => placesByCell(stops), [stops]);
  const monstersByCell = useMemo(() => placesByCell(rows.map(monsterOf)), [rows]);

  const squareAt = (cell: Cell): Square => {
    const monsters = monstersByCell.get(keyOf(cell))?.length ?? 0;
    const orders = stopsByCell.get(keyOf(cell)) ?? [];
    const isStart = isSame(start, cell);
    return {
      facts: [
        ...isStart ? ['player'] : [],
        ...monsters > 0 ? [monsterCount(monsters)] : [],
        ...orders.slice(0, MOST_STOPS_SPOKEN).map((order) => `stop ${order}`),
      ],
      content: (
        <>
          {isStart && <Token piece='player' />}
          {orders[0] === undefined
            ? monsters > 0 && <Token piece='monster' />
            : <StopToken order={orders[0]} hasMore={orders.length > 1} />}
        </>
      ),
    };
  };

  return (
    <CellMap start={start} squareAt={squareAt} onPick={onPick}>
      {answer && <RouteLine cells={[answer.player, ...stops]} />}
    </CellMap>
  );
}

export function RouteLegend(): VNode {
  return (
    <section class='below-stage legend' aria-label='Legend'>
      <ul>
        <li>
          <Token piece='player' />start
        </li>
        <li>
          <StopToken order={1} hasMore={false} />stop on the route
        </li>
        <li>
          <StopToken order={2} hasMore />several stops
        </li>
        <li>
          <Token piece='monster' />given up
        </li>
      </ul>
    </section>
  );
}

function StopToken(
  { order, hasMore }: { readonly order: number; readonly hasMore: boolean },
): VNode {
  const text = `${order}${hasMore ? '+' : ''}`;
  return (
    <svg class='token stop' viewBox='-15 -15 30 30' aria-hidden='true'>
      <circle r={13.5} />
      <text font-size={Math.min(16, 38 / text.length)}>{text}</text>
    </svg>
  );
}

/** It has an arrowhead halfway along each leg. */
function RouteLine({ cells }: { readonly cells: readonly Cell[] }): VNode {
  const size = RANGES.latitude.max;
  const legs = cells.flatMap((to, index) => {
    const from = cells[index - 1];
    if (!from || isSame(from, to)) return [];
    const pointAt = (share: number): string =>
      `${from.longitude + share * (to.longitude - from.longitude) - 0.5},${
        size + 0.5 - from.latitude - share * (to.latitude - from.latitude)
      }`;
    return [
      <polyline
        key={index}
        points={[0, 0.5, 1].map(pointAt).join(' ')}
        marker-mid='url(#onward)'
      />,
    ];
  });
  return (
    <svg class='route-line' viewBox={`0 0 ${size} ${size}`} aria-hidden='true'>
      <marker id='onward' orient='auto' overflow='visible'>
        <path d='M-1.5-2L2 0-1.5 2z' />
      </marker>
      {legs}
    </svg>
  );
}

function cellsOf({ plan, rows }: Answer): Cell[] {
  return plan.route.flatMap(({ number }) => rows.slice(number - 1, number).map(monsterOf));
}

function keyOf({ latitude, longitude }: Cell): number {
  return latitude * RANGES.longitude.max + longitude;
}

/** Where in the list each cell comes, from 1. */
function placesByCell(cells: readonly Cell[]): Map<number, number[]> {
  const places = new Map<number, number[]>();
  cells.forEach((cell, index) => {
    const known = places.get(keyOf(cell)) ?? [];
    known.push(index + 1);
    places.set(keyOf(cell), known);
  });
  return places;
}
