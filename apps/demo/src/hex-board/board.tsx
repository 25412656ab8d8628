import { boardSize, fishAt, type Position, samePosition } from '@proj/fish-core';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { boardKeys, cellAt, focusCell, useEscape } from '../ui/keys.js';
import { Zoom } from '../ui/zoom.js';
import { centreOf, frameOf, stepsFrom } from './layout.js';
import { Overlay, type OverlayProps } from './overlay.js';
import { isInPatch, Pan, usePatch } from './patch.js';
import { type Mark, Tile } from './tile.js';
import './board.css';

interface BoardProps extends OverlayProps {
  /** Later marks win. */
  readonly marks: readonly (readonly [Position, Mark])[];
  readonly hasCoordinates: boolean;
  /** The tile to keep in view, if the board is too large to show whole. */
  readonly interest: Position | undefined;
  readonly onPick: (position: Position) => void;
  readonly onEscape: () => void;
  readonly caption?: string;
}

export function marked(positions: readonly Position[], mark: Mark): BoardProps['marks'] {
  return positions.map((position) => [position, mark]);
}

/** A tile is 100 units wide. It is hard to hit below 24 pixels, and easy from 36. */
const SCALES = { least: 0.24, comfortable: 0.36 };

export function Board(props: BoardProps): VNode {
  const { marks, hasCoordinates, interest, onPick, onEscape, caption, ...overlay } = props;
  const { state } = overlay;
  const svg = useRef<SVGSVGElement>(null);
  const size = boardSize(state.board);
  const start = interest ?? state.players[0]?.places[0] ?? [0, 0];
  const [patch, centreOn] = usePatch(size, start);
  const spot = useMemo(() => interest && centreOf(interest), [interest?.join()]);
  useEscape(onEscape);
  const [lastFocused, setLastFocused] = useState<Position>([0, 0]);
  const cursor: Position = isInPatch(patch, lastFocused) ? lastFocused : [patch.top, patch.left];
  // A tile that an arrow key leads to can take the focus only once it is drawn.
  const [aim, setAim] = useState<Position>();
  useLayoutEffect(() => {
    if (aim) focusCell(svg.current, aim);
  }, [aim]);

  const frame = frameOf(patch);
  const markAt = new Map(marks.map(([position, mark]) => [position.join(), mark]));
  const penguinAt = new Map(
    state.players.flatMap(({ color, places }) => places.map((at) => [at.join(), color])),
  );
  const tiles = Array.from(
    { length: patch.rows * patch.columns },
    (
      _,
      index,
    ): Position => [
      patch.top + Math.floor(index / patch.columns),
      patch.left + index % patch.columns,
    ],
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    const at = cellAt(event.target) ?? cursor;
    boardKeys({
      onArrow: (heading) => {
        const next =
          stepsFrom(at, heading).find((step) => isInPatch({ ...size, top: 0, left: 0 }, step))
            ?? at;
        if (!isInPatch(patch, next)) centreOn(next);
        setAim(next);
      },
      onPress: () => {
        onPick(at);
      },
    })(event);
  };

  return (
    <>
      <Zoom class='sea' frame={frame} scales={SCALES} start={centreOf(start)} spot={spot}>
        {() => (
          <svg
            ref={svg}
            viewBox={frame.join(' ')}
            role='group'
            aria-label='Board'
            onClick={({ target }) => {
              const position = cellAt(target);
              if (position) {
                onPick(position);
              }
            }}
            onFocusIn={({ target }) => {
              setLastFocused(cellAt(target) ?? cursor);
            }}
            onKeyDown={onKeyDown}
          >
            {tiles.map((at) => (
              <Tile
                key={at.join()}
                row={at[0]}
                column={at[1]}
                fish={fishAt(state.board, at)}
                penguin={penguinAt.get(at.join())}
                mark={markAt.get(at.join())}
                isTabStop={samePosition(cursor, at)}
                hasCoordinates={hasCoordinates}
              />
            ))}
            <Overlay {...overlay} patch={patch} />
          </svg>
        )}
      </Zoom>
      <div class='below-stage'>
        <Pan size={size} patch={patch} centreOn={centreOn} />
        {caption && <p class='caption muted'>{caption}</p>}
      </div>
    </>
  );
}
