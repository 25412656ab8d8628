// An xtree written apart from ours. Its argument names a mistake to make, if any.
import { readFileSync } from 'node:fs';
import process from 'node:process';

const mistake = process.argv[2];
const { state: { players, board }, from, to } = JSON.parse(readFileSync(0, 'utf8'));
const same = (a, b) => a[0] === b[0] && a[1] === b[1];

function stepFrom([row, column], direction) {
  const east = column + ((row + Number(mistake === 'parity')) % 2 === 0 ? 0 : 1);
  return [
    [row - 2, column],
    [row - 1, east],
    [row + 1, east],
    [row + 2, column],
    [row + 1, east - 1],
    [row - 1, east - 1],
  ][direction];
}

function movesOf({ places }) {
  const moves = [];
  for (const place of places) {
    for (let direction = 0; direction < 6; direction++) {
      for (
        let at = stepFrom(place, direction); board[at[0]]?.[at[1]]; at = stepFrom(at, direction)
      ) {
        if (!players.some((player) => player.places.some((other) => same(other, at)))) {
          moves.push([place, at]);
        } else if (mistake !== 'jump') break;
      }
    }
  }
  return moves.sort((a, b) =>
    a[0][0] - b[0][0] || a[0][1] - b[0][1] || a[1][0] - b[1][0] || a[1][1] - b[1][1]
  );
}

if (mistake === 'crash' && board.some((row) => row.length !== board[0].length)) {
  throw new Error('ragged');
}
if (mistake === 'width') board.forEach((row) => row.splice(board[0].length));
board[from[0]][from[1]] = 0;
players[0].places = players[0].places.map((place) => (same(place, from) ? to : place));
players.push(players.shift());

const moves = movesOf(
  (mistake === 'skip' && players.find((player) => movesOf(player).length > 0)) || players[0],
);
const targets = (mistake === 'south-west' ? [0, 1, 2, 3, 5, 4] : [0, 1, 2, 3, 4, 5]).map((
  direction,
) => stepFrom(to, direction));
const replies = mistake === 'tie-break'
  ? moves.filter((move) => targets.some((target) => same(move[1], target)))
  : targets.flatMap((target) => moves.filter((move) => same(move[1], target)));
process.stdout.write(JSON.stringify(replies[0] ?? false));
