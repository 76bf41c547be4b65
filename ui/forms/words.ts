import type { Words } from '../words';
import { common } from '../words/common';

export const words = {
  ...common,
  discard: ['放弃修改', 'Discard changes'],
  saved: ['已保存', 'Saved'],
  removeItem: (item: string) => [`去掉“${item}”`, `Remove “${item}”`],
} satisfies Words;
