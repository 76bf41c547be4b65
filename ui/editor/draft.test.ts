import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { abandonUnsaved, flushAll, keepAll } from '@/shared/shell/unsaved';
import { type Content, Draft } from './draft';

const BOTH_KEPT = { zh: '两份都在', en: 'Both are kept' };

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  abandonUnsaved();
  vi.clearAllTimers();
});

/** A draft over a file that takes 10 ms to answer, and that the test can change or break. */
async function open(holdsUpActions = true) {
  const file = { text: '起', version: 0, broken: false, aside: [] as string[], rescued: '', canRescue: true };
  const disk = { delay: 10 };
  const answer = <T>(value: T) => new Promise<T>((resolve) => setTimeout(resolve, disk.delay, value));
  const draft = new Draft({
    holdsUpActions,
    load: () => answer({ text: file.text, version: file.version }),
    rescue({ text }: Content) {
      if (!file.canRescue) return Promise.reject(new Error('disk full'));
      file.rescued = text;
      return Promise.resolve({ note: BOTH_KEPT, withdraw: () => Promise.resolve((file.rescued = '')) });
    },
    save({ text }: Content, base: number) {
      if (file.broken) return Promise.reject(new Error('disk full'));
      const clash = base !== file.version;
      if (clash) file.aside.push(file.text);
      file.text = text;
      return answer({ version: ++file.version, conflict: clash ? BOTH_KEPT : null });
    },
  });
  void draft.reload();
  await vi.advanceTimersByTimeAsync(10);
  const type = (words: string) => {
    const text = draft.text() + words;
    draft.edit({ text: () => text });
  };
  const editOutside = (text: string) => {
    Object.assign(file, { text, version: file.version + 1 });
    void draft.reload();
  };
  return { file, disk, draft, type, editOutside };
}

test('text that cannot be saved is rescued until it is, and only rescued text may be left behind', async () => {
  const { file, type } = await open();
  file.broken = true;
  type('承');
  await vi.advanceTimersByTimeAsync(510);
  expect(file.rescued).toBe('起承');
  file.broken = false;
  await vi.advanceTimersByTimeAsync(5100);
  expect([file.text, file.rescued]).toEqual(['起承', '']);

  Object.assign(file, { broken: true, canRescue: false });
  type('转');
  await expect(keepAll()).rejects.toThrow('disk full');
  file.canRescue = true;
  await keepAll();
  abandonUnsaved();
  file.broken = false;
  await vi.advanceTimersByTimeAsync(6000);
  expect([file.text, file.rescued]).toEqual(['起承', '起承转']);
});

test('rescued text still holds up an action', async () => {
  const { file, type } = await open();
  file.broken = true;
  type('承');
  await keepAll();
  await expect(flushAll()).rejects.toThrow('disk full');
});

test('a pause saves, and so does typing that never pauses', async () => {
  const { file, type } = await open();
  type('承');
  await vi.advanceTimersByTimeAsync(510);
  expect(file.text).toBe('起承');
  for (let key = 0; key < 5; key++) {
    type('转');
    await vi.advanceTimersByTimeAsync(400);
  }
  expect(file.text).toContain('转');
});

test('half-composed pinyin is not saved, and the finished word is', async () => {
  const { file, draft, type } = await open();
  draft.setComposing(true);
  type('cheng');
  await vi.advanceTimersByTimeAsync(5000);
  expect(file.text).toBe('起');
  draft.edit({ text: () => '起承' });
  draft.setComposing(false);
  await vi.advanceTimersByTimeAsync(510);
  expect(file.text).toBe('起承');
});

test('a finished word is saved however long the next one takes to compose', async () => {
  const { file, draft, type } = await open();
  draft.setComposing(true);
  type('承');
  draft.setComposing(true);
  type('zhuan');
  await vi.advanceTimersByTimeAsync(2000);
  expect(file.text).toBe('起承');
});

test('an outside edit waits for the end of a composition', async () => {
  const { draft, editOutside } = await open();
  draft.setComposing(true);
  editOutside('外');
  await vi.advanceTimersByTimeAsync(100);
  expect(draft.text()).toBe('起');
  draft.setComposing(false);
  await vi.advanceTimersByTimeAsync(100);
  expect(draft.state.loaded?.text).toBe('外');
});

test('words typed while a reload is on its way are kept, and so is the outside edit', async () => {
  const { file, draft, type, editOutside } = await open();
  editOutside('外');
  await vi.advanceTimersByTimeAsync(5);
  type('承');
  await vi.advanceTimersByTimeAsync(600);
  expect([file.text, file.aside, draft.state.conflict]).toEqual(['起承', ['外'], BOTH_KEPT]);
});

test('a failed save is reported and tried again', async () => {
  const { file, draft, type } = await open();
  file.broken = true;
  type('承');
  await expect(draft.flush()).rejects.toThrow('disk full');
  await vi.advanceTimersByTimeAsync(3000);
  file.broken = false;
  await vi.advanceTimersByTimeAsync(6000);
  expect([file.text, draft.state.saveError]).toEqual(['起承', null]);
});

test('a slow save is shown and rescued, as is what is typed meanwhile, until the book has it all', async () => {
  const { file, disk, draft, type } = await open();
  disk.delay = 8000;
  type('承');
  await vi.advanceTimersByTimeAsync(2600);
  expect([draft.state.late, file.rescued]).toEqual([true, '起承']);
  type('转');
  await vi.advanceTimersByTimeAsync(600);
  expect(file.rescued).toBe('起承转');
  await vi.advanceTimersByTimeAsync(6000);
  expect(file.rescued, 'the first save lacks the last word').toBe('起承转');
  await vi.advanceTimersByTimeAsync(8000);
  expect([draft.state.late, file.text, file.rescued]).toEqual([false, '起承转', '']);
});

test('a save that never lands holds neither an action nor the way out for ever', async () => {
  const { file, disk, type } = await open();
  disk.delay = 1e9;
  type('承');
  const action = flushAll().catch((fault: unknown) => fault);
  await vi.advanceTimersByTimeAsync(16_000);
  expect(await action).toMatchObject({ code: 'save_late' });
  type('转');
  const leaving = keepAll();
  await vi.advanceTimersByTimeAsync(10);
  await leaving;
  expect(file.rescued).toBe('起承转');
});

test('a form that cannot be saved is rescued, and fails no action', async () => {
  const { file, type } = await open(false);
  file.broken = true;
  type('承');
  await flushAll();
  expect(file.rescued).toBe('起承');
});
