// The node counts and choices of both searches on fixed positions, like the signature of a chess
// engine's bench. A refactoring must leave them the same. After a deliberate change to a search,
// run this file with `--update` and commit the new signature with the change.
import { boardSize } from '@proj/fish-core';
import { expect, test } from 'vitest';
import { BENCH_GAMES, partWay, withTilesInReach } from '../test/bench-positions.js';
import { analyse, analysePlacement, engineStrategy } from './engine.js';
import { searchRoot } from './maximin/root.js';
import { StopPoller } from './maximin/stop-poller.js';

class NodeCounter extends StopPoller {
  nodes = 0;

  override countNodes(nodes: number): void {
    this.nodes += nodes;
    super.countNodes(nodes);
  }
}

function maximinRow(state, depth) {
  const counter = new NodeCounter(undefined);
  const { move, gain } = searchRoot(state, boardSize(state.board), depth, counter);
  return { nodes: counter.nodes, text: `depth ${depth}, ${JSON.stringify(move)} gains ${gain}` };
}

function analysisRow({ nodes, depth, proven, exact, best }) {
  const lines = best.map(({ score, outcome = 'open', line }) =>
    `${score} ${outcome} ${JSON.stringify(line)}`
  );
  const status = exact ? 'exact' : proven ? 'proven' : 'estimated';
  return { nodes, text: `depth ${depth}, ${status}, ${lines.join('; ')}` };
}

function signature(rowsOf): string {
  const games = BENCH_GAMES.map((game) => ({ name: game.name, rows: rowsOf(game) }));
  const total = games.flatMap(({ rows }) => rows).reduce((sum, { nodes }) => sum + nodes, 0);
  const lines = games.flatMap((
    { name, rows },
  ) => [name, ...rows.map(({ nodes, text }) => `  ${nodes} nodes, ${text}`)]);
  return [`Nodes searched: ${total}`, '', ...lines, ''].join('\n');
}

test('maximin has its signature', async () => {
  const rowsOf = ({ moving }) => {
    const depth = 7 - moving[0].players.length;
    return [
      maximinRow(moving[0], 2),
      maximinRow(moving[0], depth),
      maximinRow(partWay(moving, 0.3), depth),
      maximinRow(partWay(moving, 0.6), depth + 1),
      maximinRow(withTilesInReach(partWay(moving, 0.3), 9), 12),
    ];
  };
  await expect(signature(rowsOf)).toMatchFileSnapshot('../fixtures/maximin-signature.txt');
});

test('the engine has its signature', async () => {
  const rowsOf = ({ placing, moving }) =>
    [
      analysePlacement(placing[1], { nodes: 2000 }),
      analysePlacement(placing.at(-1), { nodes: 4000, lines: 2 }),
      analyse(moving[0], { nodes: 8000 }),
      analyse(partWay(moving, 0.4), { nodes: 8000, lines: 3 }),
      analyse(partWay(moving, 0.65), { nodes: 10_000 }),
      analyse(partWay(moving, 0.85), { nodes: 10_000, lines: 2 }),
      analyse({ ...moving[0], players: moving[0].players.slice(0, 1) }, { nodes: 2000 }),
    ].map(analysisRow);
  await expect(signature(rowsOf)).toMatchFileSnapshot('../fixtures/engine-signature.txt');
});

test('the weak strengths make the same choices', async () => {
  const lines = BENCH_GAMES.flatMap(({ name, placing, moving }) =>
    ['beginner', 'casual'].map((strength) => {
      const { place, move } = engineStrategy({ strength, seed: 7 });
      const moves = [0, 0.5, 0.95].map((part) => move(partWay(moving, part)));
      return `${name}, ${strength}: ${JSON.stringify([place(placing[2]), ...moves])}\n`;
    })
  );
  await expect(lines.join('')).toMatchFileSnapshot('../fixtures/strength-signature.txt');
});
