// A view of the evaluation and the policy, for training and for tests. No analysis uses it.
import { IslandSolver } from '../endgame/island-solver';
import { extractorFor } from '../eval/choose-extractor';
import { Evaluator } from '../eval/evaluate';
import { Extractor } from '../eval/extractor';
import { AREA_FEATURE_COUNT, FEATURE_COUNT, FISH_FEATURE_COUNT } from '../eval/features';
import { MailboxExtractor } from '../eval/mailbox-extractor';
import { phaseOf } from '../eval/network';
import {
  AREA_DIVISOR,
  FIRST_EXIT_INPUT,
  FIRST_ROOM_INPUT,
  SEAT_INPUTS,
} from '../eval/network-layout';
import { Model } from '../model';
import { NORTH_EAST, SOUTH, SOUTH_EAST } from '../position/directions';
import { fromOf } from '../position/move';
import { MoveList } from '../position/move-list';
import { generateMoves } from '../position/movegen';
import { Position } from '../position/position';
import { FeatureWeights, Policy } from '../search/policy';
import { TimeManager } from '../search/timeman';
import { Ints, Slice } from '../support/slice';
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

  playerAt(seat: i32): i32 {
    return (this.position.turn + seat) % this.position.playerCount;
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

export function phase(inspector: Inspector): i32 {
  return phaseOf(inspector.position, inspector.found);
}

export function securedFish(inspector: Inspector, seat: i32): i32 {
  const player = inspector.playerAt(seat);
  return inspector.position.scores[player] + inspector.found.securedFish[player];
}

export function networkInputs(inspector: Inspector): Slice<f64> {
  const position = inspector.position, found = inspector.found;
  const inputs = Slice.zeroed<f64>(position.playerCount * SEAT_INPUTS);
  for (let seat = 0; seat < position.playerCount; seat++) {
    const player = inspector.playerAt(seat), first = seat * SEAT_INPUTS;
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      inputs[first + feature] = found.feature(player, feature);
      if (feature < AREA_FEATURE_COUNT) inputs[first + feature] /= AREA_DIVISOR;
      if (feature < FISH_FEATURE_COUNT) inputs[first + feature] /= position.grid.meanFish;
    }
    for (
      let penguin = position.firstPenguin[player]; penguin < position.endPenguin[player]; penguin++
    ) {
      if (!found.isActive[penguin]) continue;
      inputs[first + FIRST_EXIT_INPUT + found.exitPatterns[penguin]] += 1;
      inputs[first + FIRST_ROOM_INPUT + found.roomPatterns[penguin]] += 1;
    }
  }
  return inputs;
}

export function networkOutputs(inspector: Inspector): Slice<f64> {
  inspector.model.network.run(inspector.position, inspector.found);
  return inspector.model.network.outputs;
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
