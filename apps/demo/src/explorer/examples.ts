export interface Example {
  readonly name: string;
  readonly text: string;
}

function example(name: string, input: unknown): Example {
  // One row or player to a line, as a person would write it.
  const text = JSON.stringify(input, undefined, 2)
    .replace(/\[[\d,\s]*\]/g, (numbers) => numbers.replace(/\s/g, ''))
    .replace(/\{\s*"color"[^}]*\}/g, (player) => player.replace(/\s/g, ''));
  return { name, text };
}

const board = [[1, 2, 3], [4, 1, 2], [3, 5, 1], [2, 2, 0], [1, 3, 4], [2, 0, 1]];
const state = {
  players: [
    { color: 'red', score: 0, places: [[0, 1], [5, 2]] },
    { color: 'white', score: 0, places: [[0, 0], [4, 2]] },
  ],
  board,
};

export const FIRST_EXAMPLE = example('xtree: a reply', { state, from: [0, 1], to: [2, 1] });

export const EXAMPLES: readonly Example[] = [
  FIRST_EXAMPLE,
  example('xtree: a tie, with four players', {
    state: {
      players: [
        { color: 'brown', score: 4, places: [[5, 1]] },
        { color: 'black', score: 2, places: [[2, 1], [0, 2]] },
        { color: 'red', score: 3, places: [[0, 1]] },
        { color: 'white', score: 1, places: [[4, 0]] },
      ],
      board: [[1, 2, 3], [4, 1, 2], [3, 5, 1], [2, 2, 1], [1, 3, 4], [2, 2, 1]],
    },
    from: [5, 1],
    to: [3, 1],
  }),
  example('xtree: the next player is stuck', {
    state: {
      players: [
        { color: 'red', score: 0, places: [[4, 1]] },
        { color: 'white', score: 5, places: [[0, 0]] },
        { color: 'brown', score: 1, places: [[0, 2]] },
      ],
      board: [[1, 2, 3], [0, 1, 2], [0, 5, 1], [2, 2], [1, 3, 4]],
    },
    from: [4, 1],
    to: [2, 1],
  }),
  example('xstrategy: depth changes the move', [2, {
    players: [
      { color: 'red', score: 0, places: [[1, 1], [3, 3], [8, 3], [9, 2]] },
      { color: 'white', score: 0, places: [[4, 2], [3, 2], [7, 2], [9, 0]] },
    ],
    board: [
      [1, 1, 1, 1],
      [3, 1, 3, 2],
      [2, 1, 1, 1],
      [2, 1, 2, 3],
      [1, 1, 1, 1],
      [1, 1, 2, 1],
      [1, 1, 1, 3],
      [2, 1, 2, 1],
      [2, 1, 2, 3],
      [2, 3, 1, 1],
      [2, 2, 1, 2],
    ],
  }]),
  example('xboard: tiles within reach', { position: [2, 1], board }),
  example('xstate: one step', state),
  example('xref: a whole game', { row: 6, column: 3, fish: 2, players: [['ann', 1], ['bo', 2]] }),
];
