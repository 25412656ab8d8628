import { raise } from '@proj/common/fish';

/**
 * Refuses a state that the rules could not even read. It is quick enough for every call, and leaves
 * the rest to `parseState`. The rows are checked by `boardSize`, as only some calls look at them all.
 */
export function requireShape(state: unknown): void {
  const { board, players } = Object(state) as Record<string, unknown>;
  if (!Array.isArray(board)) raise('wrong-shape', 'expected an array of rows', ['board']);
  if (!Array.isArray(players)) raise('wrong-shape', 'expected an array of players', ['players']);
  for (let seat = 0; seat < players.length; seat++) {
    const { color, places } = Object(players[seat]) as Record<string, unknown>;
    if (typeof color !== 'string') {
      raise('wrong-shape', 'expected a colour', ['players', seat, 'color']);
    }
    if (Array.isArray(places) && arePositions(places)) continue;
    raise('wrong-shape', 'expected an array of positions', ['players', seat, 'places']);
  }
}

function arePositions(places: readonly unknown[]): boolean {
  for (const place of places) {
    if (!Array.isArray(place) || typeof place[0] !== 'number' || typeof place[1] !== 'number') {
      return false;
    }
  }
  return true;
}
