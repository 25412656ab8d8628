// Games drawn from a known model, to check the statistics against the truth.
import { COLORS } from '@proj/fish-core';
import { leagueStatistics } from '../src/match/league-statistics.js';
import { SequentialTest } from '../src/match/sprt.js';
import { matchStatistics } from '../src/match/statistics.js';

/** Numbers between 0 and 1, from Marsaglia's xorshift. */
export function seeded(seed) {
  let bits = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return (bits >>> 0) / 2 ** 32;
  };
}

/** A game with a score for each seat. `null` is a forfeit. */
export function gameOf(seating, scores) {
  const seats = scores.map((score, seat) => ({ color: COLORS[seat], score }));
  const ranking = seats.filter(({ score }) => score !== null)
    .map((own) => ({
      ...own,
      rank: 1 + scores.filter((other) => other > own.score && other !== null).length,
    }))
    .sort((a, b) => a.rank - b.rank);
  const winners = ranking.filter(({ rank }) => rank === 1).map(({ color }) => color);
  const eliminated = seats.filter(({ score }) => score === null);
  return { seating, result: { winners, ranking, eliminated } };
}

function groupsOf(size, items) {
  if (size === 0) return [[]];
  return items.flatMap((first, index) =>
    groupsOf(size - 1, items.slice(index + 1)).map((rest) => [first, ...rest])
  );
}

/** The share of intervals that hold the true rating, which is spread evenly over `range` Elo. */
export function coverage({ players, games, range, seats = 2, leagues }) {
  const random = seeded(1);
  const truth = Array.from({ length: players }, (_, n) => range * (n / (players - 1) - 0.5));
  const tables = groupsOf(seats, [...truth.keys()]).flatMap((table) => Array(games).fill(table));
  // With Gumbel noise, any two players of a game follow the Bradley-Terry model.
  const form = (player) => truth[player] * Math.LN10 / 400 - Math.log(-Math.log(random()));
  let held = 0;
  for (let league = 0; league < leagues; league++) {
    const played = tables.map((table) => gameOf(table, table.map(form)));
    held += leagueStatistics(players, played).players
      .filter(({ rating: { low, high } }, n) => low <= truth[n] && truth[n] <= high).length;
  }
  return held / (players * leagues);
}

/** The share of tests that accept H1. A board favours one seat by `bias`, in points a game. */
export function acceptance({ elo, elo0, elo1, draws = 0, bias = 0, tests }) {
  const random = seeded(2);
  const score = 1 / (1 + 10 ** (-elo / 400));
  const [win, draw, loss] = [[1, 0], [0, 0], [0, 1]].map((scores) => gameOf([0, 1], scores));
  const play = (expected) => {
    const lot = random();
    return lot < draws ? draw : lot < expected + draws / 2 ? win : loss;
  };
  let accepted = 0;
  for (let run = 0; run < tests; run++) {
    const test = new SequentialTest({ elo0, elo1 });
    do test.add(play(score + bias)); while (!test.add(play(score - bias)));
    if (test.result.accepted === 'H1') accepted++;
  }
  return accepted / tests;
}

/**
 * A match on one board, in which each seat's game is the usual one but for a `chance`. The first
 * player wins the usual games, and as many of the others, which are of `kinds` sorts, as makes `elo`.
 */
function repetitiveGames({ elo, chance, kinds }, random) {
  const score = 1 / (1 + 10 ** (-elo / 400));
  // If the usual games are too many for that score, it loses one of the two.
  const usualScore = 1 - chance > score ? 0.5 : 1;
  let index = 0;
  return () => {
    const start = index++ % 2;
    const kind = random() < chance ? 1 + Math.floor(random() * kinds) : 0;
    const isWon = kind === 0
      ? usualScore === 1 || start === 0
      : random() < (score - (1 - chance) * usualScore) / chance;
    const fingerprint = { start, game: 4 * kind + 2 * start + Number(isWon) };
    return { ...gameOf([0, 1], isWon ? [1, 0] : [0, 1]), fingerprint };
  };
}

/** How often a test of `repetitiveGames` ends each way, and how often an interval holds the truth. */
export function ratesWithRepeats({ elo0, elo1, tests, games = 100, ...model }) {
  const random = seeded(3);
  const counts = { H0: 0, H1: 0, exhausted: 0, held: 0 };
  for (let run = 0; run < tests; run++) {
    const test = new SequentialTest({ elo0, elo1 });
    for (const next = repetitiveGames(model, random); !test.add(next()););
    counts[test.result.accepted ?? 'exhausted']++;
    const { elo } = matchStatistics(
      2,
      Array.from({ length: games }, repetitiveGames(model, random)),
    );
    if (elo.low <= model.elo && model.elo <= elo.high) counts.held++;
  }
  return Object.fromEntries(Object.entries(counts).map(([key, count]) => [key, count / tests]));
}
