import { classicBoard } from '@proj/fish-core';
import { type Participant, playGame } from '@proj/fish-referee';
import { acceptPlayer, playRemotely } from '@proj/fish-remote';
import { standardStrategy } from '@proj/fish-strategy';
import { engineStrategy } from '@proj/fish-strategy/engine';
import assert from 'node:assert/strict';
import { PassThrough } from 'node:stream';

export default async function playARemoteEngine(): Promise<void> {
  const [up, down] = [new PassThrough(), new PassThrough()];
  void playRemotely(
    engineStrategy({ nodes: 1000 }),
    { input: down, output: up },
    { name: 'engine' },
  );
  const players: Participant[] = [
    standardStrategy({ depth: 1 }),
    await acceptPlayer({ input: up, output: down }),
  ];
  assert.deepEqual((await playGame(players, { board: classicBoard(1) })).winners, ['white']);
}
