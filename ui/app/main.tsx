import '@/shared/styles/base.css';
import { createRoot } from 'react-dom/client';
import { commands } from '@/shared/shell';
import { noteUncaughtErrors } from '@/shared/shell/defects';
import { loadWriting } from '@/editor/preferences';
import { loadAppearance } from '@/features/preferences/store';
import { App } from './App';
import { blockBrowserHabits } from './browser';
import { Opening } from './Opening';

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
