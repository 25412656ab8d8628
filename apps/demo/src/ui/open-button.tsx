import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.js';

interface OpenButtonProps {
  readonly label: string;
  readonly onOpen: (file: File) => void;
}

export function OpenButton({ label, onOpen }: OpenButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} icon='open' onPress={() => input.current?.click()} />
      <input
        ref={input}
        type='file'
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // So that the same file, once mended, can be opened again.
          currentTarget.value = '';
          if (file) onOpen(file);
        }}
      />
    </>
  );
}
