import { Button, describeFailure, Dialog, type Message, Notice, useTask } from '@proj/ui';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { saveFile, type TextFile } from './files.js';

interface ShareDialogProps {
  /** What is shared, such as "level". */
  readonly title: string;
  /** Whatever else the sender should know of the link. */
  readonly note?: string;
  /** Shown first, if something is wrong with the work. */
  readonly warning?: ComponentChildren;
  readonly makeLink: (page: string) => Promise<string>;
  readonly makeFile: () => TextFile;
  readonly onClose: () => void;
}

/** Chromium's address bar shows no more than 32 kB, and other programs cut links shorter still. */
const LONGEST_LINK = 32_000;

export function ShareDialog(
  { title, note, warning, makeLink, makeFile, onClose }: ShareDialogProps,
): VNode {
  const linking = useTask(async () => {
    const link = await makeLink(location.href);
    if (link.length <= LONGEST_LINK) return link;
    throw new Error('it would be too long for browsers, so save the file and send that');
  }, []);
  const link = linking.status === 'done' ? linking.value : '';
  const [message, setMessage] = useState<Message>({
    text: `The link holds the whole ${title}. ${note ?? ''}`,
  });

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
    <Dialog title={`Share this ${title}`} onClose={onClose}>
      {warning}
      <Notice
        {...(linking.status === 'failed'
          ? describeFailure('There is no link', linking.error, linking.retry)
          : message)}
      />
      {linking.status !== 'failed' && (
        <label class='field'>
          Link
          <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
      <div class='pairs'>
        <Button label='Copy link' look='primary' isDisabled={!link} onPress={() => void copy()} />
        <Button
          label='Save the file'
          icon='save'
          onPress={() => {
            saveFile(makeFile);
            onClose();
          }}
        />
      </div>
    </Dialog>
  );
}
