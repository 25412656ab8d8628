import { type Cell, type Field, parseField, type Problem, RANGES } from '@proj/capture';
import type { VNode } from 'preact';
import * as v from 'valibot';

export const PIECES = ['player', 'monster'] as const;

export type Piece = (typeof PIECES)[number];

/** The numbers of a monster or a player, as typed. */
export type TypedValues = Readonly<Partial<Record<Field, string>>>;

export const typedSchema = v.record(v.string(), v.string());

interface FieldsProps {
  readonly piece: Piece;
  readonly typed: TypedValues;
  /** Those of this piece alone. */
  readonly problems: readonly Problem[];
  readonly onChange: (values: TypedValues) => void;
}

const FIELDS: Record<Piece, readonly Field[]> = {
  monster: ['latitude', 'longitude', 'appears', 'exists'],
  player: ['latitude', 'longitude', 'noticed', 'speed', 'id'],
};

const LABELS: Record<Field, string> = {
  latitude: 'Latitude (km)',
  longitude: 'Longitude (km)',
  appears: 'Appears at',
  exists: 'Stays (minutes)',
  noticed: 'Sets off at',
  speed: 'Speed (m/min)',
  id: 'ID',
};

export function Fields({ piece, typed, problems, onChange }: FieldsProps): VNode {
  const input = (field: Field): VNode => {
    const id = `${piece}-${field}`;
    const problem = problems.find(({ path }) => path.at(-1) === field);
    const isTime = field === 'appears' || field === 'noticed';
    return (
      <div key={id} class='field'>
        <label for={id}>{LABELS[field]}</label>
        <input
          id={id}
          inputmode={isTime ? 'text' : 'numeric'}
          autocomplete='off'
          placeholder={isTime ? 'such as 21:50' : `${RANGES[field].min} to ${RANGES[field].max}`}
          value={typed[field]}
          aria-invalid={!!problem}
          aria-describedby={problem && `${id}-fault`}
          onInput={({ currentTarget }) => onChange({ [field]: currentTarget.value })}
        />
        {problem && <p id={`${id}-fault`} class='fault'>{problem.reason}</p>}
      </div>
    );
  };

  return (
    <fieldset>
      <legend>{piece === 'monster' ? 'Monster' : 'Player'}</legend>
      <div class='pairs'>{FIELDS[piece].map(input)}</div>
    </fieldset>
  );
}

/** A piece whose coordinates are mistyped is nowhere. */
export function cellOf(typed: TypedValues): Cell | undefined {
  const latitude = parseField('latitude', typed.latitude);
  const longitude = parseField('longitude', typed.longitude);
  return latitude.ok && longitude.ok
    ? { latitude: latitude.value, longitude: longitude.value }
    : undefined;
}

export function typedCell({ latitude, longitude }: Cell): TypedValues {
  return { latitude: String(latitude), longitude: String(longitude) };
}
