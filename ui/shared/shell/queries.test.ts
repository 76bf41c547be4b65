import { QueryObserver } from '@tanstack/react-query';
import { expect, test } from 'vitest';
import { askAgain, queryClient } from './queries';

/** A question whose first answer is still on its way, and whose next comes at once. */
function slowQuestion(name: string) {
  let endFirst: (answer: string) => void = () => undefined;
  const answers = [new Promise<string>((end) => (endFirst = end))];
  const queryFn = () => answers.pop() ?? 'after the change';
  return { question: { queryKey: [name], queryFn }, endFirst };
}

test('a first answer that was begun before a change is not the one that stays on screen', async () => {
  const { question, endFirst } = slowQuestion('shown');
  const screen = new QueryObserver(queryClient, question);
  const leave = screen.subscribe(() => undefined);
  const asking = askAgain();
  endFirst('before the change');
  await asking;
  expect(screen.getCurrentResult().data).toBe('after the change');
  leave();
});

test('nor is it kept for a screen that comes later', async () => {
  const { question, endFirst } = slowQuestion('hidden');
  const first = queryClient.query(question).catch(() => undefined);
  await askAgain();
  endFirst('before the change');
  await first;
  expect(await queryClient.query(question)).toBe('after the change');
});
