import type { VNode } from 'preact';

interface SelectProps<T extends string> {
  readonly label: string;
  readonly options: Readonly<Partial<Record<T, string>>>;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function Select<T extends string>(
  { label, options, value, onChange }: SelectProps<T>,
): VNode {
  const keys = Object.keys(options) as T[];
  return (
    <label class='field'>
      {label}
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(keys[currentTarget.selectedIndex] ?? value)}
      >
        {keys.map((key) => <option key={key} value={key}>{options[key]}</option>)}
      </select>
    </label>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function TextField({ label, value, onChange }: TextFieldProps): VNode {
  return (
    <label class='field'>
      {label}
      <input
        autocomplete='off'
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
