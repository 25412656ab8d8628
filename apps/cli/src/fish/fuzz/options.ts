export interface GeneratorOptions {
  readonly seed: number;
  readonly tiles: number;
  readonly depth: number;
  readonly anyPenguins?: boolean;
}

export interface FuzzOptions extends GeneratorOptions {
  readonly run: string;
  readonly cases: number;
  readonly timeLimit: number;
  readonly shrinkTime: number;
  readonly jobs: number;
  readonly save?: string;
  readonly json?: boolean;
}

export interface CasesOptions extends GeneratorOptions {
  readonly count: number;
  readonly out: string;
}
