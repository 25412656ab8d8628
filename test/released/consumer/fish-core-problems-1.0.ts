import {
  attempt,
  escapeControls,
  formatPath,
  problem,
  raise,
  requireWhole,
  unwrap,
} from '@proj/fish-core/problems';
import { type Path, type Problem, type ProblemCode, type Result } from '@proj/fish-core';
import assert from 'node:assert/strict';
import { codeOf, has } from './results.js';

// The released signatures.
attempt satisfies <T>(read: () => T) => Result<T>;
escapeControls satisfies (text: string) => string;
formatPath satisfies (path: Path) => string;
problem satisfies (code: ProblemCode, reason: string, path?: Path) => Problem;
raise satisfies (code: ProblemCode, reason: string, path?: Path) => never;
requireWhole satisfies (name: string, value: unknown, min: number, max?: number) => void;
unwrap satisfies <T>(result: Result<T>, path?: Path) => T;

// The released behaviour.
has(problem('hole', 'it has melted', ['to']), { code: 'hole', path: ['to'] });
assert.equal(codeOf(attempt(() => raise('stopped', 'enough'))), 'stopped');
assert.equal(
  codeOf(attempt(() => {
    requireWhole('count', 3, 1, 2);
  })),
  'out-of-range',
);
assert.equal(unwrap(attempt(() => 1)), 1);
assert.equal(formatPath(['players', 0, 'score']), 'players[0].score');
assert(!escapeControls('a\u001bb').includes('\u001b'));
