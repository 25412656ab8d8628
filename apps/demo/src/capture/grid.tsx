import { type Cell, RANGES, type Verdict } from '@proj/capture';
import { Fragment, type VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { boardKeys, focusCell } from '../ui/keys.js';
import type { Piece } from './form.js';
import { Gauge, shadeOf, Token } from './symbols.js';

interface GridProps {
  /** A piece whose coordinates are mistyped is nowhere. */
  readonly places: Readonly<Record<Piece, Cell | undefined>>;
  readonly verdicts: readonly (readonly Verdict[])[] | undefined;
  readonly onPick: (cell: Cell) => void;
}

export const PIECES = ['player', 'monster'] as const;

const LINES = Array.from({ length: RANGES.latitude.max }, (_, index) => index + 1);

function isSame(a: Cell | undefined, b: Cell): boolean {
  return a?.latitude === b.latitude && a.longitude === b.longitude;
}

export function Grid({ places, verdicts, onPick }: GridProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(places.player ?? { latitude: 1, longitude: 1 });

  const square = (cell: Cell): VNode => {
    const { latitude, longitude } = cell;
    const verdict = verdicts?.[latitude - 1]?.[longitude - 1];
    const here = PIECES.filter((piece) => isSame(places[piece], cell));
    const onPress = (): void => {
      onPick(cell);
    };
    return (
      <button
        key={longitude}
        type='button'
        class={verdict && shadeOf(verdict)}
        data-at={`${latitude},${longitude}`}
        tabindex={isSame(cursor, cell) ? 0 : -1}
        aria-label={[
          `Latitude ${latitude}, longitude ${longitude}`,
          ...here,
          ...verdict ? [verdict] : [],
        ].join(', ')}
        onClick={onPress}
        onFocus={() => {
          setCursor(cell);
        }}
        onKeyDown={boardKeys({
          onPress,
          onArrow: ([right, down]) => {
            focusCell(grid.current, [latitude - down, longitude + right]);
          },
        })}
      >
        {here.map((piece) => <Token key={piece} piece={piece} />)}
        {here.length === 0 && verdict && <Gauge verdict={verdict} />}
      </button>
    );
  };

  return (
    <div ref={grid} class='chase-grid' role='group' aria-label='Map'>
      {LINES.toReversed().map((latitude) => (
        <Fragment key={latitude}>
          <span aria-hidden='true'>{latitude}</span>
          {LINES.map((longitude) => square({ latitude, longitude }))}
        </Fragment>
      ))}
      <span />
      {LINES.map((longitude) => <span key={longitude} aria-hidden='true'>{longitude}</span>)}
    </div>
  );
}
