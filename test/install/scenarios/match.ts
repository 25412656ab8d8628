import { playMatch } from '@proj/fish-referee';
import { randomStrategy, standardStrategy } from '@proj/fish-strategy';
import assert from 'node:assert/strict';

export default async function playAMatch(): Promise<void> {
  const match = await playMatch([
    standardStrategy({ depth: 2 }),
    ({ seed }) => randomStrategy({ seed }),
  ], { games: 10, timeLimit: 60_000 });
  assert.equal(match.games, 10);
  assert.deepEqual(match.players.map(({ forfeits }) => forfeits), [0, 0]);
  assert(match.elo && match.elo.value > 0);
}
