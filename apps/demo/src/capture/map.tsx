import { type Cell, RANGES } from '@proj/capture';
import { boardKeys, focusCell } from '@proj/ui';
import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

export interface Square {
  /** What a screen reader says after the coordinates. */
  readonly facts: readonly string[];
  readonly shade?: string;
  readonly content: ComponentChildren;
}

interface MapProps {
  /** Where the keyboard starts. */
  readonly start: Cell | undefined;
  readonly squareAt: (cell: Cell) => Square;
  readonly onPick: (cell: Cell) => void;
  /** Drawn over the squares. */
  readonly children?: ComponentChildren;
}

const LINES = Array.from({ length: RANGES.latitude.max }, (_, index) => index + 1);

export function isSame(a: Cell | undefined, b: Cell): boolean {
  return a?.latitude === b.latitude && a.longitude === b.longitude;
}

export function CellMap({ start, squareAt, onPick, children }: MapProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(start ?? { latitude: 1, longitude: 1 });

  const square = (cell: Cell): VNode => {
    const { latitude, longitude } = cell;
    const { facts, shade, content } = squareAt(cell);
    const onPress = (): void => onPick(cell);
    return (
      <button
        key={longitude}
        type='button'
        class={shade}
        data-at={`${latitude},${longitude}`}
        tabindex={isSame(cursor, cell) ? 0 : -1}
        aria-label={[`Latitude ${latitude}, longitude ${longitude}`, ...facts].join(', ')}
        onClick={onPress}
        onFocus={() => setCursor(cell)}
        onKeyDown={boardKeys({
          onPress,
          onArrow: ([right, down]) => {
            focusCell(grid.current, [latitude - down, longitude + right]);
          },
        })}
      >
        {content}
      </button>
    );
  };

  return (
    <div class='stage chase-stage'>
      <div ref={grid} class='chase-grid' role='group' aria-label='Map'>
        {LINES.toReversed().map((latitude) => (
          <Fragment key={latitude}>
            <span aria-hidden='true'>{latitude}</span>
            {LINES.map((longitude) => square({ latitude, longitude }))}
          </Fragment>
        ))}
        <span />
        {LINES.map((longitude) => <span key={longitude} aria-hidden='true'>{longitude}</span>)}
        {children}
      </div>
    </div>
  );
}
