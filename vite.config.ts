import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

/** The same files run in both engines. */
const windowTests = (engine: string) => ({
  test: {
    name: engine,
    env: { FUMAI_ENGINE: engine },
    include: ['tests/window/**/*.test.ts'],
    testTimeout: 300_000,
    hookTimeout: 90_000,
    fileParallelism: false,
    expect: { poll: { timeout: 60_000, interval: 150 } },
  },
});

export default defineConfig({
  root: 'ui',
  plugins: [react()],
  resolve: { alias: { '@': `${import.meta.dirname}/ui` } },
  clearScreen: false,
  server: { port: 1420, strictPort: true },
  // The bundle is read from the app's own binary, so splitting it would save no download.
  build: { chunkSizeWarningLimit: 2000 },
  test: {
    root: import.meta.dirname,
    projects: [
      { extends: true, test: { name: 'ui', include: ['ui/**/*.test.ts'] } },
      ...['webkit', 'chromium'].map(windowTests),
      {
        test: {
          name: 'bench',
          env: { FUMAI_DESKTOP: process.env.FUMAI_DESKTOP ?? `${import.meta.dirname}/target/release/fumai-desktop` },
          include: ['bench/*.bench.ts'],
          testTimeout: 3_600_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
