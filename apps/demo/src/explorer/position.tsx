import { MAX_DEPTH, type Position, reachableFrom, samePosition } from '@proj/fish-core';
import type { Scene } from '@proj/fish-core/pictures';
import type { Explanation, Question } from '@proj/fish-harness';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Board, marked } from '../hex-board/board.js';
import type { Arrow } from '../hex-board/overlay.js';
import { PenguinIcon } from '../hex-board/penguin.js';
import { Button } from '../ui/button.js';
import type { Exploration } from './use-exploration.js';

interface PositionProps {
  readonly scene: Scene;
  readonly question: Question | undefined;
  readonly answer: Explanation | undefined;
  readonly edit: Exploration['edit'];
}

/** The board of an input, on which its move, tile or depth can be changed. */
export function PositionEditor({ scene, question, answer, edit }: PositionProps): VNode {
  const { state, move, focus } = scene;
  const [picked, setPicked] = useState<Position>();
  useEffect(() => {
    setPicked(undefined);
  }, [scene]);
  const own = move ? state.players[0]?.places ?? [] : [];
  const isOwn = (position: Position): boolean => own.some((place) => samePosition(place, position));
  const from = picked && isOwn(picked) ? picked : undefined;

  const pick = (position: Position): void => {
    if (focus) edit([['position'], () => position]);
    if (!move) return;
    // The penguin that has moved is drawn where it landed.
    const isMoved = !from && answer && samePosition(position, move[1]);
    if (from && samePosition(from, position)) setPicked(undefined);
    else if (isMoved || isOwn(position)) setPicked(isMoved ? move[0] : position);
    else {
      setPicked(undefined);
      edit([['from'], (old) => from ?? old], [['to'], () => position]);
    }
  };

  const marks = from
    ? [...marked(reachableFrom(state, from), 'target'), ...marked([from], 'selected')]
    : [...marked(answer?.tiles ?? [], 'noted'), ...marked(focus ? [focus] : [], 'selected')];
  const arrows: Arrow[] = [];
  if (move && !from) arrows.push({ move, kind: 'given' });
  if (answer?.move && !from) arrows.push({ move: answer.move, kind: 'answer' });

  return (
    <>
      <Board
        state={(!from && answer?.state) || state}
        marks={marks}
        arrows={arrows}
        hasCoordinates
        onPick={pick}
      />
      <div class='row spread'>
        <ol class='row seats' aria-label='Players, in order of play'>
          {(move ? state : answer?.state ?? state).players.map(({ color, score }) => (
            <li key={color} class='row small'>
              <PenguinIcon color={color} />
              {color}: {score} fish
            </li>
          ))}
        </ol>
        {question?.harness === 'xstrategy' && <Depth depth={question.input[0]} edit={edit} />}
      </div>
      {move && (
        <p class='small muted'>
          The dotted arrow is the given move, and the solid one the answer. To change the move,
          choose a {state.players[0]?.color} penguin and then a tile.
        </p>
      )}
      {focus && <p class='small muted'>Choose another tile to start from.</p>}
    </>
  );
}

function Depth({ depth, edit }: Pick<PositionProps, 'edit'> & { readonly depth: number }): VNode {
  const changeBy = (change: number) => (): void => {
    // From the text, since `depth` lags behind it while the text is being read.
    edit([[0], (old) => Math.max(1, Math.min(Number(old) + change, MAX_DEPTH))]);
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
