import './styles/base.css';
import { createRoot } from 'react-dom/client';
import { loadWriting } from './editor/preferences';
import { App } from './frame/App';
import { Opening } from './frame/Opening';
import { loadAppearance } from './preferences/store';
import { commands } from './shell';
import { blockBrowserHabits } from './shell/browser';
import { noteUncaughtErrors } from './shell/defects';

async function start(element: HTMLElement) {
  noteUncaughtErrors();
  const root = createRoot(element);
  root.render(<Opening />);
  if (import.meta.env.PROD) blockBrowserHabits();
  const [resumed] = await Promise.allSettled([commands.resumeBook(), loadAppearance(), loadWriting()]);
  root.render(<App resumed={resumed} />);
}

const element = document.getElementById('root');
if (element) void start(element);
