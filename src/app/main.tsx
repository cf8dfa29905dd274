import { render } from 'preact';
import { App } from './shell/App.tsx';
import { followAddress } from './state.ts';
import './styles/index.css';

followAddress();
render(<App />, document.getElementById('app')!);

// Keeps a copy of the page for use offline. Browsers offer this only on https and on this computer.
if (import.meta.env.PROD)
  addEventListener('load', () => void navigator.serviceWorker?.register('./sw.js').catch(() => {}));
