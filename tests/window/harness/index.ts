import { expect, onTestFinished } from 'vitest';
import { App } from './app';

export { engine } from './engine';

/** Opens the app on a desktop of its own, which is cleared away when the test ends. An error in the page fails the test. */
export async function launch() {
  const app = await App.start();
  onTestFinished(async () => {
    const errors = await app.takePageErrors().finally(() => app.stop());
    expect(errors, 'errors in the page').toEqual([]);
  });
  return app;
}
