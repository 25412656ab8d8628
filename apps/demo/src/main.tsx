import { render } from 'preact';
import { App } from './shell/app.js';
import './shell/theme.css';
import './ui/ui.css';

render(<App />, document.body);
