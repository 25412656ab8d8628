import { gameTree } from '@proj/fish-core';

/** Maximin straight from its definition, over the game tree. */
export function plainMaximin(state, depth) {
  const [mover] = state.players;
  const scoreIn = ({ players }) => players.find(({ color }) => color === mover.color).score;

  const value = (tree, turns) => {
    if (turns === 0) return scoreIn(tree.state);
    const isMover = tree.state.players[0].color === mover.color;
    const values = tree.mapSuccessors((next) => value(next, isMover ? turns - 1 : turns));
    if (values.length === 0) return scoreIn(tree.state);
    return isMover ? Math.max(...values) : Math.min(...values);
  };

  const options = gameTree(state)
    .mapSuccessors((next, move) => move && { move, gain: value(next, depth - 1) - mover.score })
    .filter(Boolean);
  const best = Math.max(...options.map(({ gain }) => gain));
  const first = options.find(({ gain }) => gain === best);
  return first ? { kind: 'move', ...first } : { kind: 'stuck' };
}
