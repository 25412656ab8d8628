import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arbitraryState } from './arbitraries.js';
import * as fish from './index.js';

const board = [[1, 2, 1, 1], [3, 1, 1, 1], [1, 0, 1, 2]];

describe('the classic rules', () => {
  it('place only on one-fish tiles', () => {
    const state = fish.placePenguin(fish.newGame(board, 2, 'classic'), [0, 0]);
    expect(fish.legalPlacements(state).join(' ')).toBe('0,2 0,3 1,1 1,2 1,3 2,0 2,2');
    expect(fish.whyNotPlace(state, [1, 0])?.code).toBe('not-one-fish');
    expect(fish.whyNotPlace(state, [2, 1])?.code).toBe('hole');
  });

  it('refuse a board with too few one-fish tiles', () => {
    expect(() => fish.newGame(board, 3, 'classic')).toThrow('need 9 one-fish tiles');
    expect(fish.newGame(board, 3).players).toHaveLength(3);
  });

  it('add the fish under the penguins, which can change the winner', () => {
    const state = {
      board: [[1, 3]],
      players: [
        { color: 'red', score: 5, places: [[0, 0]] },
        { color: 'white', score: 4, places: [[0, 1]] },
      ],
    };
    expect(fish.ranking(state)[0]).toEqual({ rank: 1, color: 'red', score: 5 });
    expect(fish.ranking({ ...state, rules: 'classic' })).toEqual([
      { rank: 1, color: 'white', score: 7 },
      { rank: 2, color: 'red', score: 6 },
    ]);
  });

  it('stay with a state, and never appear in one that lacks them', () => {
    fc.assert(fc.property(arbitraryState(), fc.boolean(), (plain, isClassic) => {
      const state = isClassic ? { ...plain, rules: 'classic' } : plain;
      const later = [
        fish.parseState(JSON.parse(JSON.stringify(state))).value,
        fish.removePlayer(state, state.players[0].color),
        ...fish.gameTree(state).mapSuccessors((successor) => successor.state),
        ...fish.legalPlacements(state).map((position) => fish.placePenguin(state, position)),
      ];
      for (const next of later) expect('rules' in next).toBe(isClassic);
    }));
  });

  it('are the only rules that a state may name', () => {
    expect(fish.parseState({ players: [], board, rules: ' Classic' }).value.rules).toBe('classic');
    expect(fish.parseState({ players: [], board, rules: 'house' }).error).toMatchObject({
      code: 'unknown-rules',
      path: ['rules'],
    });
  });
});

describe('the classic board', () => {
  it('has the tiles of the box for every seed', () => {
    fc.assert(fc.property(fc.nat(), (seed) => {
      const tiles = fish.classicBoard(seed);
      expect(fish.boardSize(tiles)).toEqual({ rows: 15, columns: 4 });
      const count = (kind) => tiles.flat().filter((tile) => tile === kind).length;
      expect([1, 2, 3].map(count)).toEqual([30, 20, 10]);
    }));
  });

  it('depends on the seed alone', () => {
    expect(fish.classicBoard(1)).toEqual(fish.classicBoard(1));
    expect(fish.classicBoard(1)).not.toEqual(fish.classicBoard(2));
  });
});
