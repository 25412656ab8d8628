import { type Budget, hasOption } from '../options.js';

/** A budget as a core takes it. A budget in time starts when this is made. */
export class Limits {
  readonly nodes: number = Infinity;
  readonly milliseconds: number = Infinity;
  private readonly isOver: () => boolean;
  private thrown: { readonly error: unknown } | undefined;

  constructor(budget: Budget) {
    const { shouldStop = () => false } = budget;
    if (hasOption(budget, 'nodes')) {
      this.nodes = budget.nodes;
      this.isOver = () => shouldStop();
    } else {
      const deadline = budget.now() + budget.milliseconds;
      this.milliseconds = budget.milliseconds;
      this.isOver = () => budget.now() >= deadline || shouldStop();
    }
  }

  /** An error of the caller's own functions is no failure of the core. It waits for `rethrow`. */
  readonly mustStop = (): boolean => {
    try {
      // A program without types may return anything, which the core would read as a number.
      const answer: unknown = this.isOver();
      return Boolean(answer);
    } catch (error) {
      this.thrown = { error };
      return true;
    }
  };

  rethrow(): void {
    if (this.thrown) throw this.thrown.error;
  }
}
