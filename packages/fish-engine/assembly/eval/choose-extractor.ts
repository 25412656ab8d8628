import { Grid } from '../position/grid';
import { Position } from '../position/position';
import { BitboardExtractor } from './bitboard-extractor';
import { Extractor } from './extractor';
import { MailboxExtractor } from './mailbox-extractor';

const CELLS_PER_NODE = 16;

/** The fastest extractor that the board allows. */
export function extractorFor(position: Position): Extractor {
  const numbering = position.grid.numbering;
  if (numbering.fitsWord) return new BitboardExtractor<u64>(position);
  if (numbering.fitsVector) return new BitboardExtractor<v128>(position);
  return new MailboxExtractor(position);
}

/** How many nodes one evaluation counts as. How well each strength plays depends on it. */
export function costOn(grid: Grid): i32 {
  return grid.numbering.fitsWord ? 1 : grid.wall / CELLS_PER_NODE + 1;
}

/** Only used to size the tables for a budget in time. Vectors are much faster than their cost. */
export function nodesPerMillisecond(grid: Grid): f64 {
  return grid.numbering.fitsVector && !grid.numbering.fitsWord ? 4000 : 1000;
}
