import { drawSvg, drawText, parseScene, type Scene } from '@proj/fish-core/pictures';
import type { Move, Position, Result, State } from '@proj/fish-core';
import assert from 'node:assert/strict';
import { readsAndPasses } from './contract.js';
import { south, state } from './positions.js';
import { has, valueOf } from './results.js';

// The released types.
readsAndPasses<Scene, { focus?: Position; move?: Move; state: State }>();

// The released signatures.
drawSvg satisfies (input: Scene) => string;
drawText satisfies (scene: Scene) => string;
parseScene satisfies (value: unknown) => Result<Scene>;

// The released behaviour.
const scene: Scene = { state, move: south, focus: [1, 1] };
assert.match(drawSvg(scene), /<svg/);
assert.match(drawText(scene), /red/);
has(valueOf(parseScene({ state, from: [0, 0], to: [2, 0] })), { state, move: south });
