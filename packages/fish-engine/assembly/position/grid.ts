import { Ints } from '../support/slice';
import { Board, Tile } from './board';
import { NORTH, NORTH_EAST, NORTH_WEST } from './directions';
import { Neighbours } from './neighbours';
import { Cell, Numbering, numberingOf } from './numbering';

/** The board as cells, with their fish and their neighbours. */
export class Grid {
  readonly numbering: Numbering;
  /** A sentinel cell that stands for all that is off the board. It is also the count of cells. */
  readonly wall: Cell;
  /** By cell: the fish that it started with. */
  readonly fish: Ints<u8>;
  /** By cell: the host's name for it. */
  readonly tiles: Ints<u16>;
  readonly tileCount: i32;
  readonly meanFish: f64;
  readonly neighbours: Neighbours;

  constructor(private readonly board: Board) {
    const numbering = numberingOf(board);
    const wall = numbering.size;
    this.numbering = numbering;
    this.wall = wall;
    this.fish = Ints.zeroed<u8>(wall + 1);
    this.tiles = Ints.zeroed<u16>(wall);
    this.tileCount = board.tiles.length;
    this.neighbours = Neighbours.none(wall);
    this.meanFish = board.meanFish();
    for (let index = 0; index < this.tileCount; index++) this.addTile(board.tiles[index]);
  }

  cellOf(tile: Tile): Cell {
    return this.numbering.cellAt(tile / this.board.columns, tile % this.board.columns);
  }

  private addTile(tile: Tile): void {
    const row = tile / this.board.columns;
    const column = tile % this.board.columns;
    const cell = this.cellOf(tile);
    this.tiles[cell] = tile;
    this.fish[cell] = this.board.fish[tile];
    this.link(cell, NORTH, row - 2, column);
    this.link(cell, NORTH_EAST, row - 1, column + (row & 1));
    this.link(cell, NORTH_WEST, row - 1, column + (row & 1) - 1);
  }

  private link(cell: Cell, direction: i32, row: i32, column: i32): void {
    if (!this.board.hasTile(row, column)) return;
    this.neighbours.link(cell, direction, this.numbering.cellAt(row, column));
  }
}
