import type { Report } from '@proj/board-view/feed';
import '@proj/ui/theme.css';
import '@proj/ui/ui.css';
import { render } from 'preact';
import { LiveView } from './live-view.js';
import { ReportView } from './report-view.js';
import './watch.css';

const report = JSON.parse(document.getElementById('report')?.textContent ?? 'null') as
  | Report
  | null;
const main = document.body.appendChild(document.createElement('main'));
render(report ? <ReportView {...report} /> : <LiveView />, main);
