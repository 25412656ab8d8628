// The moves against the rules, restated here with none of the library's geometry.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf } from '../test/helpers.js';
import { arbitraryState } from './arbitraries.js';
import { applyMove, isGameOver, legalMoves, reachableFrom, whyNotMove } from './index.js';

const states = arbitraryState({ rows: [1, 6], columns: [1, 4], players: [1, 4], penguins: [0, 3] });

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const named = (position) => JSON.stringify(position);
const ownerOf = ({ players }, at) =>
  players.find(({ places }) => places.some((place) => same(place, at)))?.color;
const widthOf = ({ board }) => Math.max(...board.map(({ length }) => length));

/** Every position of the board and of a margin around it, in reading order. */
const positionsOf = (state) =>
  Array.from({ length: state.board.length + 2 }).flatMap((_, row) =>
    Array.from({ length: widthOf(state) + 2 }, (_, column) => [row - 1, column - 1])
  );

/** Where a tile is drawn, with neighbours one unit apart. */
const centreOf = ([row, column]) => [(column + Math.abs(row % 2) / 2) * Math.sqrt(3), row / 2];

/** The hour on a clock, and the distance, at which one tile is seen from another. */
function bearing(from, to) {
  const [across, down] = centreOf(to).map((value, axis) => value - centreOf(from)[axis]);
  const hour = Math.round(1e6 * (12 + Math.atan2(across, -down) * 6 / Math.PI)) / 1e6 % 12;
  return { hour, distance: Math.hypot(across, down) };
}

/** The tiles passed on the way, nearest first, or `undefined` if there is no straight way. */
function between(state, from, to) {
  const way = bearing(from, to);
  if (way.hour % 2 !== 0) return undefined;
  return positionsOf(state)
    .map((at) => ({ at, ...bearing(from, at) }))
    .filter(({ hour, distance }) => hour === way.hour && distance > 0 && distance < way.distance)
    .sort((a, b) => a.distance - b.distance)
    .map(({ at }) => at);
}

function whyNotEnter(state, at) {
  const [[row, column], owner] = [at, ownerOf(state, at)];
  if (owner) return ['occupied', `${named(at)} is taken by a ${owner} penguin`];
  if (state.board[row]?.[column] > 0) return undefined;
  return row >= 0 && row < state.board.length && column >= 0 && column < widthOf(state)
    ? ['hole', `${named(at)} is a hole`]
    : ['off-board', `${named(at)} is off the board`];
}

function whyNotSlide(state, from, to) {
  if (same(from, to)) return ['not-a-straight-line', `the penguin must leave ${named(from)}`];
  if (whyNotEnter(state, to)) return whyNotEnter(state, to);
  const [route, passed] = [`${named(from)} to ${named(to)}`, between(state, from, to)];
  if (!passed) return ['not-a-straight-line', `${route} is not a straight line`];
  const block = passed.find((at) => whyNotEnter(state, at));
  const obstacle = block && ownerOf(state, block) ? `${ownerOf(state, block)} penguin` : 'hole';
  return block && ['blocked', `${route} is blocked at ${named(block)} by a ${obstacle}`];
}

function whyNot(state, [from, to]) {
  const [{ color }, owner] = [state.players[0], ownerOf(state, from)];
  if (owner === color) return whyNotSlide(state, from, to);
  const cause = owner
    ? `the penguin on ${named(from)} is ${owner}`
    : `there is no penguin on ${named(from)}`;
  return ['not-your-penguin', `not your penguin: ${color} is to move, and ${cause}`];
}

const reachOf = (state, from) => positionsOf(state).filter((to) => !whyNotSlide(state, from, to));
const movesOf = (state, { color }) =>
  positionsOf(state)
    .filter((from) => ownerOf(state, from) === color)
    .flatMap((from) => reachOf(state, from).map((to) => [from, to]));
const summaryOf = (problem) => problem && [problem.code, problem.message];

test('the legal moves are those of the rules, in reading order of their two ends', () => {
  fc.assert(fc.property(states, (state) => {
    expect(legalMoves(state)).toEqual(movesOf(state, state.players[0]));
  }));
});

test('any other move is refused, with the first rule that it breaks', () => {
  fc.assert(fc.property(states, fc.nat(), (state, pick) => {
    const positions = positionsOf(state);
    const moves = [
      ...state.players[0].places.flatMap((from) => positions.map((to) => [from, to])),
      ...positions.map((from) => [from, positions[pick % positions.length]]),
    ];
    expect(moves.map((move) => summaryOf(whyNotMove(state, move)))).toEqual(
      moves.map((move) => whyNot(state, move)),
    );
  }));
});

test('a skip is allowed only to a stuck player, while another can move', () => {
  fc.assert(fc.property(states, (state) => {
    const canMove = state.players.map((player) => movesOf(state, player).length > 0);
    const [first, ...others] = state.players;
    expect(isGameOver(state)).toBe(!canMove.includes(true));
    if (!canMove[0] && canMove.includes(true)) {
      expect(applyMove(state, false).players).toEqual([...others, first]);
      return;
    }
    expect(summaryOf(errorOf(() => applyMove(state, false)))).toEqual(
      canMove[0]
        ? ['must-move', `${first.color} has a move, and nobody may pass by choice`]
        : ['game-over', 'the game is over'],
    );
  }));
});

test('a move takes the tile left, moves one penguin and passes the turn, and that is all', () => {
  fc.assert(fc.property(states, (state) => {
    const [{ color, score, places }, ...others] = state.players;
    for (const [from, to] of legalMoves(state)) {
      const mover = {
        color,
        score: score + state.board[from[0]][from[1]],
        places: places.map((place) => (same(place, from) ? to : place)),
      };
      const board = state.board.map((tiles, row) =>
        Array.from(
          { length: widthOf(state) },
          (_, column) => (same([row, column], from) ? 0 : tiles[column] ?? 0),
        )
      );
      expect(applyMove(state, [from, to])).toEqual({ players: [...others, mover], board });
    }
  }));
});

test('reach starts from any tile, and goes clockwise from north, nearest first', () => {
  fc.assert(fc.property(states, fc.nat(), (state, pick) => {
    const positions = positionsOf(state);
    for (const from of [positions[pick % positions.length], ...state.players[0].places]) {
      if (!(state.board[from[0]]?.[from[1]] > 0)) {
        expect(summaryOf(errorOf(() => reachableFrom(state, from)))).toEqual(
          whyNotEnter(state, from),
        );
        continue;
      }
      const order = (to) => 100 * bearing(from, to).hour + bearing(from, to).distance;
      expect(reachableFrom(state, from)).toEqual(
        reachOf(state, from).sort((a, b) => order(a) - order(b)),
      );
    }
  }));
});

test('with no players there is no move, and no skip', () => {
  fc.assert(fc.property(states, (state) => {
    const empty = { ...state, players: [] };
    expect(legalMoves(empty)).toEqual([]);
    expect(whyNotMove(empty, legalMoves(state)[0] ?? false).code).toBe('no-such-player');
  }));
});
