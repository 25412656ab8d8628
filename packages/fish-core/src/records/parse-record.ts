import type { Path } from '@proj/common';
import { attempt, raise, readShape, type Result, unwrap } from '@proj/common/fish';
import { object, parseFormat, word } from '@proj/common/schema';
import * as v from 'valibot';
import { COLORS } from '../state.js';
import { parseAction, parsePosition, parseState } from '../json/parse.js';
import { REASONS } from './fault.js';
import { startGame } from './game.js';
import { MutableGame } from './mutable-game.js';
import type { GameEvent, GameRecord } from './record.js';

const NEWEST_FORMAT = 2;

const RECORD = 'a game record {"format", "players", "board", "events"}';
const outline = object(RECORD, {
  players: v.array(v.string('expected a name'), 'expected an array of names'),
  board: v.unknown(),
  rules: v.optional(v.unknown()),
  opening: v.optional(v.object({ players: v.unknown() }, 'expected an opening {"players"}')),
  events: v.array(v.unknown(), 'expected an array of events'),
});
const anyEvent = v.object({
  kind: word(['place', 'move', 'skip', 'eliminate']),
  color: word(COLORS),
  position: v.optional(v.unknown()),
  move: v.optional(v.unknown()),
}, 'expected an event {"kind", "color", ...}');
const fault = v.object(
  { reason: word(REASONS), message: v.string('expected text') },
  'an elimination needs a "reason" and a "message"',
);

/**
 * Returns a JSON value as a game record, or its problem. It checks the shape, and that every event
 * is legal. The game may be unfinished. It never throws.
 *
 * @example
 * ```ts
 * import { classicBoard, formatRecord, parseRecord, replay, startGame } from '@proj/fish-core';
 *
 * const text = formatRecord(startGame({ players: ['ann', 'bo'], board: classicBoard(1) }).record);
 * const parsed = parseRecord(JSON.parse(text));
 * if (parsed.ok) console.log([...replay(parsed.value)].length); // => 1
 * ```
 */
export function parseRecord(value: unknown): Result<GameRecord> {
  return attempt(() => readRecord(value));
}

function readRecord(value: unknown): GameRecord {
  unwrap(parseFormat(value, RECORD, NEWEST_FORMAT));
  const { players, events, ...fields } = readShape(outline, value);
  if (players.length < 2 || players.length > COLORS.length) {
    raise('out-of-range', `expected 2 to 4 names, got ${players.length}`, ['players']);
  }
  const { board, rules } = unwrap(parseState({ ...fields, players: [] }));
  const opening = fields.opening && unwrap(parseState({ ...fields.opening, board }), ['opening']);
  const game = new MutableGame(
    within([opening ? 'opening' : 'board'], () => startGame({ players, board, rules, opening })),
  );
  for (const [index, event] of events.entries()) {
    within(['events', index], () => game.apply(readEvent(event)));
  }
  return game.record;
}

function readEvent(value: unknown): GameEvent {
  const { kind, color, position, move } = readShape(anyEvent, value);
  switch (kind) {
    case 'place':
      return { kind, color, position: unwrap(parsePosition(position), ['position']) };
    case 'move': {
      const action = unwrap(parseAction(move), ['move']);
      return {
        kind,
        color,
        move: action || raise('wrong-shape', 'expected a move, got false', ['move']),
      };
    }
    case 'skip':
      return { kind, color };
    case 'eliminate':
      return { kind, color, ...readShape(fault, value) };
  }
}

/** Runs `read`, and puts `path` in front of the path of any problem that it finds. */
function within<T>(path: Path, read: () => T): T {
  return unwrap(attempt(read), path);
}
