import { test } from 'vitest';
import { bookOf, sizes } from './book';
import { timings } from './timings';
import { clickUntil, windowOn } from './window';

const table = timings('Window, ms');

test.for(sizes)('%i chapters', async (size) => {
  const app = await windowOn(bookOf(size));
  // Each is opened for the first time, so nothing is cached; the first also loads the chart library.
  for (const [feature, name] of Object.entries({ 'Pull dashboard': '追读', 'Debt dashboard': '欠账', 'Thread board': '伏笔' })) {
    if (name === '欠账' && size < 100) continue;
    await table.median(feature, size, 3, async () => {
      await app.restart();
      await app.see('已保存');
      return clickUntil(app, name, '[data-drawn]');
    });
  }
});
