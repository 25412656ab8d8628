import {
  advance,
  type Arc,
  type Bulge,
  type Button,
  click,
  type Contact,
  type Disconnector,
  findWarnings,
  formatLevel,
  type Hint,
  hint,
  isAtRest,
  type Level,
  type Line,
  type NoSolution,
  type Outcome,
  outcomeOf,
  parseLevel,
  parseScript,
  type Path,
  type Play,
  type PlayEvent,
  playScript,
  type Point,
  type Problem,
  type ProblemCode,
  RADIUS,
  type Result,
  type Rod,
  ROD_WIDTH,
  type RodShape,
  type Script,
  settle,
  type Shapes,
  shapesOf,
  SlideError,
  type Solution,
  solve,
  type SolveOptions,
  SPEED,
  startPlay,
  type Status,
  type Step,
  type Stroke,
  type Warning,
  type Wire,
  type WireShape,
} from '@proj/slide-geometry';
import { campaignLevel } from '@proj/slide-geometry/campaign';
import assert from 'node:assert/strict';
import { names, passes, reads, readsAndPasses } from './contract.js';
import { codeOf, has, valueOf } from './results.js';

// The released types.
readsAndPasses<Arc, { at: Point; bulge: Bulge }>();
readsAndPasses<Bulge, 'up' | 'down' | 'left' | 'right'>();
readsAndPasses<Button, { at: Point; id: string }>();
readsAndPasses<Contact, { point: Point; rods: readonly [string, string]; time: number }>();
readsAndPasses<Disconnector, { at: Point; id: string; line: Line }>();
reads<Hint, { kind: 'click'; id: string } | { kind: 'cleared' } | NoSolution>();
readsAndPasses<
  Level,
  {
    buttons: readonly Button[];
    disconnectors: readonly Disconnector[];
    format: 1;
    name?: string;
    rods: readonly Rod[];
    wires: readonly Wire[];
  }
>();
readsAndPasses<Line, 'horizontal' | 'vertical'>();
reads<NoSolution, { kind: 'locked'; rods: readonly string[] } | { kind: 'stopped' }>();
reads<
  Outcome,
  {
    outcome: 'cleared' | 'collision' | 'unfinished';
    pairs: readonly (readonly [string, string])[];
    time: number;
  }
>();
readsAndPasses<Path, readonly (string | number)[]>();
readsAndPasses<
  Play,
  {
    contacts: readonly Contact[];
    level: Level;
    lines: readonly Line[];
    releasedAt: readonly (number | null)[];
    status: Status;
    time: number;
  }
>();
reads<
  PlayEvent,
  & { time: number }
  & (
    | { kind: 'released'; button: string; rod: string }
    | { kind: 'cut-off'; button: string; rod: string; disconnector: string }
    | { kind: 'turned'; disconnector: string; line: Line }
    | { kind: 'rod-gone'; rod: string }
    | { kind: 'collision'; contacts: readonly Contact[] }
    | { kind: 'cleared' }
  )
>();
readsAndPasses<Point, readonly [x: number, y: number]>();
readsAndPasses<Problem, { code: ProblemCode; message: string; path: Path }>();
names<
  ProblemCode,
  | 'wrong-shape'
  | 'out-of-range'
  | 'past-limit'
  | 'newer-format'
  | 'no-rod'
  | 'repeated-id'
  | 'unknown-id'
  | 'diagonal'
  | 'no-length'
  | 'arc-off-rod'
  | 'arcs-overlap'
  | 'arc-along-rod'
  | 'rods-touch'
  | 'parts-overlap'
  | 'disconnector-on-corner'
  | 'no-wire'
  | 'not-at-rest'
>();
reads<Result<number>, { ok: true; value: number } | { ok: false; error: Problem }>();
readsAndPasses<Rod, { arcs: readonly Arc[]; id: string; stop: Point; tip: Point }>();
readsAndPasses<
  RodShape,
  { bar: readonly [Point, Point]; id: string; isSliding: boolean; strokes: readonly Stroke[] }
>();
readsAndPasses<Script, readonly { at: number; click: string }[]>();
reads<
  Shapes,
  {
    buttons: readonly Button[];
    contacts: readonly Contact[];
    disconnectors: readonly (Disconnector & { isLive: boolean })[];
    rods: readonly RodShape[];
    wires: readonly WireShape[];
  }
>();
reads<Solution, { kind: 'solved'; clicks: readonly string[]; fewest: boolean } | NoSolution>();
passes<SolveOptions, { shouldStop?: () => boolean }>();
readsAndPasses<Status, 'playing' | 'collision' | 'cleared'>();
reads<Step, { events: readonly PlayEvent[]; play: Play }>();
readsAndPasses<
  Stroke,
  { kind: 'segment'; from: Point; to: Point } | {
    kind: 'arc';
    from: Point;
    to: Point;
    centre: Point;
    isClockwise: boolean;
  }
>();
names<Warning['code'], 'wire-through-button' | 'wire-along-rod' | 'wire-along-wire'>();
reads<Warning, { code: Warning['code']; message: string; path: Path }>();
readsAndPasses<Wire, { button: string; rod: string; via: readonly Point[] }>();
reads<
  WireShape,
  { button: string; conducts: boolean; isLive: boolean; points: readonly Point[]; rod: string }
>();

// The released signatures.
advance satisfies (play: Play, until: number) => Step;
click satisfies (play: Play, id: string, at?: number) => Step;
findWarnings satisfies (level: Level) => Warning[];
formatLevel satisfies (input: Level) => string;
hint satisfies (play: Play, options?: SolveOptions) => Hint;
isAtRest satisfies (play: Play) => boolean;
outcomeOf satisfies (play: Play) => Outcome;
parseLevel satisfies (value: unknown) => Result<Level>;
parseScript satisfies (value: unknown, level: Level) => Result<Script>;
playScript satisfies (level: Level, script: Script, until?: number) => Step;
RADIUS satisfies 1;
ROD_WIDTH satisfies 0.25;
settle satisfies (play: Play) => Step;
shapesOf satisfies (play: Play) => Shapes;
SlideError satisfies new(input: Problem) => Error & Problem & { name: 'SlideError' };
solve satisfies (play: Play, input?: SolveOptions) => Solution;
SPEED satisfies 12;
startPlay satisfies (level: Level) => Play;

// The released behaviour.
const level = campaignLevel(1);
has(valueOf(parseLevel(JSON.parse(formatLevel(level)))), level);
has(findWarnings(level), []);
assert.equal(codeOf(parseLevel({ ...level, format: 999 })), 'newer-format');
assert.equal(codeOf(parseScript([{ at: 0, click: 'Z' }], level)), 'unknown-id');

const start = startPlay(level);
has(start, {
  level,
  time: 0,
  status: 'playing',
  lines: [],
  releasedAt: [null, null],
  contacts: [],
});
has(solve(start, { shouldStop: () => false }), {
  kind: 'solved',
  clicks: ['B', 'A'],
  fewest: true,
});
has(hint(start, { shouldStop: () => false }), { kind: 'click', id: 'B' });

const { play, events } = click(start, 'A', 1);
has(events, [{ kind: 'released', time: 1, button: 'A', rod: 'r1' }]);
assert.equal(isAtRest(advance(play, 1.01).play), false);
has(outcomeOf(settle(play).play), { outcome: 'collision', time: 1.0625, pairs: [['r1', 'r2']] });

const script = valueOf(parseScript([{ at: 0, click: 'B' }, { at: 5, click: 'A' }], level));
assert.equal(playScript(level, script).play.status, 'cleared');
assert.equal(playScript(level, script, 4).play.status, 'playing');
has(shapesOf(start), {
  rods: [{ id: 'r1', isSliding: false }, { id: 'r2' }],
  wires: [{ button: 'A', rod: 'r1', conducts: true, isLive: true }, { button: 'B' }],
  buttons: level.buttons,
  disconnectors: [],
  contacts: [],
});

assert.throws(() => click(start, 'Z'), SlideError);
const problem: Problem = { code: 'no-rod', path: ['rods'], message: 'why' };
has(new SlideError(problem), { name: 'SlideError', ...problem });

has([RADIUS, ROD_WIDTH, SPEED], [1, 0.25, 12]);
