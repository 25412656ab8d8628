// The files of a first player. Each takes the richest tile that it can.

const TYPES = `type Position = [row: number, column: number];
type Move = [from: Position, to: Position];

interface State {
  /** The fish on each tile, by row and then by column. A hole has 0. */
  board: number[][];
  /** In order of play. The first is you. */
  players: { color: string; score: number; places: Position[] }[];
  rules?: 'classic';
}

`;

/** The JavaScript player is this one without its types, each of which is written with `of`. */
function script(isTyped: boolean): string {
  const of = (type: string): string => isTyped ? `: ${type}` : '';
  return `// A Fish player. In each state, you are the first of the players.

${
  isTyped
    ? TYPES
    : ''
}/** The fish on a tile, or 0 if it is a hole, is off the board or has a penguin. */
function freeFish({ board, players }${of('State')}, [row, column]${of('Position')})${of('number')} {
  const isTaken = players.some(({ places }) => places.some(([r, c]) => r === row && c === column));
  return isTaken ? 0 : board[row]?.[column] ?? 0;
}

/** The six neighbours of a tile, clockwise from north. Odd rows lie to the right of even ones. */
function neighbours([row, column]${of('Position')})${of('Position[]')} {
  const east = column + row % 2;
  return [
    [row - 2, column],
    [row - 1, east],
    [row + 1, east],
    [row + 2, column],
    [row + 1, east - 1],
    [row - 1, east - 1],
  ];
}

function legalMoves(state${of('State')})${of('Move[]')} {
  const moves${of('Move[]')} = [];
  for (const from of state.players[0].places) {
    for (let direction = 0; direction < 6; direction++) {
      let to = neighbours(from)[direction];
      for (; freeFish(state, to) > 0; to = neighbours(to)[direction]) moves.push([from, to]);
    }
  }
  return moves;
}

export default {
  place(state${of('State')})${of('Position')} {
    const tiles = state.board.flatMap((fish, row) => fish.map((_, column)${
      of('Position')
    } => [row, column]));
    // The classic rules allow only tiles with one fish.
    const most = state.rules === 'classic' ? 1 : 5;
    return tiles
      .filter((tile) => freeFish(state, tile) > 0 && freeFish(state, tile) <= most)
      .sort((a, b) => freeFish(state, b) - freeFish(state, a))[0];
  },

  /** You are asked only when you have a move. */
  move(state${of('State')})${of('Move')} {
    return legalMoves(state).sort((a, b) => freeFish(state, b[1]) - freeFish(state, a[1]))[0];
  },
};
`;
}

const TSCONFIG = `{
  "compilerOptions": {
    "strict": true, "target": "ES2022", "module": "NodeNext", "types": [], "skipLibCheck": true
  },
  "files": ["bot.mts"]
}
`;

const PYTHON = `"""A Fish player. In each state, you are the first of the players."""
import json
import sys


def free_fish(state, tile):
    """The fish on a tile, or 0 if it is a hole, is off the board or has a penguin."""
    row, column = tile
    board = state["board"]
    if not (0 <= row < len(board) and 0 <= column < len(board[row])):
        return 0
    if any(tile in player["places"] for player in state["players"]):
        return 0
    return board[row][column]


def neighbours(tile):
    """The six neighbours, clockwise from north. Odd rows lie to the right of even ones."""
    row, column = tile
    east = column + row % 2
    return [
        [row - 2, column],
        [row - 1, east],
        [row + 1, east],
        [row + 2, column],
        [row + 1, east - 1],
        [row - 1, east - 1],
    ]


def legal_moves(state):
    for start in state["players"][0]["places"]:
        for direction in range(6):
            end = neighbours(start)[direction]
            while free_fish(state, end) > 0:
                yield [start, end]
                end = neighbours(end)[direction]


def place(state):
    tiles = [[row, column] for row, fish in enumerate(state["board"]) for column in range(len(fish))]
    # The classic rules allow only tiles with one fish.
    most = 1 if state.get("rules") == "classic" else 5
    allowed = [tile for tile in tiles if 0 < free_fish(state, tile) <= most]
    return max(allowed, key=lambda tile: free_fish(state, tile))


def move(state):
    """You are asked only when you have a move."""
    return max(legal_moves(state), key=lambda choice: free_fish(state, choice[1]))


def send(value):
    # Standard output carries the protocol, so print your own notes with file=sys.stderr.
    print(json.dumps(value), flush=True)


if __name__ == "__main__":
    send("bot")
    for line in sys.stdin:
        method, arguments = json.loads(line)
        choose = {"setup": place, "take-turn": move}.get(method)
        send(choose(arguments[0]) if choose else "void")
`;

export const TEMPLATES = {
  js: { 'bot.mjs': script(false) },
  ts: { 'bot.mts': script(true), 'tsconfig.json': TSCONFIG },
  python: { 'bot.py': PYTHON },
};
