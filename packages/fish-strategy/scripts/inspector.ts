import type { Move, Position, State } from '@proj/fish-core';
import type { Inspector as Handle, List, TileMove } from '@proj/fish-engine';
import { MOVES, PLACEMENTS, tileOf } from '../src/engine/core/codec.js';
import { type Core, withCore } from '../src/engine/core/core.js';
import { loadPosition } from '../src/engine/core/position.js';
import { isPlacement } from '../src/engine/review-turns.js';
import { type Weights, weightsFor } from '../src/engine/weights/weights.js';

export interface InspectionOptions {
  /** How many penguins each player places. */
  readonly quota?: number;
  readonly weights?: Weights;
  /** Use no bitboards, even on a board that fits them. */
  readonly isMailbox?: boolean;
}

/** What the evaluation makes of a position. Its lists are by player. */
export interface Evaluation {
  /** For the first player, in the engine's units. */
  readonly margin: number;
  readonly sharedTiles: number;
  readonly isDecided: boolean;
  /** What it counts without the network, in fish. */
  readonly secured: readonly number[];
}

/** Lends `look` the engine's view of the state. */
export function inspect<T>(
  state: State,
  options: InspectionOptions,
  look: (inspector: Inspector) => T,
): T {
  return withCore((core) => look(new Inspector(core, state, options)));
}

/** A position in the engine's module, in which moves can be made. */
export class Inspector {
  readonly meanFish: number;
  private readonly handle: Handle;
  private readonly columns: number;

  constructor(
    private readonly core: Core,
    private readonly state: State,
    { quota = 0, weights = weightsFor(state.players.length), isMailbox = false }: InspectionOptions,
  ) {
    const model = core.model(weights);
    const { position, columns } = loadPosition(core, state, quota);
    this.handle = core.exports.newInspector(position, model, isMailbox);
    this.columns = columns;
    this.meanFish = core.exports.meanFish(this.handle);
  }

  /** `bits` is the width of the board's bitboards, or 0. `steps` are clockwise from north. */
  numbering(): { bits: number; size: number; steps: number[] } {
    const [bits, size, northEast, southEast, south] = this.read(
      this.core.exports.numbering(this.handle),
    );
    return { bits, size, steps: [-south, northEast, southEast, south, -northEast, -southEast] };
  }

  cellOf(position: Position): number {
    return this.core.exports.cellOf(this.handle, tileOf(position, this.columns));
  }

  pack(choice: Move | Position): TileMove {
    return isPlacement(choice)
      ? PLACEMENTS.pack(choice, this.columns)
      : MOVES.pack(choice, this.columns);
  }

  /** Gives the turn to the player whose move this is, and returns that player. */
  giveTurn(move: TileMove): number {
    return this.core.exports.giveTurn(this.handle, move);
  }

  makeMove(move: TileMove): void {
    this.core.exports.makeMove(this.handle, move);
  }

  unmakeMove(move: TileMove): void {
    this.core.exports.unmakeMove(this.handle, move);
  }

  /** The methods after this one tell of the position last evaluated. */
  evaluate(): Evaluation {
    const { core: { exports }, handle } = this;
    return {
      margin: exports.evaluate(handle),
      sharedTiles: exports.sharedTiles(handle),
      isDecided: exports.isDecided(handle) === 1,
      secured: this.state.players.map((_, player) => exports.securedFish(handle, player)),
    };
  }

  /** The outputs are by player, and in fish. */
  network(): { inputs: Int32Array; outputs: number[] } {
    const { core: { exports }, handle } = this;
    return {
      inputs: this.read(exports.networkInputs(handle)),
      outputs: this.state.players.map((_, player) => exports.networkOutput(handle, player)),
    };
  }

  /** The placements, or the moves of the active penguins, by the move generator. */
  activeMoves(): Int32Array {
    return this.read(this.core.exports.activeMoves(this.handle));
  }

  /** The same by the policy. Each move has `FEATURES_PER_MOVE` features. */
  policy(): Record<'moves' | 'priorities' | 'features', Int32Array> {
    const { core: { exports }, handle } = this;
    return {
      moves: this.read(exports.ratedMoves(handle)),
      priorities: this.read(exports.priorities(handle)),
      features: this.read(exports.moveFeatures(handle)),
    };
  }

  private read(list: List): Int32Array {
    return this.core.view(list).slice();
  }
}
