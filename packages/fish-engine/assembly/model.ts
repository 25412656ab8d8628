import { Network } from './eval/network';
import { Ints } from './support/slice';

/** What the engine has learned, for games of up to some number of players. */
export class Model {
  constructor(readonly network: Network, readonly policyWeights: Ints<i32>) {}
}
