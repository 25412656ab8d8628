import {
  type AppearedMonster,
  assess,
  type Assessment,
  CaptureError,
  type Cell,
  type Chase,
  type ComingMonster,
  type Field,
  latestStart,
  type List,
  type ListedMonster,
  MAX_MONSTERS,
  type Monster,
  parseChase,
  parseField,
  parseMonsters,
  parsePlayer,
  type Path,
  type Player,
  type Problem,
  type ProblemCode,
  RANGES,
  type RankedMonster,
  rankMonsters,
  report,
  type Result,
  slowestSpeed,
  type Verdict,
  verdictGrid,
  VERDICTS,
} from '@proj/capture';
import assert from 'node:assert/strict';
import { names, reads, readsAndPasses } from './contract.js';
import { codeOf, has, valueOf } from './results.js';

// The released types.
reads<
  AppearedMonster,
  {
    index: number;
    monster: Monster;
    arrival: number;
    disappearance: number;
    distance: number;
    lateness: number;
    list: List;
    verdict: Verdict;
    status: 'appeared';
  }
>();
reads<
  Assessment,
  {
    arrival: number;
    disappearance: number;
    distance: number;
    lateness: number;
    list: List;
    verdict: Verdict;
  }
>();
readsAndPasses<Cell, { latitude: number; longitude: number }>();
readsAndPasses<Chase, { monster: Monster; player: Player }>();
reads<
  ComingMonster,
  {
    index: number;
    monster: Monster;
    disappearance: number;
    distance: number;
    status: 'not-appeared';
  }
>();
readsAndPasses<
  Field,
  'latitude' | 'longitude' | 'appears' | 'exists' | 'id' | 'noticed' | 'speed'
>();
reads<List, 'lucky' | 'normal'>();
reads<ListedMonster, { index: number; monster: Monster }>();
readsAndPasses<
  Monster,
  { latitude: number; longitude: number; appears: number; exists: number; name?: string }
>();
readsAndPasses<Path, readonly (string | number)[]>();
readsAndPasses<
  Player,
  { latitude: number; longitude: number; id: number; noticed: number; speed: number }
>();
readsAndPasses<Problem, { code: ProblemCode; message: string; path: Path; reason: string }>();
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
>();
reads<RankedMonster, AppearedMonster | ComingMonster>();
reads<
  Result<number>,
  { ok: true; value: number } | { ok: false; error: Problem; errors: readonly Problem[] }
>();
readsAndPasses<
  Verdict,
  'definitely' | 'highly likely' | 'likely' | 'unsure' | 'unlikely' | 'highly unlikely'
>();

// The released signatures.
assess satisfies (chase: Chase) => Assessment;
CaptureError satisfies new(input: Problem) => Error & Problem & { name: 'CaptureError' };
latestStart satisfies (chase: Chase, goal: Verdict) => number | undefined;
MAX_MONSTERS satisfies 100000;
parseChase satisfies (value: unknown) => Result<Chase>;
parseField satisfies (field: Field, value: unknown, input?: { appears?: number }) => Result<number>;
parseMonsters satisfies (value: unknown) => Result<Monster[]>;
parsePlayer satisfies (value: unknown) => Result<Player>;
RANGES satisfies Record<Field, { min: number; max: number }>;
rankMonsters satisfies (player: Player, monsters: readonly Monster[]) => RankedMonster[];
report satisfies (chase: Chase) => string;
slowestSpeed satisfies (chase: Chase, goal: Verdict) => number | undefined;
verdictGrid satisfies (chase: Chase) => Verdict[][];
VERDICTS satisfies readonly [
  'definitely',
  'highly likely',
  'likely',
  'unsure',
  'unlikely',
  'highly unlikely',
];

// The released behaviour.
const monster: Monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40, name: 'Moss' };
const player: Player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
const chase = { monster, player };

has(assess(chase), {
  list: 'normal',
  distance: 1000,
  arrival: 1351.1,
  disappearance: 1350,
  lateness: 0.0275,
  verdict: 'highly likely',
});
assert.equal(slowestSpeed(chase, 'definitely'), 100);
assert.equal(latestStart(chase, 'highly likely'), 1340);
assert.equal(verdictGrid(chase)[4][4], 'definitely');
assert.match(report(chase), /^Player 11119999 who is on the normal list,\n/);
has(rankMonsters(player, [{ ...monster, appears: 1400 }, monster]), [
  { status: 'appeared', index: 1, monster, verdict: 'highly likely' },
  { status: 'not-appeared', index: 0, distance: 1000, disappearance: 1440 },
]);

has(valueOf(parseChase(chase)), chase);
has(valueOf(parsePlayer(player)), player);
has(valueOf(parseMonsters([monster])), [monster]);
assert.equal(valueOf(parseField('appears', '21:50')), 1310);
assert.equal(codeOf(parseField('noticed', 1300, { appears: 1310 })), 'noticed-too-early');
assert.equal(codeOf(parseField('speed', 1.5)), 'not-a-whole-number');
assert.equal(codeOf(parseChase(7)), 'wrong-shape');
has(parsePlayer({ ...player, speed: 1 }), {
  ok: false,
  error: { code: 'out-of-range', path: ['speed'] },
  errors: [{ code: 'out-of-range' }],
});

assert.throws(() => assess({ monster, player: { ...player, speed: 1 } }), CaptureError);
const problem: Problem = { code: 'missing', path: ['id'], reason: 'why', message: 'id: why' };
has(new CaptureError(problem), { name: 'CaptureError', ...problem });

assert.equal(MAX_MONSTERS, 100_000);
has(RANGES.speed, { min: 10, max: 200 });
assert.equal(VERDICTS.join(), 'definitely,highly likely,likely,unsure,unlikely,highly unlikely');
