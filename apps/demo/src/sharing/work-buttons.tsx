import { alerts, Button, Notice, useObserved } from '@proj/ui';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { addressOf, useRoute } from '../shell/route.js';
import type { Drafts } from '../storage/drafts.js';
import type { Listing } from './entry-list.js';
import { saveFile, type TextFile, tryTo } from './files.js';
import { OpenButton } from './open-button.js';
import { RecentDialog } from './recent-dialog.js';
import { ShareDialog } from './share-dialog.js';

/** How a kind of work leaves the page and comes back. Each function throws what is wrong. */
export interface Sharing<T> extends Listing<T> {
  readonly fromFile: (text: string) => Promise<T>;
  readonly links?: {
    readonly make: (work: T, page: string) => Promise<string>;
    /** Work whose links open in another screen has none. */
    readonly open?: (link: string) => Promise<T>;
    readonly note?: string;
    /** Draws what the sender should know is wrong with the work. */
    readonly warn?: (work: T) => VNode;
  };
}

interface WorkButtonsProps<T> {
  readonly drafts: Drafts<T>;
  readonly sharing: Sharing<T>;
}

/** Recent, Open, Save and Share. It also opens the link at `#/VIEW/shared/...`. */
export function WorkButtons<T>({ drafts, sharing }: WorkButtonsProps<T>): VNode {
  const [dialog, setDialog] = useState<'recent' | 'share'>();
  const showing = (name?: typeof dialog) => (): void => setDialog(name);
  const { links } = sharing;
  // What was saved or sent is a version to come back to.
  const kept = (): T => {
    drafts.keep();
    return drafts.current;
  };
  const makeFile = (): TextFile => sharing.toFile(kept());
  useSharedLink({ drafts, sharing });
  useAlertUntilChange('save', drafts.current);
  useAlertUntilChange('open', drafts.openCount);

  return (
    <>
      <Button label='Recent' icon='clock' onPress={showing('recent')} />
      <OpenButton
        onOpen={async (text) => {
          drafts.replace(await sharing.fromFile(text));
        }}
      />
      <Button label='Save' icon='save' onPress={() => saveFile(makeFile)} />
      {links && <Button label='Share' icon='share' onPress={showing('share')} />}
      <Replaced drafts={drafts} />
      {dialog === 'recent' && (
        <RecentDialog drafts={drafts} listing={sharing} onClose={showing()} />
      )}
      {dialog === 'share' && links && (
        <ShareDialog
          title={drafts.format.title}
          note={links.note}
          warning={links.warn?.(drafts.current)}
          makeLink={(page) => links.make(kept(), page)}
          makeFile={makeFile}
          onClose={showing()}
        />
      )}
    </>
  );
}

/** Offers to bring back the work that has just been replaced. */
function Replaced<T>({ drafts }: Pick<WorkButtonsProps<T>, 'drafts'>): VNode | undefined {
  useObserved(drafts);
  const { replaced, format } = drafts;
  const dismiss = (): void => drafts.dismissReplaced();
  useEffect(() => dismiss, []);
  if (!replaced) return undefined;
  const onPress = (): void => {
    drafts.replace(replaced.work);
    dismiss();
  };
  return (
    <div class='replaced'>
      <Notice
        text={`Last ${format.title} kept under Recent.`}
        action={{ label: 'Bring it back', onPress }}
        onDismiss={dismiss}
      />
    </div>
  );
}

/** A failure is old news once what it was about has changed. */
function useAlertUntilChange(topic: string, subject: unknown): void {
  useEffect(() => () => alerts.dismiss(topic), [subject]);
}

function useSharedLink<T>({ drafts, sharing: { links } }: WorkButtonsProps<T>): void {
  const route = useRoute();
  useEffect(() => {
    const [view = '', section] = route;
    const open = links?.open;
    if (section !== 'shared' || !open) return;
    const link = location.href;
    tryTo('open', 'This link does not open', async () => {
      drafts.replace(await open(link));
      // Otherwise a reload would open the link again, in place of what was done since.
      if (location.href === link) location.replace(addressOf(view));
    });
  }, [route.join('/')]);
}
