import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { bookOf, emptyFolder, fumai, manuscript, reading, rewrite, scratchFile, sizes } from './book';
import { stopwatch, timings } from './timings';

const table = timings('Command line, ms');

type Commands = Record<string, (string | number)[]>;

const everyday = (size: number): Commands => ({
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
  '`recall`': ['recall', '赵子青欠了多少租'],
  '`ask --prompt`': ['ask', '赵子青欠了多少租', '--prompt'],
  '`storylines`': ['storylines'],
});

const overTheWholeBook = (): Commands => ({
  '`entity` of the lead': ['entity', '赵子青'],
  '`entity`: who has been away': ['entity'],
  '`storylines --leaks`': ['storylines', '--leaks'],
  '`retcon --if-deleted` of chapter 17': ['retcon', 17, '--if-deleted'],
  '`cast`': ['cast'],
  '`doctor`': ['doctor'],
  'Export as TXT': ['export', '--out', emptyFolder('book.txt')],
  'Export as DOCX': ['export', '--out', emptyFolder('book.docx')],
  'Export as EPUB': ['export', '--out', emptyFolder('book.epub')],
});

/** In order, each on the book as the one before left it. */
const changes: Commands = {
  'Replace a word throughout': ['replace', '夜就这样', '晚就这样'],
  'Rename the lead': ['rename', '赵子青', '赵无咎'],
  'Move chapter 5 to 25': ['chapter', 'move', 5, 25],
  'Split chapter 5': ['chapter', 'split', 5],
  'Merge chapters 5 and 6': ['chapter', 'merge', 5],
  'Insert a chapter at 5': ['chapter', 'insert', 5],
  'Undo that': ['undo'],
};

test.for(sizes)('%i chapters', async (size) => {
  const book = bookOf(size);
  const time = (feature: string, runs: number, action: () => unknown) =>
    table.median(feature, size, runs, () => stopwatch(action));
  const timeEach = async (commands: Commands, runs: number) => {
    for (const [feature, parameters] of Object.entries(commands))
      await time(feature, runs, () => fumai(book, ...parameters));
  };
  const env = { ...process.env, LC_ALL: 'C' };
  await time('One `grep` over the prose', 7, () => spawnSync('grep', ['-rcF', '算盘', join(book, '正文')], { env }));
  await timeEach(everyday(size), 7);
  await timeEach(overTheWholeBook(), 1);

  const again = scratchFile('reading.json', reading(17));
  await time('Read and finalize chapter 17 again', 7, () => {
    fumai(book, 'check', 17, '--reading', again);
    fumai(book, 'finalize', 17, '--as-is');
  });
  rewrite(book, 18, '第18章 试章'.length);
  await timeEach({ '`retcon` of a rewritten chapter 18': ['retcon', 18] }, 3);
  const backups = emptyFolder('backups');
  mkdirSync(backups);
  await timeEach({ 'Back up': ['backup', '--to', backups], 'Back up, unchanged': ['backup', '--to', backups] }, 1);
  await timeEach(changes, 1);
  await timeEach(
    { '`history` of a chapter, after all that': ['history', 17], '`status`, with every record stale': ['status'] },
    3,
  );

  await time('Rebuild the index', 1, () => {
    rmSync(join(book, '.fumai/index.db'));
    fumai(book, 'status');
  });
  const [source, folder] = [scratchFile('manuscript.txt', manuscript(size)), emptyFolder('imported')];
  await time('Import the manuscript', 1, () => fumai(folder, 'import', source));
});
