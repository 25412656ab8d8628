export { describeOtherDays, findOtherDays, type OtherDay } from './lists/other-day.js';
export { parseMonsterList } from './lists/parse-list.js';
export type { ListProblem, ListResult } from './lists/problems.js';
export { formatRankingCsv } from './lists/ranking-csv.js';
export { type RankingRow, rankingRows } from './lists/ranking-rows.js';
export { formatRouteCsv } from './lists/route-csv.js';
