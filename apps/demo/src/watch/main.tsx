import { render } from 'preact';
import '../shell/theme.css';
import '../ui/ui.css';
import type { Report } from './feed.js';
import { LiveView } from './live-view.js';
import { ReportView } from './report-view.js';
import './watch.css';

const report = JSON.parse(document.getElementById('report')?.textContent ?? 'null') as
  | Report
  | null;
const main = document.body.appendChild(document.createElement('main'));
render(report ? <ReportView {...report} /> : <LiveView />, main);
