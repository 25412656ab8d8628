import { attempt } from '@proj/common/fish';
import { expect, test } from 'vitest';
import {
  COLORS,
  gameAfter,
  legalMoves,
  legalPlacements,
  randomBoard,
  startGame,
  step,
  turnOf,
} from '../index.js';
import { MutableGame } from './mutable-game.js';
import fc from 'fast-check';

const color = fc.constantFrom(...COLORS);
const position = fc.tuple(fc.nat(6), fc.nat(3));
const anyEvent = fc.oneof(
  fc.record({ kind: fc.constant('place'), color, position }),
  fc.record({ kind: fc.constant('move'), color, move: fc.tuple(position, position) }),
  fc.record({ kind: fc.constant('skip'), color }),
);
const elimination = color.map((color) => ({
  kind: 'eliminate',
  color,
  reason: 'error',
  message: '',
}));
/** A number picks one of the legal events. */
const choices = fc.array(
  fc.oneof({ arbitrary: fc.nat(), weight: 30 }, { arbitrary: anyEvent, weight: 20 }, elimination),
  { minLength: 50, maxLength: 50 },
);

function legalEvent(game, pick) {
  const turn = turnOf(game) ?? { kind: 'skip', color: 'red' };
  const oneOf = (options) => options[pick % options.length];
  if (turn.kind === 'place') return { ...turn, position: oneOf(legalPlacements(game.state)) };
  return turn.kind === 'move' ? { ...turn, move: oneOf(legalMoves(game.state)) } : turn;
}

test('a game changed in place follows `step`, and refuses the same events in the same words', () => {
  const setups = fc.record({
    players: fc.array(fc.constant('ann'), { minLength: 2, maxLength: 4 }),
    board: fc.nat().map((seed) =>
      randomBoard({ rows: 7, columns: 3, holes: 2, minOneFishTiles: 9, seed })
    ),
    rules: fc.constantFrom(undefined, 'classic'),
  });
  fc.assert(
    fc.property(setups, choices, (setup, choices) => {
      const start = startGame(setup);
      const mutable = new MutableGame(start);
      let plain = start;
      for (const choice of choices) {
        const event = typeof choice === 'number' ? legalEvent(plain, choice) : choice;
        const stepped = attempt(() => step(plain, event));
        expect(attempt(() => mutable.apply(event)).error).toEqual(stepped.error);
        plain = stepped.value ?? plain;
        expect(mutable.state).toEqual(plain.state);
      }
      expect(gameAfter(mutable.record)).toStrictEqual(plain);
      expect(start).toEqual(startGame(setup));
    }),
    { numRuns: 100 },
  );
});
