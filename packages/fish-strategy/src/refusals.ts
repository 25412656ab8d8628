import { type BoardSize, FishError, MAX_TILES } from '@proj/fish-core';

export function requireBoardWithinLimit({ rows, columns }: BoardSize): void {
  if (rows * columns <= MAX_TILES) return;
  refuse('past-limit', 'board', `${rows} by ${columns} is past the limit of 10,000 tiles`);
}

export function requireWhole(name: string, value: unknown, min: number, max = Infinity): void {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return;
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
  refuse('out-of-range', name, `expected a whole number ${range}, got ${String(value)}`);
}

export function refuse(code: FishError['code'], name: string, sentence: string): never {
  throw new FishError({ code, path: [name], message: `${name}: ${sentence}` });
}

export function requireSeed(seed: number): void {
  requireWhole('seed', seed, 0, 2 ** 32 - 1);
}

export function noTileLeft(): never {
  throw new FishError({
    code: 'board-too-small',
    path: [],
    message: 'no tile is left to place on',
  });
}
