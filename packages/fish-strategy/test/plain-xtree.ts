// The answer of `xtree` straight from its definition. It imports nothing, so that a mistake in the
// geometry, the moves or the tie-break cannot be on both sides of a comparison.

/** North and then clockwise, as rows down and half tiles to the right. */
const HEADINGS = [[-2, 0], [-1, 1], [1, 1], [2, 0], [1, -1], [-1, -1]];

function stepFrom([row, column], [down, right]) {
  const across = 2 * column + Math.abs(row % 2) + right;
  return [row + down, Math.floor(across / 2)];
}

/** For each neighbour of `to`, the next player's penguins that can land there, best first. */
export function plainApproaches({ state: { players, board }, from, to }) {
  const owners = new Map(
    players.flatMap(({ places }, seat) => places.map((place) => [`${place}`, seat])),
  );
  owners.delete(`${from}`);
  owners.set(`${to}`, 0);
  const isFree = (at) => board[at[0]]?.[at[1]] > 0 && `${at}` !== `${from}` && !owners.has(`${at}`);
  const firstObstacle = (at, heading) =>
    isFree(at) ? firstObstacle(stepFrom(at, heading), heading) : at;
  const readingOrder = ([row, column]) => 10_000 * row + column;

  return HEADINGS.map((side) => stepFrom(to, side)).map((target) => ({
    target,
    // Looking out from the target, where the code under test looks out from the penguins.
    origins: (isFree(target) ? HEADINGS : [])
      .map((heading) => firstObstacle(target, heading))
      .filter((at) => owners.get(`${at}`) === 1 % players.length)
      .sort((a, b) => readingOrder(a) - readingOrder(b)),
  }));
}

export function plainXtree(input) {
  const first = plainApproaches(input).find(({ origins }) => origins.length > 0);
  return first ? [first.origins[0], first.target] : false;
}
