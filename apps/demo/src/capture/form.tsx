import { type Field, type Problem, RANGES } from '@proj/capture';
import type { VNode } from 'preact';

export type Piece = 'monster' | 'player';

/** A chase as typed. */
export type Entries = Readonly<Record<Piece, Readonly<Partial<Record<Field, string>>>>>;

interface FormProps {
  readonly entries: Entries;
  readonly problems: readonly Problem[];
  readonly onChange: (piece: Piece, values: Entries[Piece]) => void;
}

const GROUPS: readonly (readonly [Piece, string, readonly Field[]])[] = [
  ['monster', 'Monster', ['latitude', 'longitude', 'appears', 'exists']],
  ['player', 'Player', ['latitude', 'longitude', 'noticed', 'speed', 'id']],
];

const LABELS: Record<Field, string> = {
  latitude: 'Latitude (km)',
  longitude: 'Longitude (km)',
  appears: 'Appears at',
  exists: 'Stays (minutes)',
  noticed: 'Notices it at',
  speed: 'Speed (m/min)',
  id: 'ID',
};

export function Form({ entries, problems, onChange }: FormProps): VNode {
  const input = (piece: Piece, field: Field): VNode => {
    const id = `${piece}-${field}`;
    const problem = problems.find(({ path }) => path.join('-') === id);
    const isTime = field === 'appears' || field === 'noticed';
    return (
      <div key={id} class='field'>
        <label for={id}>{LABELS[field]}</label>
        <input
          id={id}
          inputmode={isTime ? 'text' : 'numeric'}
          autocomplete='off'
          placeholder={`${RANGES[field].min} to ${RANGES[field].max}`}
          value={entries[piece][field]}
          aria-invalid={!!problem}
          aria-describedby={problem && `${id}-fault`}
          onInput={({ currentTarget }) => {
            onChange(piece, { [field]: currentTarget.value });
          }}
        />
        {problem && <p id={`${id}-fault`} class='fault'>{problem.reason}</p>}
      </div>
    );
  };

  return (
    <div class='card chase-form'>
      {GROUPS.map(([piece, title, fields]) => (
        <fieldset key={piece}>
          <legend>{title}</legend>
          <div class='pairs'>{fields.map((field) => input(piece, field))}</div>
        </fieldset>
      ))}
      <p class='small muted'>
        A time is a minute of the day, such as 1310, or a clock time, such as 21:50.
      </p>
    </div>
  );
}
