import {
  boardSize,
  COLORS,
  gameAfter,
  type GameRecord,
  type Move,
  step,
  type Strategy,
  turnOf,
} from '@proj/fish-core';

const NUMBERS_IN_A_MOVE = 4;

/**
 * A game's choices, in memory that one thread writes and another reads without being woken. The first
 * number counts them. A placement is kept as a move from its tile to itself.
 */
export class ChoiceList {
  private readonly numbers: Int32Array;

  /** Each choice lands a penguin on a new tile, so there are no more choices than tiles. */
  static forGame({ board }: GameRecord): ChoiceList {
    const { rows, columns } = boardSize(board);
    const length = 1 + NUMBERS_IN_A_MOVE * rows * columns;
    return new ChoiceList(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
  }

  constructor(readonly memory: SharedArrayBuffer) {
    this.numbers = new Int32Array(memory);
  }

  get length(): number {
    return Atomics.load(this.numbers, 0);
  }

  push([from, to]: Move): void {
    this.numbers.set([...from, ...to], 1 + NUMBERS_IN_A_MOVE * this.length);
    Atomics.add(this.numbers, 0, 1);
  }

  at(index: number): Move {
    const number = (offset: number): number =>
      this.numbers[1 + NUMBERS_IN_A_MOVE * index + offset] ?? 0;
    return [[number(0), number(1)], [number(2), number(3)]];
  }
}

/** Plays on from a record, listing each choice as it is made. It gives up at one that is not legal. */
export function playToEnd(
  record: GameRecord,
  players: readonly Strategy[],
  choices: ChoiceList,
): void {
  for (let game = gameAfter(record), turn; (turn = turnOf(game));) {
    const { kind, color } = turn;
    const player = players[COLORS.indexOf(color)];
    if (!player) return;
    if (kind === 'skip') game = step(game, { kind, color });
    else if (kind === 'place') {
      const position = player.place(game.state);
      game = step(game, { kind, color, position });
      choices.push([position, position]);
    } else {
      const move = player.move(game.state);
      if (!move) return;
      game = step(game, { kind, color, move });
      choices.push(move);
    }
  }
}
