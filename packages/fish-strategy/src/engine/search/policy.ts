import type { EvalInfo } from '../eval/eval-info.js';
import type { MoveList } from '../position/move-list.js';
import type { PackedMove } from '../position/move.js';
import type { EnginePosition } from '../position/position.js';
import CROWD_POLICY from '../weights/crowd-policy.json';
import DUEL_POLICY from '../weights/duel-policy.json';
import { FEATURES_PER_MOVE, MoveFeatures } from './move-features.js';

const DUEL_WEIGHTS = Int16Array.from(DUEL_POLICY);
const CROWD_WEIGHTS = Int16Array.from(CROWD_POLICY);

/** Predicts how likely each move is to be the best, from a learned weight for each feature. */
export class Policy extends MoveFeatures {
  private readonly weights: Int16Array;
  private list: MoveList | undefined;

  constructor(position: EnginePosition, info: EvalInfo) {
    super(position, info);
    this.weights = position.playerCount <= 2 ? DUEL_WEIGHTS : CROWD_WEIGHTS;
  }

  /**
   * Adds the placements, or the moves of the active penguins, of the position last evaluated. A
   * priority is the logarithm of the move's odds, with `WEIGHT_SCALE` to one.
   */
  listMoves(list: MoveList): void {
    this.list = list;
    this.visitMoves();
  }

  protected visit(move: PackedMove): void {
    const { weights, features } = this;
    let priority = 0;
    for (let at = 0; at < FEATURES_PER_MOVE; at++) priority += weights[features[at]];
    this.list?.add(move, priority);
  }
}
