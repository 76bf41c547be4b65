import { expect, test } from 'vitest';
import { anchorAt, locate } from './anchor';

const TEXT = '𠮷叔点灯。灯灭了。';
const passage = anchorAt(TEXT, { from: 6, to: 10 });
const cursor = anchorAt(TEXT, { from: 6, to: 6 });

test('a passage and a cursor follow the text that moves them', () => {
  expect(locate(TEXT, passage)).toEqual({ from: 6, to: 10 });
  expect(locate(`入夜。${TEXT}`, passage)).toEqual({ from: 9, to: 13 });
  expect(locate(`入夜。${TEXT}`, cursor)).toEqual({ from: 9, to: 9 });
  expect(locate('起风。灯灭了。', passage)).toEqual({ from: 3, to: 7 });
});

test('a place that has changed, or could be either of two, is not found', () => {
  expect(locate('𠮷叔点灯。灯还亮着。', passage)).toBeNull();
  expect(locate('灯灭了。灯灭了。', passage)).toBeNull();
  expect(locate('起风。灯灭了。', cursor)).toBeNull();
});
