// Each reader checks one type at a path and throws a FishError; parse.ts turns that into a result.
import type { Path } from '@proj/common';
import { raise, raiseIfAny } from '@proj/common/fish';
import * as v from 'valibot';
import { type Board, boardSize, padBoard, requireWithinLimit } from '../board.js';
import { Occupancy } from '../occupancy.js';
import { MAX_DEPTH, MAX_FISH, MAX_PLAYERS, MAX_SCORE } from '../limits.js';
import type { Action } from '../move.js';
import type { Position } from '../position.js';
import { type Color, COLORS, type Player, type Rules, type State } from '../state.js';
import { expected, list, pair, readShape, record, wholeNumber } from './shape.js';

const coordinate = wholeNumber('a whole number, 0 or more', 0, Infinity);
const position = pair('a position [row, column]');
const move = pair('false or a move [[row, column], [row, column]]');
const depth = wholeNumber('a depth, a whole number of 1 or more', 1, Infinity);

const rows = v.array(list('a row of tiles'), expected('a board, an array of rows'));
const tiles = v.array(v.array(wholeNumber(`0 (a hole) to ${MAX_FISH} fish`, 0, MAX_FISH)));

const notAColor = expected('red, white, brown or black');
const colorName = v.string(notAColor);
const score = wholeNumber('a score, a whole number of 0 or more', 0, Infinity);
const places = list('an array of positions');
const player = record('a player {"color", "score", "places"}');
const players = list('an array of players');
const state = record('a state {"players", "board"}');

export function readPosition(value: unknown, path: Path): Position {
  const [row, column] = readShape(position, value, path);
  return [readShape(coordinate, row, [...path, 0]), readShape(coordinate, column, [...path, 1])];
}

export function readAction(value: unknown, path: Path): Action {
  if (value === false) return false;
  const [from, to] = readShape(move, value, path);
  return [readPosition(from, [...path, 0]), readPosition(to, [...path, 1])];
}

export function readDepth(value: unknown, path: Path): number {
  const turns = readShape(depth, value, path);
  if (turns > MAX_DEPTH) {
    raise('past-limit', `a depth of ${turns} is past the limit of ${MAX_DEPTH}`, path);
  }
  return turns;
}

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

function readScore(value: unknown, path: Path): number {
  const fish = readShape(score, value, path);
  if (fish > MAX_SCORE) raise('past-limit', `a score of ${fish} is past the limit of 10^15`, path);
  return fish;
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
    score: readScore(fields.score, [...path, 'score']),
    places: Array.from(readShape(places, fields.places, [...path, 'places']), (entry, index) => {
      const at = [...path, 'places', index];
      const place = readPosition(entry, at);
      raiseIfAny(seen.occupancy.whyNotFree(place), at);
      seen.occupancy.addPenguin(own, place);
      return place;
    }),
  };
}
