import type { Fault } from '@/bindings';
import { translator } from '@/shared/words';

export const LATE_SAVE: Fault = {
  code: 'save_late',
  message: { zh: '刚写的文字迟迟没存进书里', en: 'Your latest words have not reached the book yet' },
  advice: {
    zh: '可能有别的程序正在用这本书，或者磁盘很慢。可以接着写，伏脉会继续保存。',
    en: 'Another program may be using the book, or the disk is slow. You can write on; Fumai keeps trying.',
  },
};

export const HELD_UP: Fault = {
  ...LATE_SAVE,
  advice: {
    zh: '所以这一步没有做。等文字存上了再试一次。',
    en: 'So this was not done. Try again once they are saved.',
  },
};

export const t = translator({
  typeface: ['字体', 'Typeface'],
  song: ['宋体', 'Song'],
  hei: ['黑体', 'Hei'],
  kai: ['楷体', 'Kai'],
  fangsong: ['仿宋', 'Fangsong'],
  size: ['字号', 'Size'],
  line_height: ['行距', 'Lines'],
  paragraph_gap: ['段距', 'Paragraphs'],
  width: ['每行字数', 'Width'],
  indent: ['首行缩进两格', 'Indent first lines'],
  typewriter: ['打字机滚动', 'Typewriter scrolling'],
  complete_names: ['提示人名，按 Tab 补全', 'Offer names, completed with Tab'],
  plain_input: ['兼容输入模式', 'Plain text box'],
  plainHint: [
    '输入法吞字、重字或候选框错位时打开。',
    'For an input method that drops or repeats characters, or misplaces its list.',
  ],
  replaced: [
    '这个文件刚在别处换成了另一篇文字。这里还是你正在写的。',
    'This file was just given a different text elsewhere. Here is still what you were writing.',
  ],
  showFile: ['看文件里的', 'Show the file'],
  reset: ['恢复默认', 'Restore defaults'],
  compare: ['对照两份', 'Compare'],
});
