import { Button } from '@proj/ui';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type OnOpen, openFile } from './open-file.js';

export function OpenButton({ onOpen }: { readonly onOpen: OnOpen }): VNode {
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
          if (file) openFile(file, onOpen);
        }}
      />
    </>
  );
}
