import { expect, test } from 'vitest';
import { offerNames } from './names';

const offered = (before: string) =>
  offerNames(before, ['管九斤', '管四娘', '九斤', '斤两', '𠮷田']).map(({ name }) => name);

test('a surname is enough at the start of a clause, and two characters anywhere', () => {
  expect(offered('走吧，管')).toEqual(['管九斤', '管四娘']);
  expect(offered('𠮷')).toEqual(['𠮷田']);
  expect(offered('他不管')).toEqual([]);
  expect(offered('他问管四')).toEqual(['管四娘']);
});

test('a finished name is left in peace', () => {
  expect(offered('管九斤')).toEqual([]);
});
