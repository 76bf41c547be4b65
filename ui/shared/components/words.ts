import { translator } from '../words';

export const t = translator({
  part: ['这一块没能显示出来', 'This part could not be shown'],
  partAdvice: [
    '写下的文字照常保存。可以重试，或者先去别的页面、别的章节。如果总是这样，请复制诊断信息，发给我们。',
    'What you wrote is saved as usual. Try again, or go to another screen or chapter. If it keeps happening, copy the diagnostics and send them to us.',
  ],
  dialog: ['刚才的窗口没能显示出来', 'That window could not be shown'],
  dialogAdvice: [
    '写下的文字照常保存。关掉这条提示，再试一次。如果总是这样，请复制诊断信息，发给我们。',
    'What you wrote is saved as usual. Close this and try again. If it keeps happening, copy the diagnostics and send them to us.',
  ],
  statusBar: [
    '状态栏没能显示出来。写下的文字照常保存。',
    'The status bar could not be shown. Saving goes on as usual.',
  ],
  diagnostics: ['复制诊断信息', 'Copy diagnostics'],
  copied: ['已复制。其中没有正文、书名和密钥。', 'Copied. It holds no story text, titles or keys.'],
});
