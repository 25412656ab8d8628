import { Grid } from '../position/grid';

const CELLS_PER_NODE = 16;

/** How many nodes one evaluation counts as. How well each strength plays depends on it. */
export function costOn(grid: Grid): i32 {
  return grid.numbering.fitsWord ? 1 : grid.wall / CELLS_PER_NODE + 1;
}

/** Only used to size the tables for a budget in time. Vectors are much faster than their cost. */
export function nodesPerMillisecond(grid: Grid): f64 {
  return grid.numbering.fitsVector && !grid.numbering.fitsWord ? 4000 : 1000;
}
