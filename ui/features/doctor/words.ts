import { plural, translator } from '@/shared/words';

export const t = translator({
  title: ['检查这本书', 'Check this book'],
  checking: ['正在逐个读文件……', 'Reading every file…'],
  found: (count: number) => [
    `${count} 处需要你看一看，书的其余部分照常可用。`,
    `${plural(count, 'thing')} to look at. The rest of the book works as usual.`,
  ],
  sound: ['没有发现问题', 'No faults found'],
  soundText: ['每个文件都读得懂，索引也和文件一致。', 'Every file can be read, and the index agrees with the files.'],
  rebuild_index: ['重建索引', 'Rebuild the index'],
  relink: ['重新对上', 'Relink'],
  relinked: ['定稿记录已重新对上', 'The records are relinked'],
  compare: ['对照两份', 'Compare'],
  compareText: [
    '有底色的段落是另一份里没有的。留错了可以撤销。',
    'Tinted paragraphs are missing from the other side. You can undo your choice.',
  ],
  aloneText: [
    '看不出它属于书里的哪个文件。把有用的文字复制走，再删掉它。',
    'It cannot be told which file this belongs to. Copy what you need, then delete it.',
  ],
  inBook: ['书里的', 'In the book'],
  theCopy: ['副本', 'The copy'],
  keepOriginal: ['留书里的', 'Keep the book’s'],
  keepCopy: ['改用副本', 'Use the copy'],
  dropCopy: ['删除副本', 'Delete the copy'],
  keptCopy: ['已改用副本', 'The copy is now in the book'],
  droppedCopy: ['已删除副本', 'The copy is deleted'],
});
