import { Partition } from '../endgame/partition';
import { extractorFor } from '../eval/choose-extractor';
import { nodesPerMillisecond } from '../eval/cost';
import { FISH_VALUE } from '../eval/evaluate';
import { reportChoice, reportSearch } from '../host';
import { Model } from '../model';
import { Move } from '../position/move';
import { Position } from '../position/position';
import { RootSearch } from '../search/root';
import { TimeManager } from '../search/timeman';
import { Ints } from '../support/slice';
import { exportMove, importMove } from './moves';

export function analyse(
  position: Position,
  model: Model,
  nodeLimit: f64,
  milliseconds: f64,
  lines: i32,
  among: Ints<i32>,
  isPlaying: bool,
): void {
  const grid = position.grid;
  const time = new TimeManager(nodeLimit, min(nodeLimit, milliseconds * nodesPerMillisecond(grid)));
  const searchMoves: Move[] = [];
  for (let index = 0; index < among.length; index++) {
    searchMoves.push(importMove(grid, among[index]));
  }
  const root = new RootSearch(position, model, time, lines, searchMoves);
  if (root.rootMoves.length === 0) return;
  root.run(isPlaying);

  const ranking = root.ranking;
  const chosen = ranking.choose(root.rootMoves, lines);
  const values = ranking.descendingValues(chosen);
  for (let rank = 0; rank < chosen.length; rank++) {
    const line = root.pv.extract(chosen[rank]);
    for (let ply = 0; ply < line.length; ply++) line[ply] = exportMove(grid, line[ply]);
    reportChoice(values[rank] / FISH_VALUE, ranking.outcomeOf(chosen[rank]), Ints.of<i32>(line));
  }
  const isProven = ranking.isProvenBest(chosen[0], root.rootMoves);
  reportSearch(isProven, root.isExact, root.search.depth, time.nodesUsed);
}

export function hasOnlyIslands(position: Position): bool {
  const partition = new Partition(position, extractorFor(position).newRegion());
  partition.scan();
  return !partition.isContender(0);
}
