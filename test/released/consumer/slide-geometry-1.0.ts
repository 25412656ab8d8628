import {
  type AnyLevel,
  type Button,
  checkLevel,
  type Contact,
  type Difficulty,
  type Disconnector,
  escapeControls,
  findUnknownKeys,
  findWarnings,
  formatLevel,
  type Inspection,
  inspectLevel,
  type Junction,
  type Level,
  type LevelCheck,
  type LevelProblem,
  type Line,
  parseScript,
  type Path,
  type Play,
  type PlayEvent,
  playScript,
  type Point,
  type Problem,
  type Relay,
  type Result,
  type Rod,
  type RodShape,
  type Script,
  type Shapes,
  type Side,
  type Solution,
  type SolveOptions,
  startPlay,
  type Status,
  type Step,
  type UnknownKey,
  type Warning,
  type Wire,
  type WireShape,
} from '@proj/slide-geometry';
import { circuitLevel } from '@proj/slide-geometry/campaign';
import assert from 'node:assert/strict';
import { hears, passes, reads, readsAndPasses } from './contract.js';
import { has } from './results.js';

// The released types.
readsAndPasses<
  AnyLevel,
  {
    buttons: readonly Button[];
    disconnectors: readonly Disconnector[];
    format: 1 | 2;
    junctions?: readonly Junction[];
    name?: string;
    relays?: readonly Relay[];
    rods: readonly Rod[];
    wires: readonly Wire[];
  }
>();
reads<Difficulty, { chain: number; clicks: number; risk: number; score: number }>();
readsAndPasses<
  Inspection,
  { draft: AnyLevel; hasMore: boolean; problems: readonly LevelProblem[] }
>();
readsAndPasses<Junction, { arms: readonly Side[]; at: Point; id: string }>();
readsAndPasses<Level, AnyLevel & { format: 1 }>();
reads<
  LevelCheck,
  {
    kind: 'checked';
    solution: Exclude<Solution, { kind: 'stopped' }>;
    difficulty: Difficulty | undefined;
    warnings: readonly Warning[];
  } | { kind: 'stopped' }
>();
readsAndPasses<LevelProblem, Problem & { at?: Point; reason: string }>();
readsAndPasses<
  Play,
  {
    contacts: readonly Contact[];
    level: Level;
    lines: readonly Line[];
    releasedAt: readonly (number | null)[];
    status: Status;
    time: number;
    turns?: readonly number[];
  }
>();
hears<
  PlayEvent,
  & { time: number }
  & (
    | { kind: 'released'; button: string; rod: string }
    | { kind: 'cut-off'; button: string; rod: string; disconnector: string }
    | { kind: 'turned'; disconnector: string; line: Line; arms?: readonly Side[] }
    | { kind: 'rod-gone'; rod: string }
    | { kind: 'collision'; contacts: readonly Contact[] }
    | { kind: 'cleared' }
  )
>();
readsAndPasses<Relay, { at: Point; id: string; receivers: readonly Point[] }>();
reads<
  Shapes,
  {
    buttons: readonly Button[];
    contacts: readonly Contact[];
    disconnectors: readonly (Disconnector & { isLive: boolean })[];
    junctions?: readonly (Junction & { isLive: boolean })[];
    relays?: readonly (Relay & { isLive: boolean })[];
    rods: readonly RodShape[];
    wires: readonly WireShape[];
  }
>();
readsAndPasses<Side, 'up' | 'right' | 'down' | 'left'>();
passes<SolveOptions, { shouldStop?: (() => boolean) | undefined }>();
reads<UnknownKey, { code: 'unknown-key'; message: string; path: Path; suggestion?: string }>();
readsAndPasses<
  WireShape,
  {
    button: string;
    conducts: boolean;
    isLive: boolean;
    points: readonly Point[];
    rod: string;
    sections?: readonly (readonly Point[])[];
  }
>();

// The released signatures.
checkLevel satisfies (level: AnyLevel, input?: SolveOptions) => LevelCheck;
escapeControls satisfies (text: string) => string;
findUnknownKeys satisfies (value: unknown) => UnknownKey[];
findWarnings satisfies (level: AnyLevel) => Warning[];
formatLevel satisfies (level: AnyLevel) => string;
inspectLevel satisfies (value: unknown) => Inspection;
parseScript satisfies (value: unknown, level: AnyLevel) => Result<Script>;
playScript satisfies (level: AnyLevel, script: Script, until?: number) => Step;
startPlay satisfies (level: AnyLevel) => Play;

// The released behaviour.
const level = circuitLevel(30);
has(checkLevel(level, { shouldStop: () => false }), {
  kind: 'checked',
  solution: { kind: 'solved' },
});
has(inspectLevel({ ...level, wires: [] }).problems[0], { code: 'no-wire' });
has(findUnknownKeys({ ...level, nmae: 'x' }), [{ code: 'unknown-key', path: ['nmae'] }]);
assert(!escapeControls('a\u001bb').includes('\u001b'));
