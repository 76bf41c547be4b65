import type { Words } from '../words';
import { common } from '../words/common';

export const words = {
  ...common,
  discard: ['放弃修改', 'Discard changes'],
  saved: ['已保存', 'Saved'],
  noNumber: (text: string) => [`看不出“${text}”是几，请写数字`, `“${text}” holds no number. Please use digits`],
  removeItem: (item: string) => [`去掉“${item}”`, `Remove “${item}”`],
} satisfies Words;
