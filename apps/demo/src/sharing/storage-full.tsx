import { alerts, describeFailure, loaded, type Message, useObserved } from '@proj/ui';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reload } from '../shell/route.js';
import { backlog } from '../storage/backlog.js';

/** While work is not stored: says so, offers to make room, and warns before the tab closes. */
export function StorageFull(): VNode | undefined {
  useObserved(backlog);
  const { writes, needingRoom } = backlog;
  const tooLarge = [...writes].filter(({ isTooLarge }) => isTooLarge);
  const [dialog, setDialog] = useState<VNode>();

  const close = (): void => setDialog(undefined);
  const makeRoom = (): void => {
    loaded(import('./room-dialog.js')).then(
      ({ RoomDialog }) => setDialog(<RoomDialog onClose={close} />),
      (error: unknown) => {
        alerts.show('room', describeFailure('Your work cannot be listed', error, reload));
      },
    );
  };

  useAlert('storage full', needingRoom.length, {
    text: "This browser's storage is full, so your latest changes are not stored yet.",
    action: { label: 'Make room', onPress: makeRoom },
  });
  const title = tooLarge.at(-1)?.title ?? '';
  useAlert('too large', tooLarge.length, {
    text: `Your ${title} is too large for a browser to store. To keep it, save it as a file.`,
  });

  const isWaiting = writes.size > 0;
  useEffect(() => {
    if (!isWaiting) return undefined;
    const listening = new AbortController();
    addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    // Another tab may have made room.
    addEventListener('storage', () => backlog.retry(), listening);
    return () => listening.abort();
  }, [isWaiting]);

  return dialog;
}

/** Once dismissed, it comes back when the count of work that it is about changes. */
function useAlert(topic: string, count: number, message: Message): void {
  useEffect(() => {
    if (count > 0) alerts.show(topic, { tone: 'bad', ...message });
    else alerts.dismiss(topic);
  }, [count]);
}
