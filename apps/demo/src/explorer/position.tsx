import { type Arrow, Board, marked, PenguinIcon } from '@proj/board-view';
import { MAX_DEPTH, type Position, reachableFrom, samePosition } from '@proj/fish-core';
import type { Explanation } from '@proj/fish-harness';
import { Button } from '@proj/ui';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { changeDepth, setMove, setPosition } from './edit.js';
import type { Reading } from './reading.js';
import type { Sketch } from './sketch.js';

interface PositionProps extends Reading {
  readonly sketch: Sketch;
  readonly answer: Explanation | undefined;
}

/** The board of an input, on which its move, tile or depth can be changed. */
export function PositionEditor({ harness, question, sketch, answer }: PositionProps): VNode {
  const { state, move, focus, blamed } = sketch;
  const [picked, setPicked] = useState<Position>();
  useLayoutEffect(() => {
    setPicked(undefined);
  }, [sketch]);
  const mover = harness === 'xtree' || harness === 'xstate' ? state.players[0] : undefined;
  const isOwn = (position: Position): boolean =>
    !!mover?.places.some((place) => samePosition(place, position));
  const from = picked && isOwn(picked) ? picked : undefined;

  const drawn = (!from && answer?.state) || state;
  // The given move has been made once there is an answer, and the answer's own has not.
  const penguin = move ? move[answer ? 1 : 0] : answer?.move?.[0];

  const pick = (position: Position): void => {
    if (harness === 'xboard') setPosition(position);
    if (!mover) return;
    // The penguin that has moved is drawn where it landed.
    const isMoved = !from && answer && move && samePosition(position, move[1]);
    const start = from ?? move?.[0];
    if (from && samePosition(from, position)) setPicked(undefined);
    else if (isMoved || isOwn(position)) setPicked(isMoved ? move[0] : position);
    else if (start) {
      setPicked(undefined);
      setMove([start, position]);
    }
  };

  const marks = from
    ? [...marked(reachableFrom(state, from), 'target'), ...marked([from], 'selected')]
    : [
      ...marked(answer?.tiles ?? [], 'noted'),
      ...marked(focus ? [focus] : [], 'selected'),
      ...marked(blamed ? [blamed] : [], 'wrong'),
    ];
  const arrows: Arrow[] = [];
  if (move && !from) arrows.push({ move, kind: 'given' });
  if (answer?.move && !from) arrows.push({ move: answer.move, kind: 'answer' });

  const key = move ? 'The dotted arrow is the given move, and the solid one the answer. ' : '';
  const advice = mover && `${key}Choose a ${mover.color} penguin and then a tile to set the move.`;

  return (
    <>
      <div class='above-stage row spread'>
        <ol class='row seats' aria-label='Players, in order of play'>
          {drawn.players.map(({ color, score }) => (
            <li key={color} class='row'>
              <PenguinIcon color={color} />
              {color}: {score} fish
            </li>
          ))}
        </ol>
        {question?.harness === 'xstrategy' && <Depth depth={question.input[0]} />}
      </div>
      <Board
        state={drawn}
        marks={marks}
        arrows={arrows}
        hasCoordinates
        interest={from ?? blamed ?? focus ?? penguin ?? drawn.players[0]?.places[0]}
        onPick={pick}
        onEscape={() => setPicked(undefined)}
        caption={harness === 'xboard' ? 'Choose another tile to start from.' : advice}
      />
    </>
  );
}

function Depth({ depth }: { readonly depth: number }): VNode {
  const changeBy = (change: number) => (): void => {
    // From the text, since `depth` lags behind it while the text is being read.
    changeDepth((old) => Math.max(1, Math.min(old + change, MAX_DEPTH)));
  };
  return (
    <div class='row'>
      <Button
        label='Lower the depth'
        icon='minus'
        look='bare'
        isDisabled={depth <= 1}
        onPress={changeBy(-1)}
      />
      <strong>Depth {depth}</strong>
      <Button
        label='Raise the depth'
        icon='plus'
        look='bare'
        isDisabled={depth >= MAX_DEPTH}
        onPress={changeBy(1)}
      />
    </div>
  );
}
