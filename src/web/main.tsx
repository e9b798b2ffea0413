import { render } from 'preact';
import { guardWork } from './keeping.ts';
import { startNavigation } from './navigation.ts';
import { App } from './shell/App.tsx';
import { listenForShortcuts } from './shell/shortcuts.ts';
import './style/base.css';
import './style/controls.css';
import './style/shell.css';
import './style/key.css';
import './style/print.css';

render(<App />, document.getElementById('app')!);
guardWork();
listenForShortcuts();
void startNavigation();
