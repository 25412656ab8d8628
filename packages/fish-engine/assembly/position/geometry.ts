import { hasBit } from '../support/bits';
import { Slice } from '../support/slice';
import { countCells, isEmpty, noCells, onlyCell, rotateDown, rotateUp } from './bitboard';
import { NORTH_EAST, SOUTH, SOUTH_EAST } from './directions';
import { Grid } from './grid';
import { Cell } from './numbering';

/** Operations on the bitboards of one board. */
export class Geometry<Word> {
  /** By cell: the tiles next to it. */
  readonly neighbours: Slice<Bitboard<Word>>;
  /** After `countNeighbours`: the tiles with at least two neighbours in the set, and with three. */
  twice: Bitboard<Word> = noCells<Bitboard<Word>>();
  thrice: Bitboard<Word> = noCells<Bitboard<Word>>();

  // For each way that the lines run: what a step adds, and the tiles that have a next one.
  private readonly risingStep: u64;
  private readonly fallingStep: u64;
  private readonly uprightStep: u64;
  private readonly rising: Bitboard<Word>;
  private readonly falling: Bitboard<Word>;
  private readonly upright: Bitboard<Word>;
  private longestSlide: i32 = 0;

  /** The tiles whose number of fish has each of its three bits set. */
  private readonly ones: Bitboard<Word>;
  private readonly twos: Bitboard<Word>;
  private readonly fours: Bitboard<Word>;

  /** For each cell, and each set of its first three exits and of its last three: see `near`. */
  private readonly nearHalves: Slice<Bitboard<Word>>;

  constructor(grid: Grid) {
    this.neighbours = Slice.zeroed<Bitboard<Word>>(grid.wall + 1);
    this.risingStep = grid.numbering.step(NORTH_EAST);
    this.fallingStep = grid.numbering.step(SOUTH_EAST);
    this.uprightStep = grid.numbering.step(SOUTH);
    this.rising = linked<Word>(grid, NORTH_EAST);
    this.falling = linked<Word>(grid, SOUTH_EAST);
    this.upright = linked<Word>(grid, SOUTH);
    this.ones = fishPlane<Word>(grid, 0);
    this.twos = fishPlane<Word>(grid, 1);
    this.fours = fishPlane<Word>(grid, 2);
    this.nearHalves = Slice.zeroed<Bitboard<Word>>(16 * grid.wall);
    for (let cell = 0; cell < grid.wall; cell++) {
      this.neighbours[cell] = this.dilate(onlyCell<Bitboard<Word>>(cell));
    }
    for (let cell = 0; cell < grid.wall; cell++) this.tabulateNear(grid, cell);
    this.measureLines();
  }

  /** The fish on the tiles of the set. */
  @inline
  sumFish(set: Bitboard<Word>): i32 {
    return countCells(set & this.ones) + 2 * countCells(set & this.twos)
      + 4 * countCells(set & this.fours);
  }

  /** The other tiles that are within two steps of the cell, if the first is by one of these exits. */
  @inline
  near(cell: Cell, exits: i32): Bitboard<Word> {
    const halves = this.nearHalves;
    return halves[16 * cell + (exits & 7)] | halves[16 * cell + 8 + (exits >> 3)];
  }

  /** The tiles next to the set. */
  @inline
  dilate(set: Bitboard<Word>): Bitboard<Word> {
    return this.beside(set, this.rising, this.risingStep)
      | this.beside(set, this.falling, this.fallingStep)
      | this.beside(set, this.upright, this.uprightStep);
  }

  /** The free tiles that are one slide from the set. */
  slide(set: Bitboard<Word>, free: Bitboard<Word>): Bitboard<Word> {
    return free
      & (this.slideAlong(set, free, this.rising, this.risingStep)
        | this.slideAlong(set, free, this.falling, this.fallingStep)
        | this.slideAlong(set, free, this.upright, this.uprightStep));
  }

  /** The set, and the free tiles connected to it. */
  floodFill(set: Bitboard<Word>, free: Bitboard<Word>): Bitboard<Word> {
    let left = free & ~set;
    for (let front = set; !isEmpty(front) && !isEmpty(left); left &= ~front) {
      front = this.dilate(front) & left;
      set |= front;
    }
    return set;
  }

  countNeighbours(set: Bitboard<Word>): void {
    const a = rotateUp(set & this.rising, this.risingStep);
    const b = rotateUp(set & this.falling, this.fallingStep);
    const c = rotateUp(set & this.upright, this.uprightStep);
    const d = rotateDown(set, this.risingStep) & this.rising;
    const e = rotateDown(set, this.fallingStep) & this.falling;
    const f = rotateDown(set, this.uprightStep) & this.upright;
    const oneAhead = a | b | c, twoAhead = (a & b) | (c & (a | b));
    const oneBehind = d | e | f, twoBehind = (d & e) | (f & (d | e));
    this.twice = twoAhead | twoBehind | (oneAhead & oneBehind);
    this.thrice = (a & b & c) | (d & e & f) | (twoAhead & oneBehind) | (oneAhead & twoBehind);
  }

  @inline
  private beside(set: Bitboard<Word>, links: Bitboard<Word>, step: u64): Bitboard<Word> {
    return rotateUp(set & links, step) | (rotateDown(set, step) & links);
  }

  /** A Kogge-Stone fill, whose stride doubles each round for as long as the word can turn so far. */
  @inline
  private slideAlong(
    set: Bitboard<Word>,
    free: Bitboard<Word>,
    links: Bitboard<Word>,
    step: u64,
  ): Bitboard<Word> {
    let ahead = set, openAhead = rotateUp(links, step) & free;
    let behind = set, openBehind = links & free;
    for (let stride = 1, left = this.longestSlide;;) {
      ahead |= rotateUp(ahead, step) & openAhead;
      behind |= rotateDown(behind, step) & openBehind;
      left -= stride;
      if (left <= 0) break;
      if (isVector<Word>() && step >= 32) continue;
      openAhead &= rotateUp(openAhead, step);
      openBehind &= rotateDown(openBehind, step);
      step *= 2;
      stride *= 2;
    }
    return ahead | behind;
  }

  /** Finds `longestSlide`, by taking a tile off every line until none is left. */
  private measureLines(): void {
    let a = this.rising, b = this.falling, c = this.upright;
    for (; !isEmpty(a | b | c); this.longestSlide++) {
      a &= rotateDown(a, this.risingStep);
      b &= rotateDown(b, this.fallingStep);
      c &= rotateDown(c, this.uprightStep);
    }
  }

  private tabulateNear(grid: Grid, cell: Cell): void {
    const others = ~onlyCell<Bitboard<Word>>(cell);
    for (let half = 0; half < 2; half++) {
      const first = 16 * cell + 8 * half;
      this.nearHalves[first] = this.neighbours[cell];
      for (let exits = 1; exits < 8; exits++) {
        const beyond = this.neighbours[grid.neighbours.of(cell, 3 * half + ctz(exits))] & others;
        this.nearHalves[first + exits] = this.nearHalves[first + (exits & (exits - 1))] | beyond;
      }
    }
  }
}

function linked<Word>(grid: Grid, direction: i32): Bitboard<Word> {
  let links = noCells<Bitboard<Word>>();
  for (let cell = 0; cell < grid.wall; cell++) {
    if (grid.neighbours.of(cell, direction) !== grid.wall) links |= onlyCell<Bitboard<Word>>(cell);
  }
  return links;
}

function fishPlane<Word>(grid: Grid, bit: i32): Bitboard<Word> {
  let plane = noCells<Bitboard<Word>>();
  for (let cell = 0; cell < grid.wall; cell++) {
    if (hasBit(grid.fish[cell], bit)) plane |= onlyCell<Bitboard<Word>>(cell);
  }
  return plane;
}
