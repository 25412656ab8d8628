import type { BoardSize, Position } from '@proj/fish-core';
import { Button } from '@proj/ui';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isInPatch, type Patch } from './layout.js';

/** More tiles than this are too small to read, and take the browser seconds to lay out. */
const MOST_TILES = 1000;
const PATCH: BoardSize = { rows: 20, columns: 8 };

/** The whole of an ordinary board, or a patch of a huge one, first around `interest`. */
export function usePatch(size: BoardSize, interest: Position): [Patch, (centre: Position) => void] {
  const [[row, column], centreOn] = useState(interest);
  const isHuge = size.rows * size.columns > MOST_TILES;
  const rows = isHuge ? Math.min(size.rows, PATCH.rows) : size.rows;
  const columns = isHuge ? Math.min(size.columns, PATCH.columns) : size.columns;
  const startOf = (centre: number, length: number, all: number): number =>
    Math.max(0, Math.min(centre - (length >> 1), all - length));
  const patch = {
    rows,
    columns,
    top: startOf(row, rows, size.rows),
    left: startOf(column, columns, size.columns),
  };
  useEffect(() => {
    if (!isInPatch(patch, interest)) centreOn(interest);
  }, [interest.join(), isHuge]);
  return [patch, centreOn];
}

interface PanProps {
  readonly size: BoardSize;
  readonly patch: Patch;
  readonly centreOn: (centre: Position) => void;
}

export function Pan(
  { size, patch: { top, left, rows, columns }, centreOn }: PanProps,
): VNode | null {
  if (rows === size.rows && columns === size.columns) return null;
  const [down, right] = [rows >> 1, columns >> 1];
  const toward = (row: number, column: number) => (): void => centreOn([top + row, left + column]);
  return (
    <div class='row spread'>
      <p class='small muted'>
        Rows {top} to {top + rows - 1} and columns {left} to {left + columns - 1}, of {size.rows} by
        {' '}
        {size.columns}
      </p>
      <div class='row'>
        <Button label='Left' isDisabled={left === 0} onPress={toward(down, 0)} />
        <Button label='Up' isDisabled={top === 0} onPress={toward(0, right)} />
        <Button label='Down' isDisabled={top + rows === size.rows} onPress={toward(rows, right)} />
        <Button
          label='Right'
          isDisabled={left + columns === size.columns}
          onPress={toward(down, columns)}
        />
      </div>
    </div>
  );
}
