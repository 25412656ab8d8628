// Rewrites one of the files in src/engine/weights. The arguments are its name, such as
// `duel-network`, and the files of games that `self-play.ts` printed.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Game } from './game.js';
import { packWeights } from './shape.js';
import { trainNetwork } from './train-network.js';
import { trainPolicy } from './train-policy.js';

const [name = '', ...files] = process.argv.slice(2);
if (!/^(duel|crowd)-(network|policy)$/.test(name)) {
  throw new Error('expected duel-network, duel-policy, crowd-network or crowd-policy, and files');
}
const isDuel = name.startsWith('duel');
const games = files.flatMap((file) => readFileSync(file, 'utf8').split('\n').slice(0, -1))
  .map((line) => JSON.parse(line) as Game)
  .filter(({ start }) => (start.players.length === 2) === isDuel);
const weights = name.endsWith('policy') ? trainPolicy(games) : trainNetwork(games, isDuel ? 2 : 4);
const file = new URL(`../src/engine/weights/${name}.json`, import.meta.url);
writeFileSync(file, `${JSON.stringify(packWeights(weights))}\n`);
