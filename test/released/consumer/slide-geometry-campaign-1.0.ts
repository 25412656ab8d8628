import { circuitLevel, CIRCUITS_LENGTH } from '@proj/slide-geometry/campaign';
import { type AnyLevel } from '@proj/slide-geometry';
import assert from 'node:assert/strict';

// The released signatures.
circuitLevel satisfies (number: number) => AnyLevel;
CIRCUITS_LENGTH satisfies number;

// The released behaviour.
assert(CIRCUITS_LENGTH >= 30);
assert.equal(circuitLevel(30).format, 2);
