// Each reader checks one type at a path and throws a FishError; parse.ts turns that into a result.
import type { Path } from '@proj/common';
import { raise, raiseIfAny, readShape } from '@proj/common/fish';
import { anyArray, anyObject, expected, pair, wholeNumber } from '@proj/common/schema';
import * as v from 'valibot';
import { type Board, boardSize, padBoard, requireWithinLimit } from '../board.js';
import { MAX_FISH, MAX_PLAYERS, MAX_SCORE } from '../limits.js';
import { Occupancy } from '../occupancy.js';
import { type Color, COLORS, type Player, type Rules, type State } from '../state.js';

const coordinate = wholeNumber('a whole number, 0 or more', 0);
export const position = pair('a position [row, column]', coordinate, coordinate);
export const move = pair('false or a move [[row, column], [row, column]]', position, position);

const rows = v.array(anyArray('a row of tiles'), expected('a board, an array of rows'));
const tiles = v.array(v.array(wholeNumber(`0 (a hole) to ${MAX_FISH} fish`, 0, MAX_FISH)));

const notAColor = expected('red, white, brown or black');
const colorName = v.string(notAColor);
const score = v.pipe(
  wholeNumber('a score, a whole number of 0 or more', 0),
  v.check(
    (fish) => fish <= MAX_SCORE,
    ({ input }) => `a score of ${input} is past the limit of 10^15`,
  ),
);
const places = anyArray('an array of positions');
const player = anyObject('a player {"color", "score", "places"}');
const players = anyArray('an array of players');
const state = anyObject('a state {"players", "board"}');

export function readBoard(value: unknown, path: Path): Board {
  // The size comes first, so that a huge board is refused before its tiles are read.
  requireWithinLimit(boardSize(readShape(rows, value, path)), path);
  return padBoard(readShape(tiles, value, path));
}

export function readState(value: unknown, path: Path): State {
  const fields = readShape(state, value, path);
  const entries = readShape(players, fields.players, [...path, 'players']);
  if (entries.length > MAX_PLAYERS) {
    const sentence = `${entries.length} players are past the limit of ${MAX_PLAYERS}`;
    raise('past-limit', sentence, [...path, 'players']);
  }
  const board = readBoard(fields.board, [...path, 'board']);
  const rules = readRules(fields.rules, [...path, 'rules']);
  const seen = { colors: new Set<Color>(), occupancy: new Occupancy({ players: [], board }) };
  return {
    players: Array.from(
      entries,
      (entry, seat) => readPlayer(entry, [...path, 'players', seat], seen),
    ),
    board,
    ...(rules === 'classic' && { rules }),
  };
}

function readRules(value: unknown, path: Path): Rules | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'string' && value.trim().toLowerCase() === 'classic') return 'classic';
  return raise('unknown-rules', expected('"classic", or no such key')({ input: value }), path);
}

function readColor(value: unknown, path: Path): Color {
  const name = readShape(colorName, value, path).trim().toLowerCase();
  const color = COLORS.find((known) => known === name);
  return color ?? raise('unknown-color', notAColor({ input: value }), path);
}

/** Reads a player, checks it against what was seen of the earlier ones, and adds it to that. */
function readPlayer(
  value: unknown,
  path: Path,
  seen: { colors: Set<Color>; occupancy: Occupancy },
): Player {
  const fields = readShape(player, value, path);
  const own = readColor(fields.color, [...path, 'color']);
  if (seen.colors.has(own)) raise('repeated-color', `two players are ${own}`, [...path, 'color']);
  seen.colors.add(own);

  return {
    color: own,
    score: readShape(score, fields.score, [...path, 'score']),
    places: Array.from(readShape(places, fields.places, [...path, 'places']), (entry, index) => {
      const at = [...path, 'places', index];
      const place = readShape(position, entry, at);
      raiseIfAny(seen.occupancy.whyNotFree(place), at);
      seen.occupancy.addPenguin(own, place);
      return place;
    }),
  };
}
