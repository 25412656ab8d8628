import { alerts, describeFailure } from '@proj/ui';

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** Runs what the user asked for. If it fails, an alert says so until a later try succeeds. */
export function tryTo(topic: string, failure: string, act: () => Promise<void> | void): void {
  const retry = (): void => tryTo(topic, failure, act);
  Promise.resolve().then(act).then(
    () => alerts.dismiss(topic),
    (error: unknown) => alerts.show(topic, describeFailure(failure, error, retry)),
  );
}

/** Hands a JSON file to the browser, to save among its downloads. */
export function saveFile(makeFile: () => TextFile): void {
  tryTo('save', 'This cannot be saved yet', () => {
    const { name, text } = makeFile();
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    URL.revokeObjectURL(href);
  });
}
