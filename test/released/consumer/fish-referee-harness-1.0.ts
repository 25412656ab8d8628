import { playXref, type XrefOptions, type XrefOutcome } from '@proj/fish-referee/harness';
import { type Strategy } from '@proj/fish-core';
import { type XrefInput } from '@proj/fish-core/harness';
import { passes } from './contract.js';

// The released types.
passes<XrefOptions, { reuseBoards?: boolean }>();

// The released signatures.
playXref satisfies (
  input: XrefInput,
  strategyAt: (depth: number) => Strategy,
  options?: XrefOptions,
) => Promise<XrefOutcome>;
