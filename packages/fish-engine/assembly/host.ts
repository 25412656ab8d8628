// What the module imports. `../index.d.ts` describes each.
import { Ints } from './support/slice';

export declare function mustStop(): bool;
export declare function reportChoice(gain: f64, outcome: i32, line: Ints<i32>): void;
export declare function reportSearch(isProven: bool, isExact: bool, depth: i32, nodes: f64): void;
