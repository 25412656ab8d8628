import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { useTask } from '../ui/task.js';
import logo from './logo.svg';
import { useRoute, type ViewProps } from './route.js';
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
  const shown = useRef(view);

  useEffect(() => {
    document.title = view?.title ?? 'No such page';
    if (shown.current !== view) main.current?.focus({ preventScroll: true });
    shown.current = view;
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
      <main ref={main} tabindex={-1} aria-label={view?.title}>
        {view
          ? <LazyView key={view.name} view={view} path={path} />
          : <Apology title='No such page'>Check the link, or choose a view above.</Apology>}
      </main>
    </>
  );
}

function LazyView({ view, path }: ViewProps & { readonly view: View }): VNode | null {
  const loading = useTask(view.load, [view]);
  const fault: unknown = useErrorBoundary(reportError)[0];
  if (loading.status === 'failed' || fault) {
    return <Apology title='This view stopped working'>Reload the page to try again.</Apology>;
  }
  return loading.status === 'done' ? <loading.value.View path={path} /> : null;
}

function Apology(
  { title, children }: { readonly title: string; readonly children: string },
): VNode {
  return (
    <div class='apology' role='alert'>
      <h1>{title}</h1>
      <p class='muted'>{children}</p>
    </div>
  );
}
