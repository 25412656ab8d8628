export { gradeClass, type GradeOptions } from './fest/class/grade.js';
export type { FolderEntry, Host, Workspace } from './fest/class/host.js';
export { judgePairs } from './fest/judge.js';
export type { JudgeOptions } from './fest/judge.js';
export { lintPairs, type PairLint, type PairTexts } from './fest/lint.js';
export type {
  JudgedPair,
  PairStatus,
  PairText,
  RejectedPair,
  SubmittedPair,
  ValidPair,
} from './fest/pair.js';
export { type FestRun, parseFestRun, type RunFailure } from './fest/record.js';
export { festReport, type ReportFile } from './fest/report/files.js';
export { formatFestJson } from './fest/report/json.js';
export { formatFestCsv, formatFestTable } from './fest/report/table.js';
export type { FestFailure, FestResult, TeamResult } from './fest/result.js';
export { type FestOptions, runFest } from './fest/run.js';
export type { BuiltProgram, FestProgram, FestTeam } from './fest/team.js';
