import './styles/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './frame/App';
import { loadAppearance } from './preferences/store';
import { commands } from './shell';
import { blockBrowserHabits } from './shell/browser';

async function start(root: HTMLElement) {
  if (import.meta.env.PROD) blockBrowserHabits();
  const [resumed] = await Promise.allSettled([commands.resumeBook(), loadAppearance()]);
  createRoot(root).render(<App resumed={resumed} />);
}

const root = document.getElementById('root');
if (root) void start(root);
