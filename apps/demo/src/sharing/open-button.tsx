import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { tryTo } from './files.js';

interface OpenButtonProps {
  /** It rejects with the reason why the file does not open. */
  readonly onOpen: (file: File) => Promise<void>;
}

export function OpenButton({ onOpen }: OpenButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label='Open' icon='open' onPress={() => input.current?.click()} />
      <input
        ref={input}
        type='file'
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // So that the same file, once mended, can be opened again.
          currentTarget.value = '';
          if (file) tryTo('open', `${file.name} does not open`, () => onOpen(file));
        }}
      />
    </>
  );
}
