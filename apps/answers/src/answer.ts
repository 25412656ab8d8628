import {
  COLORS,
  formatPosition,
  type Move,
  type Position,
  reachableFrom,
  type State,
} from '@proj/fish-core';
import {
  xboardAnswer,
  type XboardInput,
  type XrefInput,
  xstateAnswer,
  type XstrategyInput,
  type XtreeInput,
} from '@proj/fish-core/harness';
import { startGame, step } from '@proj/fish-referee';
import { playXref, type XrefOutcome } from '@proj/fish-referee/harness';
import { explainXtree, maximin, type NeighbourVerdict, zigZagPlacement } from '@proj/fish-strategy';

export type Question =
  | { readonly harness: 'xtree'; readonly input: XtreeInput }
  | { readonly harness: 'xstrategy'; readonly input: XstrategyInput }
  | { readonly harness: 'xboard'; readonly input: XboardInput }
  | { readonly harness: 'xref'; readonly input: XrefInput }
  | { readonly harness: 'xstate'; readonly input: State };

export interface Answer {
  /** What the harness prints. */
  readonly json: unknown;
  readonly reason: string;
  /** The state to draw, if that is not the input's. */
  readonly state?: State;
  readonly move?: Move | false;
  readonly noted?: readonly Position[];
  readonly neighbours?: readonly NeighbourVerdict[];
}

/** Maximin, which gives nothing for a stuck player, and may give up by throwing. */
export type Search = (
  state: State,
  depth: number,
) => { readonly move: Move; readonly gain: number } | undefined;

const searchToTheEnd: Search = (state, depth) => {
  const best = maximin(state, { depth });
  return best.kind === 'move' ? best : undefined;
};

export async function answer(
  { harness, input }: Question,
  search = searchToTheEnd,
): Promise<Answer> {
  switch (harness) {
    case 'xtree': {
      const { answer: move, state, neighbours, conclusion } = explainXtree(input);
      const noted = neighbours.filter(({ outcome }) => outcome !== 'not-free').map(({ position }) =>
        position
      );
      return { json: move, move, state, neighbours, noted, reason: conclusion };
    }
    case 'xstrategy':
      return answerXstrategy(input, search);
    case 'xboard': {
      const count = xboardAnswer(input);
      return {
        json: count,
        noted: reachableFrom({ players: [], board: input.board }, input.position),
        reason: `One move from ${formatPosition(input.position)} can reach ${count} ${
          count === 1 ? 'tile' : 'tiles'
        }.`,
      };
    }
    case 'xref':
      return answerXref(input, search);
    case 'xstate':
      return answerXstate(input);
  }
}

function answerXstrategy([depth, state]: XstrategyInput, search: Search): Answer {
  const best = search(state, depth);
  const mover = state.players[0]?.color;
  if (!best || !mover) {
    return { json: false, reason: 'The first player has no move.' };
  }
  const turns = depth === 1 ? 'this turn' : `${depth} turns`;
  return {
    json: best.move,
    move: best.move,
    reason: `By ${
      best.move.map(formatPosition).join(' to ')
    }, ${mover} is sure of ${best.gain} more fish in ${turns}, whatever the others do. No move is sure of more, and a tie goes to the lowest rows and columns.`,
  };
}

function answerXstate(state: State): Answer {
  const next = xstateAnswer(state);
  const from = state.players[0]?.places[0];
  const to = next && next.players.at(-1)?.places[0];
  if (!from || !to) {
    return { json: false, reason: 'The first player has no first penguin, or it cannot move.' };
  }
  return {
    json: next,
    move: [from, to],
    reason: `The first penguin steps to ${
      formatPosition(to)
    }, its first open neighbour clockwise from north. The board is written padded to a rectangle.`,
  };
}

/** The game of an `xref` input, without the replay that a picture of its end takes. */
export function playStandardGame(input: XrefInput, search: Search): Promise<XrefOutcome> {
  return playXref(input, (depth) => ({
    place: zigZagPlacement,
    move: (state) => search(state, depth)?.move ?? false,
  }));
}

async function answerXref(input: XrefInput, search: Search): Promise<Answer> {
  const { answer: json, result: { ranking, record } } = await playStandardGame(input, search);
  const scores = ranking.map(({ color, score }) =>
    `${record.players[COLORS.indexOf(color)] ?? ''} (${color}) ${score}`
  );
  return {
    json,
    state: record.events.reduce(step, startGame(record)).state,
    reason: `The game ends as drawn, with these scores: ${scores.join(', ')}.`,
  };
}
