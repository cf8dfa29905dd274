import { render } from 'preact';
import { App } from './shell/App.tsx';
import { followAddress } from './state.ts';
import './styles/index.css';

followAddress();
render(<App />, document.getElementById('app')!);
