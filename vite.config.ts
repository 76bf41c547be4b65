import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: 'ui',
  plugins: [react()],
  clearScreen: false,
  server: { port: 1420, strictPort: true },
  // The bundle is read from the app's own binary, so splitting it would save no download.
  build: { chunkSizeWarningLimit: 2000 },
  test: {
    root: import.meta.dirname,
    projects: [
      { test: { name: 'ui', include: ['ui/**/*.test.ts'] } },
      {
        test: {
          name: 'window',
          include: ['tests/window/**/*.test.ts'],
          testTimeout: 180_000,
          fileParallelism: false,
          // On a busy machine WebKitWebDriver now and then fails to open a session.
          retry: 2,
          expect: { poll: { timeout: 20_000, interval: 150 } },
        },
      },
      {
        test: {
          name: 'bench',
          include: ['bench/*.bench.ts'],
          testTimeout: 3_600_000,
          fileParallelism: false,
          retry: 1,
        },
      },
    ],
  },
});
