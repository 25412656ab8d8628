import type { TournamentStandings } from '@proj/board-view/feed';
import { COLORS, type State } from '@proj/fish-core';
import {
  type Failure,
  type GameNotice,
  startGame,
  type TournamentGame,
  type TournamentNotice,
  type TournamentResult,
  tournamentStandings,
} from '@proj/fish-referee';
import { scoresBySeat } from '../scores.js';
import { LiveGames } from '../watch/live-games.js';

/** What has happened at the server so far, for `--json` and `--watch`. */
export class TournamentProgress {
  /** In the order of signing up. */
  readonly names: string[] = [];
  readonly live = new LiveGames();
  private readonly games: (TournamentGame & { readonly round: number; readonly game: number })[] =
    [];
  private readonly failed: Failure[] = [];
  private round = 0;
  private tables: readonly (readonly number[])[] = [];
  /** For each game of this round. */
  private readonly followers = new Map<number, (notice: GameNotice) => void>();
  private result: TournamentResult | undefined;

  readonly hear = (notice: TournamentNotice): void => {
    switch (notice.kind) {
      case 'round':
        this.round = notice.round;
        this.tables = notice.games;
        break;
      case 'step':
        if (notice.step.kind === 'start') this.follow(notice.game, notice.step.state);
        else this.followers.get(notice.game)?.(notice.step);
        break;
      case 'game': {
        const { result } = notice;
        this.followers.get(notice.game)?.({ kind: 'end', result });
        if (result.status === 'unfinished') break;
        this.games.push({
          ...notice,
          result: { winners: result.winners, ranking: result.ranking },
        });
        break;
      }
      case 'failed':
        this.failed.push(notice);
        break;
      case 'end':
        this.result = notice.result;
    }
  };

  readonly standings = (): TournamentStandings => {
    const { names, games, round, failed, result } = this;
    const rows = tournamentStandings(names.length, games, result ?? { winners: [], failed });
    return { kind: 'tournament', status: result?.status ?? 'running', names, round, rows, failed };
  };

  /** Names need not differ, so a player is its index in `players`. */
  json({ winners, failed, rounds }: TournamentResult): unknown {
    const named = (row: { readonly player: number }): unknown => ({
      name: this.names[row.player],
      ...row,
    });
    const games = this.games.toSorted((a, b) => a.game - b.game);
    return {
      players: this.names,
      winners,
      failed: failed.map(named),
      rounds: Array.from({ length: rounds }, (_, index) => ({
        games: games.filter(({ round }) => round === index + 1).map(summaryOf),
      })),
      standings: this.standings().rows.map(named),
    };
  }

  private follow(game: number, { board, rules }: State): void {
    const players = (this.tables[game - 1] ?? []).map((player) => this.names[player] ?? '');
    const { record } = startGame({ players, board, rules });
    this.followers.set(game, this.live.follow(`Round ${this.round}, game ${game}`, record));
  }
}

function summaryOf({ players, result }: TournamentGame): unknown {
  return {
    players,
    scores: scoresBySeat(result, players.length),
    winners: result.winners.map((color) => players[COLORS.indexOf(color)]),
  };
}
