import type { Words } from '../words';

export const words = {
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
  reset: ['恢复默认', 'Restore defaults'],
} satisfies Words;
