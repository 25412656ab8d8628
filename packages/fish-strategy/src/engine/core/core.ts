import { raise } from '@proj/common/fish';
import { BINARY, type Exports, type Handle, type Imports, type List } from '@proj/fish-engine';
import type { Weights } from '../weights/weights.js';

// Every host has these, but the language's own declarations leave them out.
declare function atob(text: string): string;
declare const WebAssembly: {
  Module: new(bytes: Uint8Array) => object;
  Instance: new(module: object, imports: { host: Imports }) => { exports: Exports };
};

/** A core that has grown past this is let go, as the memory of a module never shrinks. */
const MOST_IDLE_BYTES = 2 ** 25;

const LIST_HEADER_BYTES = 16;

let compiled: object | undefined;
let idle: Core | undefined;

/** One instance of the engine's WebAssembly module. */
export class Core {
  readonly exports: Exports;
  /** Takes the module's calls during an analysis. */
  listener: Imports | undefined;
  private readonly models = new Map<Weights, Handle<'model'>>();

  constructor() {
    compiled ??= new WebAssembly.Module(decode(BINARY));
    const host: Imports = {
      mustStop: () => this.listener?.mustStop() ?? false,
      reportChoice: (...choice) => this.listener?.reportChoice(...choice),
      reportSearch: (...search) => this.listener?.reportSearch(...search),
    };
    this.exports = new WebAssembly.Instance(compiled, { host }).exports;
    this.exports.keep();
  }

  /** A model is made once and kept, with all that came before it. So ask for it first. */
  model(weights: Weights): Handle<'model'> {
    let model = this.models.get(weights);
    if (model === undefined) {
      const { seats, network, policy } = weights;
      model = this.exports.newModel(seats, this.list(network), this.list(policy));
      this.exports.keep();
      this.models.set(weights, model);
    }
    return model;
  }

  list(numbers: ArrayLike<number>): List {
    const list = this.exports.newList(numbers.length);
    this.view(list).set(numbers);
    return list;
  }

  /** The list's own elements, until the module is next called. */
  view(list: List): Int32Array {
    return new Int32Array(...locate(this.exports.memory.buffer, list));
  }
}

/** What a typed array needs to show the elements of a list in a module's memory. */
export function locate(
  buffer: ArrayBuffer,
  list: number,
): [buffer: ArrayBuffer, start: number, length: number] {
  return [buffer, list + LIST_HEADER_BYTES, new Int32Array(buffer, list, 1)[0]];
}

/**
 * Lends `work` a core that nothing else is using, even if a `shouldStop` calls the engine. If it
 * fails, that is a `FishError`, and the core is never used again.
 */
export function withCore<T>(work: (core: Core) => T): T {
  try {
    const core = idle ?? new Core();
    idle = undefined;
    const result = work(core);
    core.listener = undefined;
    core.exports.release();
    if (core.exports.memory.buffer.byteLength <= MOST_IDLE_BYTES) idle = core;
    return result;
  } catch (error) {
    raise('engine-failed', `the engine's WebAssembly module failed: ${String(error)}`);
  }
}

function decode(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
