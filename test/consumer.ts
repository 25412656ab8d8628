// A user's program. scripts/check-install.ts type-checks and runs it against the packed libraries.
import { assess, type Verdict } from '@proj/capture';
import { applyMove, classicBoard, parseState, type State } from '@proj/fish-core';
import { type Participant, playGame } from '@proj/fish-referee';
import { acceptPlayer, playRemotely } from '@proj/fish-remote';
import { maximin, standardStrategy } from '@proj/fish-strategy';
import { engineStrategy } from '@proj/fish-strategy/engine';
import { solve, startPlay } from '@proj/slide-geometry';
import { campaignLevel } from '@proj/slide-geometry/campaign';
import assert from 'node:assert/strict';
import { PassThrough } from 'node:stream';

const parsed = parseState({
  players: [{ color: 'red', score: 0, places: [[0, 0]] }],
  board: [[3], [1]],
});
assert(parsed.ok);
const best = maximin(parsed.value, { depth: 5 });
assert(best.kind === 'move');
const next: State = applyMove(parsed.value, best.move);
assert.equal(next.players[0]?.score, 3);

// @ts-expect-error The types are real ones, and not `any`.
assert.throws(() => maximin(next, { depth: 'deep' }));

const [up, down] = [new PassThrough(), new PassThrough()];
void playRemotely(engineStrategy({ nodes: 1000 }), { input: down, output: up }, { name: 'engine' });
const players: Participant[] = [
  standardStrategy({ depth: 1 }),
  await acceptPlayer({ input: up, output: down }),
];
assert.deepEqual((await playGame(players, { board: classicBoard(1) })).winners, ['white']);

assert.equal(solve(startPlay(campaignLevel(5))).kind, 'solved');

const verdict: Verdict = assess({
  monster: { latitude: 5, longitude: 5, appears: 1310, exists: 40 },
  player: { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 },
}).verdict;
assert.equal(verdict, 'highly likely');
