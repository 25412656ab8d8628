import { fillBoard, requireWithinLimit } from '../board.js';
import { parseXboardInput, parseXstrategyInput, readUncheckedMove } from '../json/harness-input.js';
import { parseBoard, parseState } from '../json/parse.js';
import { isRecord, list, readShape, record, wholeNumber } from '../json/shape.js';
import { MAX_FISH, MAX_PLAYERS, MIN_PLAYERS } from '../limits.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import { attempt, raise, type Result } from '../problem.js';
import { newGame, type State } from '../state.js';

/** What a picture shows: a state, and what to point out in it. */
export interface Scene {
  readonly state: State;
  readonly move?: Move;
  readonly focus?: Position;
}

const DRAWABLE = 'a board, a state or the input of a harness';

/**
 * The scene for a board, a state, or the input of any harness, told apart by its shape. The move of
 * an `xtree` input may be illegal, since that is when a picture helps most.
 */
export function parseScene(value: unknown): Result<Scene> {
  if (Array.isArray(value)) {
    return isRecord(value[1])
      ? mapResult(parseXstrategyInput(value), ([, state]) => ({ state }))
      : mapResult(parseBoard(value), (board) => ({ state: { players: [], board } }));
  }
  const has = (key: string): boolean => isRecord(value) && key in value;
  if (has('state')) {
    return mapResult(attempt(() => readUncheckedMove(value)), ({ state, from, to }) => ({
      state,
      move: [from, to],
    }));
  }
  if (has('position')) {
    return mapResult(parseXboardInput(value), ({ board, position }) => ({
      state: { players: [], board },
      focus: position,
    }));
  }
  if (has('board')) return mapResult(parseState(value), (state) => ({ state }));
  return attempt(() => ({ state: readXrefStart(value) }));
}

/** The game that an `xref` input sets up, before any penguin is placed. */
function readXrefStart(value: unknown): State {
  const fields = readShape(record(DRAWABLE), value, []);
  if (!('row' in fields)) {
    raise('wrong-shape', `expected ${DRAWABLE}, got an object without "board", "state" or "row"`);
  }
  const count = wholeNumber('a whole number, 1 or more', 1, Infinity);
  const size = {
    rows: readShape(count, fields.row, ['row']),
    columns: readShape(count, fields.column, ['column']),
  };
  requireWithinLimit(size);
  const fish = readShape(wholeNumber(`1 to ${MAX_FISH} fish`, 1, MAX_FISH), fields.fish, ['fish']);
  const players = readShape(list('an array of players'), fields.players, ['players']);
  const seats = wholeNumber(`${MIN_PLAYERS} to ${MAX_PLAYERS} players`, MIN_PLAYERS, MAX_PLAYERS);
  const board = fillBoard(size, () => fish);
  return newGame(board, readShape(seats, players.length, ['players']));
}

function mapResult<T>(result: Result<T>, toScene: (value: T) => Scene): Result<Scene> {
  return result.ok ? { ok: true, value: toScene(result.value) } : result;
}
