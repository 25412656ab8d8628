import { COLORS } from '@proj/fish-core';
import {
  type TournamentGame,
  type TournamentResult,
  tournamentStandings,
} from '@proj/fish-referee';

/** A finished game, without its record. */
export interface ServedGame extends TournamentGame {
  readonly round: number;
  readonly game: number;
}

/** What `xserver --json` prints. Names need not differ, so a player is its index in `players`. */
export function reportJson(
  names: readonly string[],
  games: readonly ServedGame[],
  result: TournamentResult,
): unknown {
  const named = <T extends { readonly player: number }>(row: T): T & { name?: string } => ({
    name: names[row.player],
    ...row,
  });
  const inOrder = games.toSorted((a, b) => a.game - b.game);
  return {
    players: names,
    winners: result.winners,
    failed: result.failed.map(named),
    rounds: Array.from({ length: result.rounds }, (_, index) => ({
      games: inOrder.filter(({ round }) => round === index + 1).map(summaryOf),
    })),
    standings: tournamentStandings(names.length, games, result).map(named),
  };
}

function summaryOf({ players, result: { winners, ranking } }: ServedGame): unknown {
  return {
    players,
    scores: players.map((_, seat) =>
      ranking.find(({ color }) => color === COLORS[seat])?.score ?? null
    ),
    winners: winners.map((color) => players[COLORS.indexOf(color)]),
  };
}
