import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reload } from '../shell/route.js';
import { backlog } from '../storage/backlog.js';
import { alerts } from '../ui/alerts.js';
import { describeFailure, loaded } from '../ui/message.js';
import { useObserved } from '../ui/observable.js';

const TOPIC = 'storage full';

/** While work waits for room: says so, offers to make room, and warns before the tab closes. */
export function StorageFull(): VNode | undefined {
  useObserved(backlog);
  const isFull = backlog.writes.size > 0;
  const [dialog, setDialog] = useState<VNode>();

  const close = (): void => {
    setDialog(undefined);
  };
  const makeRoom = (): void => {
    loaded(import('./room-dialog.js')).then(({ RoomDialog }) => {
      setDialog(<RoomDialog onClose={close} />);
    }, (error: unknown) => {
      alerts.show('room', describeFailure('Your work cannot be listed', error, reload));
    });
  };

  useEffect(() => {
    if (!isFull) return undefined;
    alerts.show(TOPIC, {
      tone: 'bad',
      text: "This browser's storage is full, so your latest changes are not stored yet.",
      action: { label: 'Make room', onPress: makeRoom },
    });
    const listening = new AbortController();
    addEventListener('beforeunload', (event) => {
      event.preventDefault();
    }, listening);
    // Another tab may have made room.
    addEventListener('storage', () => {
      backlog.retry();
    }, listening);
    return () => {
      listening.abort();
      alerts.dismiss(TOPIC);
    };
  }, [isFull]);

  return dialog;
}
