/** A square matrix of numbers, which starts as zeros. */
export class Matrix {
  private readonly cells: Float64Array;

  constructor(readonly size: number) {
    this.cells = new Float64Array(size * size);
  }

  at(row: number, column: number): number {
    return this.cells[row * this.size + column] ?? 0;
  }

  set(row: number, column: number, value: number): void {
    this.cells[row * this.size + column] = value;
  }

  add(row: number, column: number, amount: number): void {
    this.set(row, column, this.at(row, column) + amount);
  }

  times(vector: readonly number[]): number[] {
    return vector.map((_, row) =>
      vector.reduce((sum, value, column) => sum + this.at(row, column) * value, 0)
    );
  }

  /** Gauss-Jordan elimination in place. A positive definite matrix needs no exchange of rows. */
  invert(): void {
    const { size } = this;
    for (let pivot = 0; pivot < size; pivot++) {
      const divisor = this.at(pivot, pivot);
      this.set(pivot, pivot, 1);
      for (let column = 0; column < size; column++) {
        this.set(pivot, column, this.at(pivot, column) / divisor);
      }
      for (let row = 0; row < size; row++) {
        if (row === pivot) continue;
        const factor = this.at(row, pivot);
        this.set(row, pivot, 0);
        for (let column = 0; column < size; column++) {
          this.add(row, column, -factor * this.at(pivot, column));
        }
      }
    }
  }
}
