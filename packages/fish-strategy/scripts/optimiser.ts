import { BINARY, type Optimiser as Handle, type TrainerExports } from '@proj/fish-engine/trainer';
import { locate } from '../src/engine/core/core.js';

// Node has it, but its declarations leave it out.
declare const WebAssembly: {
  Module: new(bytes: Uint8Array) => object;
  Instance: new(module: object) => { exports: TrainerExports };
};

const compiled = new WebAssembly.Module(Buffer.from(BINARY, 'base64'));

export function newTrainerModule(): TrainerExports {
  return new WebAssembly.Instance(compiled).exports;
}

/** Weights that are being fitted, in a trainer module of their own. */
export class Optimiser {
  readonly module = newTrainerModule();
  readonly handle: Handle;

  /** `start` is in the engine's whole numbers, of which `scale` make one. */
  constructor(start: readonly number[], private readonly scale: number, decay: number) {
    this.handle = this.module.newOptimiser(start.length, decay);
    this.weights().set(start.map((weight) => weight / scale));
  }

  /** Valid until the module's memory grows. */
  weights(): Float32Array {
    return new Float32Array(...locate(this.module.memory.buffer, this.module.weights(this.handle)));
  }

  /** The caller adds to this, and `step` uses it up. */
  gradient(): Float32Array {
    return new Float32Array(
      ...locate(this.module.memory.buffer, this.module.gradient(this.handle)),
    );
  }

  step(rate: number): void {
    this.module.step(this.handle, rate);
  }

  /** The weights as the engine takes them. Adding zero turns -0 into 0. */
  quantised(): number[] {
    return Array.from(this.weights(), (weight) => Math.round(weight * this.scale) + 0);
  }
}
