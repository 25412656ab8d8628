import { type Cell, parseChase, parseField, verdictGrid } from '@proj/capture';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { WorkButtons } from '../sharing/work-buttons.js';
import { useObserved } from '../ui/observable.js';
import { Screen } from '../ui/screen.js';
import { chases, sharing } from './chases.js';
import { type Entries, Form, type Piece } from './form.js';
import { Grid, PIECES } from './grid.js';
import { Legend } from './legend.js';
import { Token } from './symbols.js';
import { describeVerdict, GoalsCard, VerdictCard } from './verdict.js';
import './capture.css';

export function View(): VNode {
  useObserved(chases);
  const entries = chases.current;
  const [placing, setPlacing] = useState<Piece>('player');
  const parsed = parseChase(entries);
  const chase = parsed.ok ? parsed.value : undefined;
  const change = (piece: Piece, values: Entries[Piece]): void => {
    chases.edit({ ...chases.current, [piece]: { ...chases.current[piece], ...values } });
  };

  const toolbar = (
    <>
      {PIECES.map((piece) => (
        <button
          key={piece}
          type='button'
          class='button placing'
          aria-pressed={piece === placing}
          onClick={() => {
            setPlacing(piece);
          }}
        >
          <Token piece={piece} />Place {piece}
        </button>
      ))}
      <WorkButtons drafts={chases} sharing={sharing} />
    </>
  );

  return (
    <Screen
      title='Is the chase worth it?'
      toolbar={toolbar}
      message={describeVerdict(chase)}
      aside={
        <>
          <Form entries={entries} problems={parsed.ok ? [] : parsed.errors} onChange={change} />
          {chase && <VerdictCard chase={chase} />}
          {chase && <GoalsCard chase={chase} />}
        </>
      }
    >
      <div class='stage chase-stage'>
        <Grid
          places={{ player: cellOf(entries.player), monster: cellOf(entries.monster) }}
          verdicts={chase && verdictGrid(chase)}
          onPick={({ latitude, longitude }) => {
            change(placing, { latitude: String(latitude), longitude: String(longitude) });
          }}
        />
      </div>
      <Legend />
    </Screen>
  );
}

function cellOf(entries: Entries[Piece]): Cell | undefined {
  const latitude = parseField('latitude', entries.latitude);
  const longitude = parseField('longitude', entries.longitude);
  return latitude.ok && longitude.ok
    ? { latitude: latitude.value, longitude: longitude.value }
    : undefined;
}
