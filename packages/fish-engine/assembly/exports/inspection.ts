// A view of the evaluation and the policy, for training and for tests. No analysis uses it.
import { IslandSolver } from '../endgame/island-solver';
import { extractorFor } from '../eval/choose-extractor';
import { Evaluator } from '../eval/evaluate';
import { Extractor } from '../eval/extractor';
import { FEATURE_COUNT } from '../eval/features';
import { MailboxExtractor } from '../eval/mailbox-extractor';
import { SEAT_INPUTS } from '../eval/network-layout';
import { INPUTS_PER_PENGUIN } from '../eval/penguin-inputs';
import { Model } from '../model';
import { NORTH_EAST, SOUTH, SOUTH_EAST } from '../position/directions';
import { fromOf } from '../position/move';
import { MoveList } from '../position/move-list';
import { generateMoves } from '../position/movegen';
import { Position } from '../position/position';
import { FeatureWeights, Policy } from '../search/policy';
import { TimeManager } from '../search/timeman';
import { Ints } from '../support/slice';
import { exportMove, importMove } from './moves';

const NODES_FOR_ISLANDS = 50_000;

class FeatureRecorder implements FeatureWeights {
  readonly features: i32[] = [];

  get(feature: i32): i32 {
    this.features.push(feature);
    return 0;
  }
}

class Inspector {
  readonly evaluator: Evaluator;

  constructor(readonly position: Position, readonly model: Model, readonly found: Extractor) {
    const time = new TimeManager(NODES_FOR_ISLANDS, NODES_FOR_ISLANDS);
    this.evaluator = new Evaluator(
      position,
      found,
      model.network,
      new IslandSolver(position, time),
    );
  }

  seatOf(player: i32): i32 {
    const playerCount = this.position.playerCount;
    return (player - this.position.turn + playerCount) % playerCount;
  }

  exportMoves(list: MoveList): Ints<i32> {
    const moves = Ints.zeroed<i32>(list.count);
    for (let at = 0; at < list.count; at++) {
      moves[at] = exportMove(this.position.grid, list.moves[at]);
    }
    return moves;
  }

  rateMoves(): MoveList {
    const list = new MoveList();
    new Policy<Ints<i32>>(this.position, this.found, this.model.policyWeights).listMoves(list);
    return list;
  }
}

export function newInspector(position: Position, model: Model, isMailbox: bool): Inspector {
  if (isMailbox) return new Inspector(position, model, new MailboxExtractor(position));
  return new Inspector(position, model, extractorFor(position));
}

export function giveTurn(inspector: Inspector, tiles: i32): i32 {
  const position = inspector.position;
  const from = fromOf(importMove(position.grid, tiles));
  if (!position.isPlacing) position.turn = position.owners[position.penguinAt[from]];
  return position.turn;
}

export function makeMove(inspector: Inspector, tiles: i32): void {
  inspector.position.makeMove(importMove(inspector.position.grid, tiles));
}

export function unmakeMove(inspector: Inspector, tiles: i32): void {
  inspector.position.unmakeMove(importMove(inspector.position.grid, tiles));
}

export function evaluate(inspector: Inspector): i32 {
  return inspector.evaluator.evaluate();
}

export function meanFish(inspector: Inspector): f64 {
  return inspector.position.grid.meanFish;
}

export function sharedTiles(inspector: Inspector): i32 {
  return inspector.found.sharedTiles;
}

export function isDecided(inspector: Inspector): bool {
  return inspector.found.isDecided;
}

export function securedFish(inspector: Inspector, player: i32): i32 {
  return inspector.position.scores[player] + inspector.found.securedFish[player];
}

export function networkInputs(inspector: Inspector): Ints<i32> {
  const position = inspector.position, found = inspector.found, network = inspector.model.network;
  const inputs: i32[] = [];
  network.run(position, found);
  for (let seat = 0; seat < position.playerCount; seat++) {
    for (let at = 0; at < FEATURE_COUNT; at++) inputs.push(network.inputs[seat * SEAT_INPUTS + at]);
  }
  for (let penguin = 0; penguin < position.penguinCount; penguin++) {
    if (!found.isActive[penguin]) continue;
    inputs.push(inspector.seatOf(position.owners[penguin]));
    for (let at = 0; at < INPUTS_PER_PENGUIN; at++) {
      inputs.push(found.penguinInputs.on[penguin * INPUTS_PER_PENGUIN + at]);
    }
  }
  return Ints.of<i32>(inputs);
}

export function networkOutput(inspector: Inspector, player: i32): f64 {
  return inspector.model.network.outputs[inspector.seatOf(player)];
}

export function activeMoves(inspector: Inspector): Ints<i32> {
  const list = new MoveList();
  generateMoves(inspector.position, list, inspector.found.isActive);
  return inspector.exportMoves(list);
}

export function ratedMoves(inspector: Inspector): Ints<i32> {
  return inspector.exportMoves(inspector.rateMoves());
}

export function priorities(inspector: Inspector): Ints<i32> {
  const list = inspector.rateMoves();
  const priorities = Ints.zeroed<i32>(list.count);
  for (let at = 0; at < list.count; at++) priorities[at] = list.priorities[at];
  return priorities;
}

export function moveFeatures(inspector: Inspector): Ints<i32> {
  const recorder = new FeatureRecorder();
  new Policy<FeatureRecorder>(inspector.position, inspector.found, recorder).listMoves(
    new MoveList(),
  );
  return Ints.of<i32>(recorder.features);
}

export function cellOf(inspector: Inspector, tile: i32): i32 {
  return inspector.position.grid.cellOf(tile);
}

export function numbering(inspector: Inspector): Ints<i32> {
  const cells = inspector.position.grid.numbering;
  const bits = cells.fitsWord ? 64 : cells.fitsVector ? 128 : 0;
  return Ints.of<i32>([
    bits,
    cells.size,
    cells.step(NORTH_EAST),
    cells.step(SOUTH_EAST),
    cells.step(SOUTH),
  ]);
}
