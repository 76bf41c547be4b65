import '@/shared/styles/base.css';
import '@/shared/styles/shapes.css';
import { createRoot } from 'react-dom/client';
import { startAt } from '@/shared/book/navigation';
import { commands } from '@/shared/shell';
import { noteUncaughtErrors } from '@/shared/shell/defects';
import { loadWriting } from '@/editor/preferences';
import { loadAppearance } from '@/features/preferences/store';
import { loadTerms } from '@/features/review/terms';
import { App } from './App';
import { blockBrowserHabits } from './browser';
import { Opening } from './Opening';

async function start(element: HTMLElement) {
  noteUncaughtErrors();
  const root = createRoot(element);
  root.render(<Opening />);
  if (import.meta.env.PROD) blockBrowserHabits();
  const [resumed] = await Promise.allSettled([commands.resumeBook(), loadAppearance(), loadWriting(), loadTerms()]);
  if (resumed.status === 'fulfilled') startAt(resumed.value);
  root.render(<App resumed={resumed} />);
}

const element = document.getElementById('root');
if (element) void start(element);
