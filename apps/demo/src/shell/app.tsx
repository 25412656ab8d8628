import { alerts, Button, Notice, useObserved, useTask } from '@proj/ui';
import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { StorageFull } from '../sharing/storage-full.js';
import logo from './logo.svg';
import { reload, useRoute, type ViewProps } from './route.js';
import './shell.css';

interface View {
  readonly name: string;
  readonly title: string;
  readonly load: () => Promise<{ View: FunctionComponent<ViewProps> }>;
}

const VIEWS: readonly View[] = [
  { name: 'slide', title: 'Slide', load: () => import('../slide/view.js') },
  { name: 'fish', title: 'Fish', load: () => import('../fish/view.js') },
  { name: 'explorer', title: 'Explorer', load: () => import('../explorer/view.js') },
  { name: 'capture', title: 'Capture', load: () => import('../capture/view.js') },
];

export function App(): VNode {
  const [name = 'slide', ...path] = useRoute();
  const view = VIEWS.find((known) => known.name === name);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = view?.title ?? 'No such page';
    main.current?.scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [view]);

  return (
    <>
      <header class='masthead'>
        <img src={logo} alt='' width={30} height={30} />
        <nav aria-label='Views'>
          {VIEWS.map((link) => (
            <a key={link.name} href={`#/${link.name}`} aria-current={link === view && 'page'}>
              {link.title}
            </a>
          ))}
        </nav>
      </header>
      <AlertList />
      <StorageFull />
      <main ref={main} tabindex={-1} aria-label={view?.title}>
        {view
          ? <LazyView key={view.name} view={view} path={path} />
          : <ErrorPage title='No such page' text='Check the link, or choose a view above.' />}
      </main>
    </>
  );
}

function AlertList(): VNode {
  useObserved(alerts);
  return (
    <section class='alerts' aria-label='Alerts'>
      {[...alerts.byTopic].map(([topic, message]) => (
        <Notice key={topic} {...message} onDismiss={() => alerts.dismiss(topic)} />
      ))}
    </section>
  );
}

function LazyView({ view, path }: ViewProps & { readonly view: View }): VNode | null {
  const loading = useTask(view.load, [view]);
  const fault: unknown = useErrorBoundary(reportError)[0];
  if (loading.status === 'failed' || fault) {
    return (
      <ErrorPage
        title={fault ? 'This view stopped working' : 'This view did not load'}
        text={fault ? 'Trying again reloads the page.' : 'Check your connection.'}
      >
        <Button label='Try again' look='primary' onPress={reload} />
      </ErrorPage>
    );
  }
  return loading.status === 'done' ? <loading.value.View path={path} /> : null;
}

interface ErrorPageProps {
  readonly title: string;
  readonly text: string;
  readonly children?: ComponentChildren;
}

function ErrorPage({ title, text, children }: ErrorPageProps): VNode {
  return (
    <div class='error-page' role='alert'>
      <h1>{title}</h1>
      <p class='muted'>{text}</p>
      {children}
    </div>
  );
}
