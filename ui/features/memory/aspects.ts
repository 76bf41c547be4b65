import type { Aspect } from '@/bindings';

/** In the order in which a page shows them. */
export const ASPECTS: Aspect[] = [
  '外貌',
  '年龄',
  '来历',
  '亲属',
  '口吻',
  '物件',
  '数目',
  '方位',
  '规则',
  '秘密',
  '承诺',
  '往事',
  '时间',
  '同一',
];
