// What the commands send to the viewer. Both sides come from one build, so it has no version.
import type { Failure, GameRecord, LeagueStatistics, TournamentStanding } from '@proj/fish-referee';

interface Progress {
  readonly status: 'running' | 'finished' | 'unfinished';
  readonly names: readonly string[];
}

export interface LeagueStandings extends Progress, LeagueStatistics {
  readonly kind: 'league';
  readonly planned: number;
}

export interface TournamentStandings extends Progress {
  readonly kind: 'tournament';
  /** It is 0 during the sign-up. */
  readonly round: number;
  readonly rows: readonly TournamentStanding[];
  readonly failed: readonly Failure[];
}

export type Standings = LeagueStandings | TournamentStandings;

export interface LiveGame {
  /** No two games have the same one. */
  readonly title: string;
  readonly record: GameRecord;
  readonly isOver: boolean;
}

/** The server-sent events of `--watch`, by name. Each replaces the last of its name. */
export interface Feed {
  readonly standings: Standings;
  /** Oldest first. */
  readonly games: readonly LiveGame[];
}

export interface ListedGame {
  readonly number: number;
  readonly seating: readonly number[];
  /** For each seat; `null` for a forfeit. */
  readonly scores: readonly (number | null)[];
}

/**
 * What `--out` puts in the page. Each game's record is in a script of its own, `report/game-N.js`,
 * which calls `onReplay(N, record)`: a page that is opened from a file may not fetch.
 */
export interface Report {
  readonly standings: LeagueStandings;
  readonly games: readonly ListedGame[];
}
