import { raise } from '@proj/common/fish';
import fc from 'fast-check';

/** Draws up to `draws` values, and takes the first that is wanted, or else the last. */
export function preferring<T>(
  source: fc.Arbitrary<T>,
  isWanted: (value: T) => boolean,
  draws: number,
): fc.Arbitrary<T> {
  return new Preferring(source, isWanted, draws);
}

const MOST_REFUSALS = 5000;

/** As `filter`, which would never end if no value is wanted. This throws `reason` instead. */
export function requiring<T>(
  source: fc.Arbitrary<T>,
  isWanted: (value: T) => boolean,
  reason: string,
): fc.Arbitrary<T> {
  return new Preferring(source, isWanted, MOST_REFUSALS, reason).filter(isWanted);
}

class Preferring<T> extends fc.Arbitrary<T> {
  constructor(
    private readonly source: fc.Arbitrary<T>,
    private readonly isWanted: (value: T) => boolean,
    private readonly draws: number,
    private readonly reasonToFail?: string,
  ) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<T> {
    for (let draw = 1;; draw++) {
      const drawn = this.source.generate(random, bias);
      if (this.isWanted(drawn.value)) return drawn;
      if (draw < this.draws) continue;
      return this.reasonToFail === undefined ? drawn : raise('out-of-range', this.reasonToFail);
    }
  }

  canShrinkWithoutContext(value: unknown): value is T {
    return this.source.canShrinkWithoutContext(value);
  }

  shrink(value: T, context: unknown): fc.Stream<fc.Value<T>> {
    return this.source.shrink(value, context);
  }
}
