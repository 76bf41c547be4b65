import { expect, test } from 'vitest';
import type { ChapterRow } from '@/bindings';
import { listItems, nearestRow } from './chapters';

const row = (number: number, title: string, volume: string | null, stage = 'draft') =>
  ({ key: { number, extra: 0 }, number, title, volume, stage }) as ChapterRow;

const ROWS = [
  row(0, '楔子', null),
  row(1, '起锚', '上卷'),
  row(2, '灯下', '上卷'),
  row(12, '回头岸', '下卷'),
  row(13, '靠岸', '下卷', 'planned'),
];

const shown = (filter: string, folded: string[] = []) =>
  listItems(ROWS, filter, folded).map((item) => ('row' in item ? item.row.number : `${item.volume} ${item.chapters}`));

test('a folded volume keeps its count and hides its chapters', () => {
  expect(shown('', ['上卷'])).toEqual([0, '上卷 2', '下卷 2', 12, 13]);
});

test('the filter takes a title, or a number however it is typed', () => {
  expect(shown('岸', ['下卷'])).toEqual([12, 13]);
  for (const typed of ['12', ' １２ ', '第12章', '0012']) expect(shown(typed)).toEqual([12]);
});

test('the desk opens at the last written chapter, or next to one that is gone', () => {
  expect(nearestRow(ROWS, null)?.number).toBe(12);
  expect(nearestRow(ROWS, { number: 7, extra: 0 })?.number).toBe(2);
});
