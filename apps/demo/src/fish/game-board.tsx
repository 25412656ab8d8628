import { legalPlacements, type Position, reachableFrom, samePosition } from '@proj/fish-core';
import type { Game } from '@proj/fish-referee';
import type { VNode } from 'preact';
import { Board, marked } from '../hex-board/board.js';
import type { Arrow } from '../hex-board/overlay.js';
import { type Choice, isMove } from './computer.js';
import type { Request } from './use-game.js';

interface GameBoardProps {
  readonly game: Game;
  readonly request: Request | undefined;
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
  const noted = mistake ? [landingOf(mistake)] : arrivals;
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
        ...marked(noted, 'noted'),
        ...marked(from ? [] : movable, 'ready'),
        ...marked(targets, 'target'),
        ...marked(from ? [from] : [], 'selected'),
      ]}
      arrows={arrows}
      ranked={advised}
      hasCoordinates={advice.length > 0 || mistake !== undefined}
      interest={advised[0] ?? noted[0]}
      onPick={pick}
      onEscape={() => {
        onSelect(undefined);
      }}
    />
  );
}

function landingOf(choice: Choice): Position {
  return isMove(choice) ? choice[1] : choice;
}
