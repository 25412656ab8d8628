import { boardSize, type Position } from '@proj/fish-core';
import { boardKeys, cellAt, focusCell, useEscape, Zoom } from '@proj/ui';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { centreOf, frameOf, isInPatch, stepsFrom } from './layout.js';
import { Overlay, type OverlayProps } from './overlay.js';
import { Pan, usePatch } from './patch.js';
import type { Mark } from './tile.js';
import { type Marks, Tiles } from './tiles.js';

interface BoardProps extends OverlayProps {
  readonly marks: Marks;
  readonly hasCoordinates: boolean;
  /** The tile to keep in view, if the board is too large to show whole. */
  readonly interest: Position | undefined;
  readonly onPick: (position: Position) => void;
  readonly onEscape: () => void;
  readonly caption?: string;
}

export function marked(positions: readonly Position[], mark: Mark): Marks {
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
      onPress: () => onPick(at),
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
            onFocusIn={({ target }) => setLastFocused(cellAt(target) ?? cursor)}
            onKeyDown={onKeyDown}
          >
            <Tiles
              state={state}
              patch={patch}
              marks={marks}
              tabStop={cursor}
              hasCoordinates={hasCoordinates}
            />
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
