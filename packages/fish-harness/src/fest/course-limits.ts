import { type BoardSize, boardSize, type State } from '@proj/fish-core';
import type { Question } from '../question.js';

const MOST_TILES = 25;
const GREATEST_DEPTH = 2;

/** Says which limit of the course a question is over, if any. */
export function whyPastCourseLimits(question: Question): string | undefined {
  switch (question.harness) {
    case 'xtree':
      return checkState(question.input.state);
    case 'xstrategy':
      return checkState(question.input[1]) ?? checkDepth(question.input[0]);
    case 'xboard':
      return checkSize(boardSize(question.input.board));
    case 'xstate':
      return checkState(question.input);
    case 'xref': {
      const { row, column, players } = question.input;
      return checkSize({ rows: row, columns: column })
        ?? checkDepth(Math.max(...players.map(([, depth]) => depth)));
    }
  }
}

function checkState(state: State): string | undefined {
  if (state.rules) return 'the course does not have the classic rules; leave out "rules"';
  return checkSize(boardSize(state.board)) ?? checkPenguins(state);
}

function checkSize({ rows, columns }: BoardSize): string | undefined {
  if (rows * columns <= MOST_TILES) return undefined;
  return `a board of ${rows} by ${columns} has ${rows * columns} tiles, holes included, `
    + `and the course allows ${MOST_TILES}`;
}

function checkDepth(depth: number): string | undefined {
  if (depth <= GREATEST_DEPTH) return undefined;
  return `the depth is ${depth}, and the course allows ${GREATEST_DEPTH}`;
}

function checkPenguins({ players }: State): string | undefined {
  const most = 6 - players.length;
  const over = players.find(({ places }) => places.length > most);
  return over
    && `${over.color} has ${over.places.length} penguins, `
      + `and the course allows 6 - ${players.length} = ${most} for each player`;
}
