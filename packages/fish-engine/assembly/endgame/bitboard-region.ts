import {
  countCells,
  firstCell,
  isEmpty,
  noCells,
  onlyCell,
  withoutFirst,
} from '../position/bitboard';
import { Geometry } from '../position/geometry';
import { Cell } from '../position/numbering';
import { Position } from '../position/position';
import { Ints } from '../support/slice';
import { Region } from './region';

/** A region on a board that fits the word. */
@final
export class BitboardRegion<Word> extends Region {
  private tiles: Bitboard<Word> = noCells<Bitboard<Word>>();
  private visited: Bitboard<Word> = noCells<Bitboard<Word>>();
  private readonly list: Ints<u16>;

  constructor(position: Position, private readonly geometry: Geometry<Word>) {
    super(position);
    this.list = Ints.zeroed<u16>(position.grid.wall);
  }

  resetVisited(): void {
    this.visited = noCells<Bitboard<Word>>();
  }

  protected isVisited(cell: Cell): bool {
    return !isEmpty(this.visited & onlyCell<Bitboard<Word>>(cell));
  }

  protected fillFrom(start: Cell): void {
    const position = this.position, geometry = this.geometry;
    const free = position.free.bitboard<Word>();
    let everyone = noCells<Bitboard<Word>>();
    for (let player = 0; player < position.playerCount; player++) {
      everyone |= position.occupied[player].bitboard<Word>();
    }
    let tiles = noCells<Bitboard<Word>>();
    let penguins = onlyCell<Bitboard<Word>>(start);
    for (let front = geometry.neighbours[start] & free; !isEmpty(front);) {
      tiles |= front;
      const around = geometry.dilate(front);
      penguins |= around & everyone;
      front = (around | geometry.dilate(penguins)) & free & ~tiles;
    }
    this.tiles = tiles;
    this.tileCount = countCells(tiles);
    this.fish = geometry.sumFish(tiles);
    this.visited |= penguins;
    for (; !isEmpty(penguins); penguins = withoutFirst(penguins)) {
      this.addPenguinOn(firstCell(penguins));
    }
  }

  protected listTiles(): Ints<u16> {
    let index = 0;
    for (let rest = this.tiles; !isEmpty(rest); rest = withoutFirst(rest)) {
      this.list[index++] = firstCell(rest);
    }
    return this.list;
  }
}
