import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { bookOf, emptyFolder, fumai, manuscript, reading, scratchFile, sizes } from './book';
import { stopwatch, timings } from './timings';

const table = timings('Command line, ms');

test.for(sizes)('%i chapters', async (size) => {
  const book = bookOf(size);
  const time = (feature: string, runs: number, action: () => unknown) =>
    table.median(feature, size, runs, () => stopwatch(action));
  const env = { ...process.env, LC_ALL: 'C' };
  await time('One `grep` over the prose', 7, () => spawnSync('grep', ['-rcF', '算盘', join(book, '正文')], { env }));
  const questions = {
    '`status`': ['status'],
    '`prep` of the next chapter': ['prep', size + 1],
    '`prep` of chapter 17': ['prep', 17],
    '`check`': ['check', size],
    '`summarize`': ['summarize', size],
    '`draft --prompt`': ['draft', size + 1, '--prompt'],
    '`debts`': ['debts'],
    '`threads`': ['threads'],
    '`characters`': ['characters'],
    '`chapters`': ['chapters'],
    '`search`': ['search', '第17夜'],
  };
  for (const [feature, parameters] of Object.entries(questions))
    await time(feature, 7, () => fumai(book, ...parameters));

  const again = scratchFile('reading.json', reading(17));
  await time('Read and finalize chapter 17 again', 7, () => {
    fumai(book, 'check', 17, '--reading', again);
    fumai(book, 'finalize', 17, '--as-is');
  });
  for (const format of ['txt', 'epub']) {
    await time(`Export as ${format.toUpperCase()}`, 1, () =>
      fumai(book, 'export', '--format', format, '--out', emptyFolder(`book.${format}`)),
    );
  }
  await time('Insert a chapter at 5', 1, () => fumai(book, 'chapter', 'insert', 5));
  await time('Undo that', 1, () => fumai(book, 'undo'));
  await time('Rebuild the index', 3, () => {
    rmSync(join(book, '.fumai/index.db'));
    fumai(book, 'status');
  });
  const source = scratchFile('manuscript.txt', manuscript(size));
  await table.median('Import the manuscript', size, 3, () => {
    const folder = emptyFolder('imported');
    return stopwatch(() => fumai(folder, 'import', source));
  });
});
