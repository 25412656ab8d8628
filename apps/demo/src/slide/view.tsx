import { describeFailure, loaded, Screen, useTask } from '@proj/ui';
import type { VNode } from 'preact';
import { reload, type ViewProps } from '../shell/route.js';
import { PlayView } from './play-view.js';
import './slide.css';

export function View({ path }: ViewProps): VNode | null {
  return path[0] === 'edit' ? <LazyEditor /> : <PlayView path={path} />;
}

function LazyEditor(): VNode | null {
  const loading = useTask(() => loaded(import('./editor/view.js')), []);
  if (loading.status === 'running') return null;
  if (loading.status === 'done') return <loading.value.EditorView />;
  const message = describeFailure('The editor does not open', loading.error, reload);
  return <Screen title='Level editor' toolbar={null} message={message}>{null}</Screen>;
}
