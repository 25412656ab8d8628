import { Network } from '../eval/network';
import { Model } from '../model';
import { Board } from '../position/board';
import { Grid } from '../position/grid';
import { Position } from '../position/position';
import { Ints } from '../support/slice';

export function newList(length: i32): Ints<i32> {
  return Ints.zeroed<i32>(length);
}

export function newModel(seats: i32, network: Ints<i32>, policy: Ints<i32>): Model {
  return new Model(new Network(seats, network), policy);
}

export function newPosition(
  rows: i32,
  columns: i32,
  fish: Ints<i32>,
  isClassic: bool,
  penguins: i32,
): Position {
  return new Position(new Grid(new Board(rows, columns, fish)), isClassic, penguins);
}

export function addPlayer(position: Position, lead: f64, tiles: Ints<i32>, penguins: i32): void {
  position.addPlayer(lead, tiles, penguins);
}

export function finishPosition(position: Position): i32 {
  position.limitPlacements();
  return position.placementsLeft;
}
