import { type Cell, parseChase, type Problem, verdictGrid } from '@proj/capture';
import { Screen, useObserved } from '@proj/ui';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useUndoKeys } from '../sharing/undo-buttons.js';
import { WorkButtons } from '../sharing/work-buttons.js';
import { chases, sharing } from './chases.js';
import { cellOf, Fields, type Piece, PIECES, typedCell, type TypedValues } from './fields.js';
import { Legend } from './legend.js';
import { CellMap, isSame, type Square } from './map.js';
import { PlacingButtons } from './placing.js';
import { Gauge, shadeOf, Token } from './symbols.js';
import { describeVerdict, GoalsCard, VerdictCard } from './verdict.js';

function change(piece: Piece, values: TypedValues): void {
  chases.edit({ ...chases.current, [piece]: { ...chases.current[piece], ...values } });
}

export function ChaseView(): VNode {
  useObserved(chases);
  useUndoKeys(chases);
  const entries = chases.current;
  const [placing, setPlacing] = useState<Piece>('player');
  const parsed = parseChase(entries);
  const chase = parsed.ok ? parsed.value : undefined;

  const places = { player: cellOf(entries.player), monster: cellOf(entries.monster) };
  const verdicts = chase && verdictGrid(chase);
  const squareAt = (cell: Cell): Square => {
    const verdict = verdicts?.[cell.latitude - 1]?.[cell.longitude - 1];
    const here = PIECES.filter((piece) => isSame(places[piece], cell));
    return {
      facts: verdict ? [...here, verdict] : here,
      shade: verdict && shadeOf(verdict),
      content: here.length > 0
        ? here.map((piece) => <Token key={piece} piece={piece} />)
        : verdict && <Gauge verdict={verdict} />,
    };
  };

  return (
    <Screen
      title='Is the chase worth it?'
      link={{ label: 'Plan a route', href: '#/capture/route' }}
      toolbar={
        <>
          <PlacingButtons
            labels={{ player: 'Place player', monster: 'Place monster' }}
            chosen={placing}
            onChoose={setPlacing}
          />
          <WorkButtons drafts={chases} sharing={sharing} />
        </>
      }
      message={describeVerdict(chase)}
      aside={
        <>
          <ChaseForm problems={parsed.ok ? [] : parsed.errors} />
          {chase && <VerdictCard chase={chase} />}
          {chase && <GoalsCard chase={chase} />}
        </>
      }
    >
      <CellMap
        start={places.player}
        squareAt={squareAt}
        onPick={(cell) => change(placing, typedCell(cell))}
      />
      <Legend />
    </Screen>
  );
}

function ChaseForm({ problems }: { readonly problems: readonly Problem[] }): VNode {
  return (
    <div class='card chase-form'>
      {PIECES.toReversed().map((piece) => (
        <Fields
          key={piece}
          piece={piece}
          typed={chases.current[piece]}
          problems={problems.filter(({ path }) => path[0] === piece)}
          onChange={(values) => change(piece, values)}
        />
      ))}
      <p class='small muted'>
        A time is a clock time, such as 21:50, or a minute of the day, such as 1310.
      </p>
    </div>
  );
}
