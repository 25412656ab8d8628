import '@proj/ui/theme.css';
import '@proj/ui/ui.css';
import { render } from 'preact';
import { App } from './shell/app.js';
import { keepOffline } from './shell/offline.js';

document.body.replaceChildren();
render(<App />, document.body);
keepOffline();
