import { readFileSync } from 'node:fs';
import {
  applyMove,
  type BoardSize,
  isGameOver,
  legalMoves,
  legalPlacements,
  type Move,
  newGame,
  penguinsPerPlayer,
  placePenguin,
  type State,
} from '@proj/fish-core';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export interface KnownPosition {
  readonly state: State;
  readonly answers: readonly { depth: number; move: Move; gain: number }[];
}

/** What maximin is asked. */
export interface Question {
  readonly state: State;
  readonly depth: number;
}

export interface Shape extends BoardSize {
  readonly players: number;
  /** The fewest and the most turns played after the placing. */
  readonly turns: readonly [number, number];
}

/** The board game's mix: half of the tiles hold one fish, a third two, and a sixth three. */
const FISH = [1, 1, 1, 2, 2, 3];

export function knownPositions(): KnownPosition[] {
  return JSON.parse(fixture('positions.json')) as KnownPosition[];
}

/** Four openings and an endgame on equal tiles, where the bounds say little. */
export function knownCliffs(): Question[] {
  return fixture('maximin-cliffs.jsonl').trim().split('\n').map((line) => {
    const [depth, state] = JSON.parse(line) as [number, State];
    return { state, depth };
  });
}

function fixture(name: string): string {
  const folder = new URL('../../../packages/fish-strategy/fixtures/', import.meta.url);
  return readFileSync(new URL(name, folder), 'utf8');
}

/** Positions from random play on random boards. Given several shapes, it takes them in turn. */
export function seededPositions(seed: number, count: number, ...shapes: Shape[]): State[] {
  const random = mersenne(seed);
  const pick = <T>(items: readonly T[]): T => items[uniformInt(random, 0, items.length - 1)];

  return Array.from({ length: count }, (_, index) => {
    const { rows, columns, players, turns } = shapes[index % shapes.length];
    const row = (): number[] => Array.from({ length: columns }, () => pick(FISH));
    let state = newGame(Array.from({ length: rows }, row), players);
    for (let left = players * penguinsPerPlayer(players); left > 0; left--) {
      state = placePenguin(state, pick(legalPlacements(state)));
    }
    for (let left = uniformInt(random, ...turns); left > 0 && !isGameOver(state); left--) {
      const moves = legalMoves(state);
      state = applyMove(state, moves.length > 0 && pick(moves));
    }
    return state;
  });
}
