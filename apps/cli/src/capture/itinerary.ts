import { formatClock, type Monster, type Plan, type Player, type RouteStop } from '@proj/capture';
import { counted } from '@proj/common';
import { type Column, linesOf, MONSTER_COLUMN } from './columns.js';

/** The rest are counted. */
const MOST_GIVEN_UP_LISTED = 200;

type Numbered = Omit<Monster, 'name'> & { readonly number: number; readonly name?: string | null };
type Stop = Numbered & RouteStop & { readonly order: number };

const PLACE: Column<Numbered> = {
  title: 'at',
  cell: ({ latitude, longitude }) => `${latitude},${longitude}`,
};

const STOP_COLUMNS: readonly Column<Stop>[] = [
  { title: 'stop', cell: ({ order }) => String(order) },
  { ...PLACE, title: 'go to' },
  { title: 'arrive', cell: ({ arrival }) => formatClock(arrival, { seconds: true }), isText: true },
  {
    title: 'wait',
    cell: ({ arrival, caught }) =>
      caught > arrival ? `${(caught - arrival).toFixed(1)} min` : undefined,
  },
  { title: 'catch', cell: ({ caught }) => formatClock(caught, { seconds: true }), isText: true },
  { title: 'verdict', cell: ({ verdict }) => verdict, isText: true },
  MONSTER_COLUMN,
];

const GIVEN_UP_COLUMNS: readonly Column<Numbered>[] = [
  PLACE,
  { title: 'appears', cell: ({ appears }) => formatClock(appears), isText: true },
  { title: 'vanishes', cell: ({ appears, exists }) => formatClock(appears + exists), isText: true },
  MONSTER_COLUMN,
];

export function* itinerary(
  plan: Plan,
  player: Player,
  monsters: readonly Monster[],
): Generator<string> {
  if (monsters.length === 0) {
    yield 'There are no monsters in the list.';
    return;
  }
  const { route, finish } = plan;
  const stops = route.flatMap((stop, index) => {
    const monster = monsters[stop.number - 1];
    return monster ? [{ ...monster, ...stop, order: index + 1 }] : [];
  });
  if (stops.length > 0) {
    yield `Set off from ${player.latitude},${player.longitude} at ${formatClock(player.noticed)}.`;
    yield '';
    yield* linesOf(STOP_COLUMNS, stops);
    yield '';
  }
  yield* givenUp(route, monsters);
  const total = counted(monsters.length, 'monster');
  yield stops.length === 0 && plan.optimal
    ? 'No monster can be reached in time.'
    : `This route catches ${stops.length} of ${total} by ${formatClock(finish)}. ${proofOf(plan)}`;
}

export function proofOf({ optimal, bound }: Plan): string {
  return optimal
    ? 'It is proven best.'
    : `It is the best found, but not proven best. No route catches more than ${bound}.`;
}

function* givenUp(route: readonly RouteStop[], monsters: readonly Monster[]): Generator<string> {
  const count = monsters.length - route.length;
  if (count === 0) return;
  const caught = new Set(route.map(({ number }) => number));
  const listed: Numbered[] = [];
  for (const [index, monster] of monsters.entries()) {
    if (caught.has(index + 1)) continue;
    if (listed.push({ ...monster, number: index + 1 }) === MOST_GIVEN_UP_LISTED) break;
  }
  yield 'Given up:';
  yield* linesOf(GIVEN_UP_COLUMNS, listed);
  if (count > listed.length) yield `and ${count - listed.length} more`;
  yield '';
}
