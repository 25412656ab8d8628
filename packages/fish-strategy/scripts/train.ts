// Trains the engine from nothing by self-play, and rewrites src/engine/weights after each generation.
// Every step is seeded, so it comes to the same weights on any machine. Given `duel` or `crowd`, it
// trains only the models for two players, or only those for three and four.
import { writeFileSync } from 'node:fs';
import type { Weights } from '../src/engine/weights/weights.js';
import type { Fit } from './descend.js';
import { playGames, readGames } from './batches.js';
import { CROWD_GENERATIONS, DUEL_GENERATIONS } from './generations.js';
import { trainNetwork, untrainedNetwork } from './train-network.js';
import { trainPolicy, untrainedPolicy } from './train-policy.js';

/** The seeds are far from any that a person would type for a match. */
const COURSES = [
  { name: 'duel', seats: 2, firstSeed: 3_000_000_000, generations: DUEL_GENERATIONS },
  { name: 'crowd', seats: 4, firstSeed: 4_000_000_000, generations: CROWD_GENERATIONS },
];

const only = process.argv.at(2);
const courses = COURSES.filter(({ name }) => only === undefined || name === only);
if (courses.length === 0) throw new Error(`expected duel, crowd or nothing, got ${String(only)}`);

for (const { name, seats, firstSeed, generations } of courses) {
  let weights: Weights = { seats, network: untrainedNetwork(seats), policy: untrainedPolicy() };
  let played = 0;
  const files: URL[][] = [];
  for (const generation of generations) {
    const { games, nodes } = generation;
    files.unshift(
      await playGames({ firstSeed: firstSeed + played, length: games, weights, nodes }),
    );
    played += games;
    console.log(`${name}, generation ${files.length} of ${generations.length}, ${played} games`);
    const latest = files.slice(0, generation.window).flat();
    const network = trainNetwork(readGames(latest.toReversed()), weights, generation);
    const policy = trainPolicy(readGames(files[0]), weights);
    weights = {
      seats,
      network: save(`${name}-network`, network),
      policy: save(`${name}-policy`, policy),
    };
  }
}

function save(name: string, { weights, samples, loss, heldOutLoss }: Fit): number[] {
  const file = new URL(`../src/engine/weights/${name}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(weights)}\n`);
  const [fitted, heldOut] = [loss.toFixed(4), heldOutLoss.toFixed(4)];
  console.log(`  ${name}: a loss of ${fitted} on ${samples} positions, and ${heldOut} held out`);
  return weights;
}
