import {
  formatRankingCsv,
  formatRouteCsv,
  type ListProblem,
  type ListResult,
  parseMonsterList,
  type RankingRow,
  rankingRows,
} from '@proj/capture/lists';
import {
  type Monster,
  planRoute,
  type Player,
  type Problem,
  type RouteStop,
  type Verdict,
} from '@proj/capture';
import assert from 'node:assert/strict';
import { reads, readsAndPasses } from './contract.js';
import { has, valueOf } from './results.js';

// The released types.
reads<ListProblem, Problem & { column: number; line: number; message: string }>();
reads<
  ListResult,
  { ok: true; value: Monster[] } | {
    ok: false;
    error: ListProblem;
    errors: readonly ListProblem[];
    errorCount: number;
  }
>();
readsAndPasses<
  RankingRow,
  {
    appears: number;
    arrival: number | null;
    disappearance: number;
    distance: number;
    exists: number;
    goal: Verdict;
    lateness: number | null;
    latitude: number;
    longitude: number;
    name: string | null;
    number: number;
    rank: number | null;
    slowestSpeed: number | null;
    status: 'appeared' | 'not-appeared';
    verdict: Verdict | null;
  }
>();

// The released signatures.
formatRankingCsv satisfies (
  rows: readonly RankingRow[],
  options?: { readonly header?: boolean | undefined },
) => string;
formatRouteCsv satisfies (route: readonly RouteStop[], monsters: readonly Monster[]) => string;
parseMonsterList satisfies (text: string | Iterable<string>) => ListResult;
rankingRows satisfies (
  player: Player,
  monsters: readonly Monster[],
  options?: { readonly goal?: Verdict | undefined },
) => RankingRow[];

// The released behaviour.
const player = { latitude: 5, longitude: 6, noticed: 1340, speed: 90, id: 11_119_999 };
const monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40 };
const monsters = valueOf(parseMonsterList('latitude,longitude,appears,exists\n5,5,21:50,40\n'));
has(monsters, [monster]);
has(parseMonsterList(['latitude,longitude,appears,exists\n', '5,x,1,40\n']), {
  ok: false,
  errorCount: 1,
  error: { line: 2 },
});
const rows = rankingRows(player, monsters, { goal: 'likely' });
has(rows, [{ rank: 1, number: 1, distance: 1000, verdict: 'highly likely' }]);
assert.match(formatRankingCsv(rows, { header: false }), /^1,1,/);
const { route } = planRoute(player, monsters, { goal: 'likely' });
assert.match(formatRouteCsv(route, monsters), /highly likely/);
