import {
  type Difficulty,
  endlessLevel,
  type FormatOption,
  GENERATED_RODS,
  generateLevel,
  type GenerateOptions,
  measureDifficulty,
  measureTemptation,
  type Temptation,
} from '@proj/slide-geometry/generator';
import { type AnyLevel, type Level } from '@proj/slide-geometry';
import assert from 'node:assert/strict';
import { passes, reads } from './contract.js';
import { has } from './results.js';

// The released types.
passes<FormatOption, { format?: AnyLevel['format'] | undefined }>();
reads<Temptation, { cleared: number; clicks: number; share: number }>();

// The released signatures.
endlessLevel satisfies (number: number) => Level;
endlessLevel satisfies (number: number, options: FormatOption) => AnyLevel;
GENERATED_RODS satisfies Readonly<Record<'min' | 'max', number>>;
generateLevel satisfies (options: GenerateOptions & { readonly format?: 1 | undefined }) => Level;
generateLevel satisfies (options: GenerateOptions & FormatOption) => AnyLevel;
measureDifficulty satisfies (level: AnyLevel) => Difficulty | undefined;
measureTemptation satisfies (
  level: AnyLevel,
  input?: { readonly plays?: number | undefined },
) => Temptation | undefined;

// The released behaviour.
const level = generateLevel({ seed: 1, rods: 6, format: 2 });
has([level.format, endlessLevel(51).format, endlessLevel(51, { format: 2 }).format], [2, 1, 2]);
assert(GENERATED_RODS.min <= 6 && GENERATED_RODS.max >= 40);
assert.equal(measureTemptation(level, { plays: 2 })?.clicks, measureDifficulty(level)?.clicks);
