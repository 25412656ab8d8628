/** The compiled module, in base 64. */
export const BINARY: string;

/** The address of an object in the module's memory. It is valid until the next `release`. */
export type Handle<Kind extends string> = number & { readonly kind: Kind };

/** Whole numbers of 32 bits. Its first is its length, and its elements start 16 bytes on. */
export type List = Handle<'list'>;

/** `row * columns + column`. */
export type Tile = number;

/** `from << 16 | to`, as tiles. A placement comes from 0xffff, and a skipped turn is 0. */
export type TileMove = number;

/** WebAssembly returns a boolean as a number. */
export type Flag = 0 | 1;

export interface Imports {
  /** Whether the time is up, or the caller wants the answer now. */
  mustStop(): boolean;
  /**
   * One choice of an analysis, the best first. `gain` is in fish, over the mover's margin now.
   * `outcome` is 0 for a loss, 1 for a draw, 2 for a win, and 3 if it is not proven.
   */
  reportChoice(gain: number, outcome: number, line: List): void;
  /** Follows the last choice, if there are any. */
  reportSearch(isProven: Flag, isExact: Flag, depth: number, nodes: number): void;
}

export interface Exports extends InspectionExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  /** Lets everything made so far outlive `release`. */
  keep(): void;
  /** Frees everything made since the last `keep`. */
  release(): void;

  newList(length: number): List;
  newModel(seats: number, network: List, policy: List): Handle<'model'>;
  /** `fish` is by tile. `penguins` is the sum of those of the players, who are added next. */
  newPosition(
    rows: number,
    columns: number,
    fish: List,
    isClassic: boolean,
    penguins: number,
  ): Handle<'position'>;
  /** `lead` is over the best of the mover's opponents. It places more until it has `penguins`. */
  addPlayer(position: Handle<'position'>, lead: number, tiles: List, penguins: number): void;
  /** Follows the last player. Returns how many placements are still to come. */
  finishPosition(position: Handle<'position'>): number;

  /**
   * One of the limits is `Infinity`. `milliseconds` only sizes the tables, as `mustStop` keeps the
   * time. Any moves in `among` are the only ones searched.
   */
  analyse(
    position: Handle<'position'>,
    model: Handle<'model'>,
    nodeLimit: number,
    milliseconds: number,
    lines: number,
    among: List,
    isPlaying: number,
  ): void;
  /** Whether no other player can reach any tile that the mover can. */
  hasOnlyIslands(position: Handle<'position'>): Flag;
}

export type Inspector = Handle<'inspector'>;

export interface Constant {
  readonly value: number;
}

/** For training and for tests. A seat is a player, counted from the one in turn. */
export interface InspectionExports {
  readonly POLICY_SCALE: Constant;
  readonly FEATURES_PER_MOVE: Constant;
  readonly MOVE_FEATURE_COUNT: Constant;

  /** With `isMailbox` it uses no bitboards, even on a board that fits them. */
  newInspector(position: Handle<'position'>, model: Handle<'model'>, isMailbox: boolean): Inspector;
  meanFish(inspector: Inspector): number;
  cellOf(inspector: Inspector, tile: Tile): number;
  /** The bits of a bitboard or 0, the count of cells, and the steps north-east, south-east and south. */
  numbering(inspector: Inspector): List;
  /** Gives the turn to the player whose move this is, and returns that player. */
  giveTurn(inspector: Inspector, move: TileMove): number;
  makeMove(inspector: Inspector, move: TileMove): void;
  unmakeMove(inspector: Inspector, move: TileMove): void;

  /** The first player's margin. All that follow are of the position last evaluated. */
  evaluate(inspector: Inspector): number;
  sharedTiles(inspector: Inspector): number;
  /** Whether the penguins are all placed, and no tile is shared. */
  isDecided(inspector: Inspector): Flag;
  /** What the evaluation counts without the network. */
  securedFish(inspector: Inspector, player: number): number;
  /** The features of each seat, and then for each active penguin its seat and its inputs. */
  networkInputs(inspector: Inspector): List;
  /** In fish, after `networkInputs`. */
  networkOutput(inspector: Inspector, player: number): number;
  /** The placements or the moves of the active penguins, by the move generator. */
  activeMoves(inspector: Inspector): List;
  /** The same by the policy, with the priority of each and its `FEATURES_PER_MOVE` features. */
  ratedMoves(inspector: Inspector): List;
  priorities(inspector: Inspector): List;
  moveFeatures(inspector: Inspector): List;
}
