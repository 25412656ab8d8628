import type { LeagueStandings, ListedGame } from '@proj/board-view/feed';
import {
  type LeagueResult,
  leagueStatistics,
  type MatchGame,
  type PlayedGame,
} from '@proj/fish-referee';
import { scoresBySeat } from '../scores.js';
import type { Hooks } from '../series/run.js';
import { LiveGames } from '../watch/live-games.js';
import { ReportFolder } from '../watch/report-folder.js';

export interface DisplayFlags {
  readonly watch?: number;
  readonly out?: string;
}

/** Follows a league for `--watch` and `--out`. */
export class LeagueDisplay {
  readonly live = new LiveGames();
  private readonly games: (MatchGame & ListedGame)[] = [];
  private readonly report: ReportFolder | undefined;
  private result: LeagueResult | undefined;
  private planned = 0;

  constructor(private readonly names: readonly string[], private readonly flags: DisplayFlags) {
    if (flags.out === undefined) return;
    this.report = new ReportFolder(flags.out, () => ({
      standings: { ...this.standings(), status: 'unfinished' },
      games: [],
    }));
  }

  /** There are none unless something is to be shown. */
  hooks(): Hooks {
    const isWatched = this.flags.watch !== undefined;
    if (!isWatched && !this.report) return {};
    return {
      onStart: (game, progress) => {
        this.planned = progress.planned;
        return isWatched ? this.live.follow(`Game ${game.index + 1}`, game.record) : undefined;
      },
      onGame: (game, progress) => {
        this.planned = progress.planned;
        this.add(game);
      },
    };
  }

  end(result: LeagueResult): void {
    this.result = result;
    const games = this.games.map(({ number, seating, scores }) => ({ number, seating, scores }));
    this.report?.writePage({
      standings: this.standings(),
      games: games.sort((a, b) => a.number - b.number),
    });
  }

  readonly standings = (): LeagueStandings => {
    const { names, games, planned, result } = this;
    const league = result
      ?? { ...leagueStatistics(names.length, games), status: 'running', planned };
    return { kind: 'league', names, ...league };
  };

  private add({ index, seating, fingerprint, result: { record, ...result } }: PlayedGame): void {
    const number = index + 1;
    this.report?.addGame(number, record);
    const scores = scoresBySeat(result, seating.length);
    this.games.push({ number, seating, scores, fingerprint, result });
  }
}
