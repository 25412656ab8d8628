import type { Level } from '@proj/slide-geometry';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { type Message, messageOf, Notice } from '../ui/notice.js';
import { useTask } from '../ui/task.js';
import { background } from './levels.js';

interface ShareProps {
  readonly level: Level;
  readonly onClose: () => void;
}

export function Share({ level, onClose }: ShareProps): VNode {
  const linking = useTask(
    (signal) => background.run((jobs) => jobs.makeLink(level, location.href), signal),
    [level],
  );
  const link = linking.status === 'done' ? linking.value : '';
  const [message, setMessage] = useState<Message>({ text: 'The link holds the whole level.' });

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setMessage({ tone: 'good', text: 'Copied.' });
    } catch {
      setMessage({
        tone: 'hint',
        text: 'The browser would not copy it. Select the link and copy it yourself.',
      });
    }
  };

  return (
    <Dialog title='Share this level' onClose={onClose}>
      <label class='field'>
        Link
        <input
          readOnly
          value={link}
          onFocus={({ currentTarget }) => {
            currentTarget.select();
          }}
        />
      </label>
      <Button label='Copy link' look='primary' isDisabled={!link} onPress={() => void copy()} />
      <Notice
        {...(linking.status === 'failed'
          ? { tone: 'bad', text: messageOf(linking.error) }
          : message)}
      />
    </Dialog>
  );
}
