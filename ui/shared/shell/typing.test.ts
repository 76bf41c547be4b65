import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { betweenTyping, noteTyping } from './typing';

beforeAll(() => void vi.useFakeTimers());
afterEach(() => void vi.advanceTimersByTime(1000));

test('with nobody typing, a burst of requests runs once', () => {
  const work = vi.fn();
  const { request } = betweenTyping(work, 250);
  request();
  vi.advanceTimersByTime(200);
  request();
  expect(work).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(work).toHaveBeenCalledOnce();
});

test('work waits for as long as the typing goes on, and runs in the pause', () => {
  const work = vi.fn();
  const { request } = betweenTyping(work);
  for (let key = 0; key < 50; key++) {
    noteTyping();
    request();
    vi.advanceTimersByTime(200);
  }
  expect(work).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(work).toHaveBeenCalledOnce();
});

test('cancelled work does not run, and can be requested again', () => {
  const work = vi.fn();
  const { request, cancel } = betweenTyping(work);
  noteTyping();
  request();
  cancel();
  vi.advanceTimersByTime(1000);
  expect(work).not.toHaveBeenCalled();
  request();
  expect(work).toHaveBeenCalledOnce();
});
