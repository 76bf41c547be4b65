import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const PANEL = 'aside';

test("a model's leftover is underlined, dismissed for good, and brought back", async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('好的，以下是本章的正文：\n船到江心，灯忽然灭了。\n水下有人敲了三下船板。');
  await app.click('写好了，去审稿', PANEL);
  await app.see('不是正文', PANEL);
  await app.see('以下是', '.cm-mark[data-tone=warn]');

  await app.click('不算错', PANEL);
  await app.click('只是这一处');
  await app.see('说过不算错的', PANEL);
  expect(await app.text(PANEL)).not.toContain('前后对不上');
  expect(readFileSync(app.find('不算错.json'), 'utf8')).toContain('leftover');

  await app.click('说过不算错的', PANEL);
  await app.click('恢复提醒', PANEL);
  await app.see('前后对不上', PANEL);
});
