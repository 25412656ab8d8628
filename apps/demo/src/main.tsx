import { render } from 'preact';
import './shell/theme.css';
import './ui/ui.css';
import { App } from './shell/app.js';
import { keepOffline } from './shell/offline.js';

document.body.replaceChildren();
render(<App />, document.body);
keepOffline();
