import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { engine, launch } from './harness';
import type { App } from './harness/app';

/** Letter by letter, underlined, as an input method shows pinyin before a word is chosen. */
async function spell(app: App, pinyin: string) {
  for (let length = 1; length <= pinyin.length; length++) {
    const composition = { text: pinyin.slice(0, length), selectionStart: length, selectionEnd: length };
    await app.browser.sendCommand('Input.imeSetComposition', composition);
  }
}

const choose = (app: App, text: string) => app.browser.sendCommand('Input.insertText', { text });

// Only Chromium's driver can play an input method.
describe.runIf(engine === 'chromium')('with an input method', () => {
  test.for(['the editor', 'the plain box'])('%s saves each chosen word once, and no pinyin', async (box) => {
    const app = await launch();
    await app.newBook('夜航船');
    await app.write('');
    if (box === 'the plain box') {
      await app.browser.keys(['Control', 'k']);
      await app.fill('命令面板', '兼容输入');
      await app.click('开关兼容输入模式');
      await app.browser.$('textarea[aria-label=正文]').click();
    }
    const onDisk = () => readFileSync(app.find('0001.txt'), 'utf8');
    for (const [pinyin, word] of Object.entries({ sangeng: '三更', qimao: '起锚' })) {
      await spell(app, pinyin);
      // The author looks over the choices for longer than a save waits.
      await pause(1500);
      expect(onDisk()).not.toMatch(/[a-z]/);
      await choose(app, word);
      await choose(app, '，');
    }
    await spell(app, 'deng');
    await choose(app, '灯');
    await expect.poll(onDisk).toMatch(/\n三更，起锚，灯\n?$/);
  });
});
