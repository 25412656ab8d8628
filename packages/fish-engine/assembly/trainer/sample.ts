import { FEATURE_COUNT } from '../eval/features';
import { INPUTS_PER_PENGUIN } from '../eval/penguin-inputs';
import { Ints } from '../support/slice';

/** One position of a game. Its vectors are by player, and in average tiles. */
@unmanaged @final
export class Sample {
  /** What the evaluation counts without the network. */
  secured: v128 = f32x4.splat(0);
  /** The final totals, as far as the search or the secured fish tell them. */
  expected: v128 = f32x4.splat(0);
  /** What the network should put out. */
  target: v128 = f32x4.splat(0);
  /** Otherwise the network's own view stands in for `expected`. */
  isExpected: bool = false;

  /** `inputs` are as the inspector gives them. `lambda` is how much later positions count. */
  constructor(
    private readonly inputs: Ints<i16>,
    readonly playerCount: i32,
    readonly mover: i32,
    readonly weight: f32,
    readonly lambda: f32,
  ) {}

  @inline
  get penguinCount(): i32 {
    return (this.inputs.length - this.startOf(0)) / (1 + INPUTS_PER_PENGUIN);
  }

  @inline
  playerAt(seat: i32): i32 {
    return (this.mover + seat) % this.playerCount;
  }

  @inline
  feature(seat: i32, feature: i32): i32 {
    return this.inputs[seat * FEATURE_COUNT + feature];
  }

  @inline
  seatOf(penguin: i32): i32 {
    return this.inputs[this.startOf(penguin)];
  }

  @inline
  penguinInput(penguin: i32, index: i32): i32 {
    return this.inputs[this.startOf(penguin) + 1 + index];
  }

  @inline
  private startOf(penguin: i32): i32 {
    return this.playerCount * FEATURE_COUNT + penguin * (1 + INPUTS_PER_PENGUIN);
  }
}
