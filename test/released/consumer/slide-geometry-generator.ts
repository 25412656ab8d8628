import {
  type Difficulty,
  generateLevel,
  type GenerateOptions,
  measureDifficulty,
} from '@proj/slide-geometry/generator';
import { campaignLevel } from '@proj/slide-geometry/campaign';
import type { Level } from '@proj/slide-geometry';
import assert from 'node:assert/strict';
import { passes, reads } from './contract.js';
import { has } from './results.js';

// The released types.
reads<Difficulty, { chain: number; clicks: number; risk: number; score: number }>();
passes<GenerateOptions, { rods: number; seed: number }>();

// The released signatures.
generateLevel satisfies (input: GenerateOptions) => Level;
measureDifficulty satisfies (level: Level) => Difficulty | undefined;

// The released behaviour.
assert.equal(generateLevel({ seed: 1, rods: 3 }).rods.length, 3);
has(measureDifficulty(campaignLevel(4)), { score: 6, clicks: 4, risk: 0.5, chain: 2 });
