import fc from 'fast-check';

/**
 * Generates as `source` does, and shrinks through `simpler`. Shrinking the numbers that a position
 * was made from would move every penguin, and lose the failure.
 */
export function shrinkingBy<T>(
  source: fc.Arbitrary<T>,
  simpler: (value: T) => T[],
): fc.Arbitrary<T> {
  return new Shrinking(source, simpler);
}

class Shrinking<T> extends fc.Arbitrary<T> {
  constructor(
    private readonly source: fc.Arbitrary<T>,
    private readonly simpler: (value: T) => T[],
  ) {
    super();
  }

  generate(random: fc.Random): fc.Value<T> {
    // With no bias: the extremes of those numbers are not the corners of the game.
    return new fc.Value(this.source.generate(random, undefined).value, 0);
  }

  canShrinkWithoutContext(value: unknown): value is T {
    return typeof value === 'object' && value !== null;
  }

  /** The context is the index of the last step that worked. Those before it are tried last. */
  shrink(value: T, context: unknown): fc.Stream<fc.Value<T>> {
    const steps = this.simpler(value).map((next, index) => new fc.Value(next, index));
    const start = typeof context === 'number' ? context : 0;
    return fc.stream([...steps.slice(start), ...steps.slice(0, start)].values());
  }
}
