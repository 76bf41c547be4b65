import { onTestFinished } from 'vitest';
import { App } from './app';

/** Opens the app on a desktop of its own, which is cleared away when the test ends. */
export async function launch() {
  const app = await App.start();
  onTestFinished(() => app.stop());
  return app;
}
