import { grouped, plural, translator } from '@/shared/words';

export const t = translator({
  export: ['导出', 'Export'],
  title: ['导出书稿', 'Export the book'],
  promise: [
    '只导出故事本身：章节信息、作者有话说和强调符号都不会带出去。',
    'Only the story goes out: no chapter data, author’s notes or emphasis marks.',
  ],
  format: ['格式', 'Format'],
  txtFormat: ['合并 TXT', 'One TXT'],
  txtHint: ['一个文件，开头带目录。适合投稿和整本上传。', 'One file with a contents list, to submit or upload whole.'],
  chaptersFormat: ['分章 TXT', 'TXT per chapter'],
  chaptersHint: ['一个新文件夹，每章一个文件。适合逐章发布。', 'A new folder with a file for each chapter.'],
  docxFormat: ['Word', 'Word'],
  docxHint: ['宋体正文，带标题样式。适合交给编辑。', 'A DOCX file with heading styles, for an editor.'],
  epubFormat: ['EPUB', 'EPUB'],
  epubHint: ['带目录的电子书，在手机和阅读器上读。', 'An e-book with a table of contents, for phones and readers.'],
  scope: ['范围', 'Chapters'],
  whole: ['全书', 'Whole book'],
  volume: ['一卷', 'A volume'],
  range: ['选定章节', 'A range'],
  from: ['从第几章', 'From chapter'],
  to: ['到第几章', 'To chapter'],
  indent: ['段首空两格', 'Indent each paragraph'],
  gaps: (count: number, first: number) =>
    count === 1
      ? [`第${first}章尚未撰写`, `Chapter ${first} is not written yet`]
      : [`第${first}章等 ${count} 章尚未撰写`, `${count} chapters are not written yet, the first being ${first}`],
  gapsMarked: ['导出后会在原位标明。', 'Each gap is marked in its place.'],
  gapsSkipped: ['没写的章节不会有文件。', 'A chapter without text gets no file.'],
  longGap: (first: number, last: number) => [
    `第${first}至${last}章都没有正文`,
    `Chapters ${first} to ${last} have no text`,
  ],
  longGapSkipped: [
    '导出时直接跳过。如果不该缺这么多，看看后面那一章的章号。',
    'They are passed over. If that is too many, check the number of the chapter after them.',
  ],
  leftOut: (count: number) => [`有 ${grouped(count)} 个文件不会导出`, `${plural(count, 'file')} will not be exported`],
  confirm: ['导出到…', 'Export to…'],
  choose: ['选择导出位置', 'Choose where to export'],
  exported: (count: number, path: string) => [
    `已导出 ${grouped(count)} 章：${path}`,
    `Exported ${plural(count, 'chapter')} to ${path}`,
  ],
});
