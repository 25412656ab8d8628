/** Linear regression by the normal equations, so that samples need not be kept. */
export class LeastSquares {
  /** Each row ends with its right-hand side. */
  private readonly rows: Float64Array[];

  constructor(private readonly size: number) {
    this.rows = Array.from({ length: size }, () => new Float64Array(size + 1));
  }

  /** Asks that the unknowns, times these amounts, add up to the target. */
  add(
    terms: readonly (readonly [unknown: number, amount: number])[],
    target: number,
    weight: number,
  ): void {
    for (const [unknown, amount] of terms) {
      const row = this.rows[unknown];
      for (const term of terms) row[term[0]] += weight * amount * term[1];
      row[this.size] += weight * amount * target;
    }
  }

  /** Gauss-Jordan elimination. A positive definite matrix needs no pivoting. */
  solve(): number[] {
    const rows = this.rows.map((row) => row.slice());
    rows.forEach((pivot, index) => {
      for (const row of rows) {
        if (row === pivot) continue;
        const factor = row[index] / pivot[index];
        for (let at = index; at <= this.size; at++) row[at] -= factor * pivot[at];
      }
    });
    return rows.map((row, index) => row[this.size] / row[index]);
  }
}
