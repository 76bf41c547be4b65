import { grouped, plural, translator } from '@/shared/words';

const DAY = { year: 'numeric', month: 'long', day: 'numeric' } as const;

export const t = translator({
  history: ['历史版本', 'History'],
  historyOf: (name: string) => [`${name}的历史版本`, `History of ${name}`],
  historyText: [
    '写作时每五分钟留一版；删掉或改写一句话之前、其他每次改动，也都留一版。',
    'A version is kept every five minutes, before a sentence is deleted or rewritten, and for every other change.',
  ],
  noVersions: ['还没有版本', 'No versions yet'],
  noVersionsText: ['动笔之后，每一版都会留在这里。', 'Once you write, every version is kept here.'],
  current: ['现在', 'Now'],
  view: ['查看方式', 'View'],
  sinceThen: ['与现在相比', 'Compared with now'],
  thisChange: ['这一版的改动', 'What it changed'],
  wholeText: ['全文', 'Whole text'],
  restore: ['恢复到这一版', 'Restore this version'],
  restoreHint: ['现在的文字会留作一个版本，随时可以换回来。', 'The present text stays here as a version.'],
  publishedHint: [
    '这一章已经发布，恢复后会和读者看到的不一样。',
    'This chapter is published: restoring makes it differ from what readers have.',
  ],
  restoreAnyway: ['仍要恢复这一版', 'Restore it anyway'],
  restored: ['已恢复到那一版', 'That version is restored'],
  added: (count: number) => [`添了 ${grouped(count)} 字`, `${plural(count, 'character')} added`],
  removed: (count: number) => [`删了 ${grouped(count)} 字`, `${plural(count, 'character')} removed`],
  same: ['两版文字相同', 'The two texts are the same'],
  unchanged: (count: number) => [`${count} 段没有改动`, plural(count, 'unchanged paragraph')],
  day: (at: Date) => [at.toLocaleDateString('zh-CN', DAY), at.toLocaleDateString('en', DAY)],
  time: (at: Date) => [
    at.toLocaleTimeString('zh-CN', { timeStyle: 'short' }),
    at.toLocaleTimeString('en', { timeStyle: 'short' }),
  ],

  undoLast: ['撤销上一步操作', 'Undo the last change'],
  redoLast: ['重做刚撤销的操作', 'Redo what was undone'],
  recent: ['最近的改动', 'Recent changes'],
  recentText: [
    '每一步都可以单独撤销或重做，后来写的字会留着。打的字不在这里，在各章的“历史版本”里。',
    'Each can be undone or redone by itself, and later typing stays. Typing itself is in each chapter’s history.',
  ],
  isUndone: ['已撤销', 'Undone'],
  noChanges: ['还没有可以撤销的改动', 'Nothing to undo yet'],
  noChangesText: [
    '删章、替换、定稿这样的操作，会列在这里。',
    'Deleting a chapter, replacing and finalizing are listed here.',
  ],

  deleted: ['已删除的章节和设定', 'Deleted chapters and notes'],
  deletedText: [
    '在伏脉里删掉的、在文件夹里不见了的，都在这里。',
    'Those deleted here, and those gone from the folder.',
  ],
  noneDeleted: ['没有删过东西', 'Nothing has been deleted'],
  noneDeletedText: [
    '删掉的章节、人物卡和资料会一直留在这里，随时可以找回。',
    'A deleted chapter, card or note stays here until you want it back.',
  ],
  bringBack: ['找回', 'Bring it back'],
  bringBackAnyway: ['仍要找回', 'Bring it back anyway'],
  backInPlace: ['放回原来的位置。', 'It returns to its old place.'],
  backAs: (number: number) => [
    `放回第${number}章，连同它的章纲和定稿记录；后面的章节顺延。`,
    `It returns as chapter ${number}, with its plan and its record, and later chapters make room.`,
  ],
  broughtBack: (name: string) => [`已找回${name}`, `${name} is back`],

  backups: ['备份', 'Backups'],
  backupsText: [
    '整本书打包成带日期的 zip。恢复时另建一个文件夹，不覆盖任何东西。',
    'The whole book, as a dated zip. Restoring makes a new folder and overwrites nothing.',
  ],
  automatic: [
    '自动备份：打开时一次，之后有改动就每半小时一次',
    'Back up on opening, then every half hour if the book has changed',
  ],
  folder: ['备份文件夹', 'Backup folder'],
  folderHint: ['放在另一个磁盘或网盘的文件夹里最稳妥。', 'It is safest on another drive, or in a synced folder.'],
  changeFolder: ['更改…', 'Change…'],
  chooseFolder: ['选择备份文件夹', 'Choose the backup folder'],
  noBackups: ['这个文件夹里还没有备份。', 'There is no backup in this folder yet.'],
  backUp: ['立即备份', 'Back up now'],
  backedUp: ['已备份', 'Backed up'],
  incomplete: ['不全', 'Incomplete'],
  upToDate: ['上次备份之后没有改动', 'Nothing has changed since the last backup'],
  restoreBackup: ['恢复', 'Restore'],
  otherZip: ['从别的 zip 恢复…', 'Restore another zip…'],
  chooseZip: ['选择备份文件', 'Choose a backup'],
  onShelf: ['已恢复成一本新书，放在书架的第一本', 'Restored as a new book, first on the shelf'],
  size: (kilobytes: number) => {
    const size = kilobytes < 1024 ? `${kilobytes} KB` : `${(kilobytes / 1024).toFixed(1)} MB`;
    return [size, size];
  },

  trashTitle: (title: string) => [`删除《${title}》？`, `Delete “${title}”?`],
  trashText: [
    '下面这个文件夹会整个移到系统的回收站，备份不动。',
    'This whole folder goes to the system’s trash. Its backups stay.',
  ],
  toTrash: ['移到回收站', 'Move to the trash'],
  trashed: (title: string) => [`《${title}》已移到回收站`, `“${title}” is in the trash`],
});
