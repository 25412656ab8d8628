// Plays one batch of games for `batches.ts`, which describes it on standard input, and prints them.
import { json } from 'node:stream/consumers';
import type { Batch } from './batches.js';
import { selfPlay } from './self-play.js';

const { firstSeed, length, weights, nodes } = await json(process.stdin) as Batch;
const games = Array.from({ length }, (_, index) => selfPlay(firstSeed + index, weights, nodes));
process.stdout.write(JSON.stringify(games));
