import type { VNode } from 'preact';
import type { ViewProps } from '../shell/route.js';
import { ChaseView } from './chase-view.js';
import { RouteView } from './route/view.js';
import './capture.css';

export function View({ path }: ViewProps): VNode {
  return path[0] === 'route' ? <RouteView /> : <ChaseView />;
}
