import { type Arrow, Board, centreOf, marked } from '@proj/board-view';
import { legalPlacements, type Position, reachableFrom, samePosition } from '@proj/fish-core';
import type { Game } from '@proj/fish-referee';
import type { VNode } from 'preact';
import { type Choice, isMove } from './choice.js';
import type { TurnRequest } from './use-game.js';

interface GameBoardProps {
  readonly game: Game;
  readonly request: TurnRequest | undefined;
  readonly selected: Position | undefined;
  /** Best first. */
  readonly advice: readonly Choice[];
  /** A choice that the review found fault with. */
  readonly mistake: Choice | undefined;
  readonly onSelect: (penguin: Position | undefined) => void;
}

/** The board of a game. It lets a person make only legal choices, and only when asked. */
export function GameBoard(
  { game, request, selected, advice, mistake, onSelect }: GameBoardProps,
): VNode {
  const { state, record } = game;
  const own = request?.kind === 'move' ? state.players[0]?.places ?? [] : [];
  const movable = own.filter((place) => reachableFrom(state, place).length > 0);
  const from = selected && movable.find((place) => samePosition(place, selected));
  const targets = request?.kind === 'place'
    ? legalPlacements(state)
    : from
    ? reachableFrom(state, from)
    : [];
  const last = record.events.findLast(({ kind }) => kind !== 'skip');
  const arrivals = last?.kind === 'move'
    ? [last.move[1]]
    : last?.kind === 'place'
    ? [last.position]
    : [];

  const arrows = advice.filter(isMove).map((move, rank): Arrow => ({
    move,
    kind: rank === 0 ? 'answer' : 'option',
  }));
  if (mistake && isMove(mistake)) arrows.push({ move: mistake, kind: 'given' });
  const advised = advice.map(landingOf);

  const pick = (position: Position): void => {
    const isAmong = (positions: readonly Position[]): boolean =>
      positions.some((other) => samePosition(other, position));
    if (!isAmong(targets)) onSelect(isAmong(movable) ? position : undefined);
    else request?.answer(from ? [from, position] : position);
  };

  return (
    <Board
      state={state}
      marks={[
        ...marked(mistake ? [] : arrivals, 'noted'),
        ...marked(from ? [] : movable, 'ready'),
        ...marked(targets, 'target'),
        ...marked(mistake ? [landingOf(mistake)] : [], 'wrong'),
        ...marked(from ? [from] : [], 'selected'),
      ]}
      arrows={arrows}
      ranked={advised}
      hasCoordinates={advice.length > 0 || mistake !== undefined}
      interest={interestOf(advice[0] ?? mistake, from) ?? nearest(movable, arrivals[0])
        ?? arrivals[0]}
      onPick={pick}
      onEscape={() => onSelect(undefined)}
    />
  );
}

/** The penguin that a choice is about and, once that is selected, where it goes. */
function interestOf(
  choice: Choice | undefined,
  selected: Position | undefined,
): Position | undefined {
  if (!choice || !isMove(choice)) return choice ?? selected;
  const [penguin, landing] = choice;
  return selected && samePosition(selected, penguin) ? landing : selected ?? penguin;
}

/** Of the penguins that can move, this one is most likely to share the view with the last move. */
function nearest(penguins: readonly Position[], to: Position = [0, 0]): Position | undefined {
  const distance = (at: Position): number => {
    const [[x, y], [toX, toY]] = [centreOf(at), centreOf(to)];
    return Math.hypot(x - toX, y - toY);
  };
  return penguins.toSorted((a, b) => distance(a) - distance(b))[0];
}

function landingOf(choice: Choice): Position {
  return isMove(choice) ? choice[1] : choice;
}
