import {
  type Field,
  formatClock,
  type Monster,
  parseField,
  type Plan,
  type PlanOptions,
  planRoute,
  type Player,
  type ProblemCode,
  type Result,
  type RouteStop,
  type Verdict,
} from '@proj/capture';
import assert from 'node:assert/strict';
import { names, passes, reads, readsAndPasses } from './contract.js';
import { has } from './results.js';

// The released types.
reads<Plan, { bound: number; finish: number; optimal: boolean; route: RouteStop[] }>();
passes<PlanOptions, { goal?: Verdict | undefined; shouldStop?: (() => boolean) | undefined }>();
names<
  ProblemCode,
  | 'wrong-shape'
  | 'missing'
  | 'not-a-whole-number'
  | 'ambiguous'
  | 'out-of-range'
  | 'noticed-too-early'
  | 'unknown-verdict'
  | 'past-limit'
  | 'broken-syntax'
  | 'bad-header'
  | 'newer-format'
>();
readsAndPasses<
  RouteStop,
  { arrival: number; caught: number; name: string | null; number: number; verdict: Verdict }
>();

// The released signatures.
formatClock satisfies (
  minute: number,
  options?: { readonly seconds?: boolean | undefined },
) => string;
parseField satisfies (
  field: Field,
  value: unknown,
  options?: { readonly appears?: number | undefined },
) => Result<number>;
planRoute satisfies (player: Player, monsters: readonly Monster[], options?: PlanOptions) => Plan;

// The released behaviour.
const player = { latitude: 5, longitude: 6, noticed: 1340, speed: 90, id: 11_119_999 };
const monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40 };
assert.match(formatClock(1340), /^22:20/);
has(
  planRoute(player, [{ ...monster, exists: 59 }], { goal: 'definitely', shouldStop: () => false }),
  { bound: 1, optimal: true, route: [{ number: 1, name: null, verdict: 'definitely' }] },
);
