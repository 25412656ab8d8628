import { type Cell, parseChase, parseField, verdictGrid } from '@proj/capture';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { remembered } from '../ui/remembered.js';
import { type Entries, Form, type Piece } from './form.js';
import { Grid, PIECES } from './grid.js';
import { Headline, Legend, VerdictCard } from './verdict.js';
import { Token } from './symbols.js';
import './capture.css';

const useEntries = remembered<Entries>({
  monster: { latitude: '6', longitude: '7', appears: '720', exists: '45' },
  player: { latitude: '3', longitude: '3', noticed: '740', speed: '140', id: '20261225' },
});

export function View(): VNode {
  const [entries, setEntries] = useEntries();
  const [placing, setPlacing] = useState<Piece>('player');
  const parsed = parseChase(entries);
  const chase = parsed.ok ? parsed.value : undefined;
  const change = (piece: Piece, values: Entries[Piece]): void => {
    setEntries({ ...entries, [piece]: { ...entries[piece], ...values } });
  };

  return (
    <>
      <div class='row spread'>
        <h1>Is the chase worth it?</h1>
        <div class='row toolbar placing'>
          {PIECES.map((piece) => (
            <button
              key={piece}
              type='button'
              class='button'
              aria-pressed={piece === placing}
              onClick={() => {
                setPlacing(piece);
              }}
            >
              <Token piece={piece} />Place {piece}
            </button>
          ))}
        </div>
      </div>
      <div class='columns chase'>
        <div class='card stack'>
          {chase && <Headline chase={chase} />}
          <Grid
            places={{ player: cellOf(entries.player), monster: cellOf(entries.monster) }}
            verdicts={chase && verdictGrid(chase)}
            onPick={({ latitude, longitude }) => {
              change(placing, { latitude: String(latitude), longitude: String(longitude) });
            }}
          />
          <Legend chase={chase} />
        </div>
        <div class='stack'>
          <VerdictCard chase={chase} />
          <Form entries={entries} problems={parsed.ok ? [] : parsed.errors} onChange={change} />
        </div>
      </div>
    </>
  );
}

function cellOf(entries: Entries[Piece]): Cell | undefined {
  const latitude = parseField('latitude', entries.latitude);
  const longitude = parseField('longitude', entries.longitude);
  return latitude.ok && longitude.ok
    ? { latitude: latitude.value, longitude: longitude.value }
    : undefined;
}
