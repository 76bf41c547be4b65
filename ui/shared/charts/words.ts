import { translator } from '../words';

export const t = translator({
  reach: ['范围', 'Range'],
  latest: (count: number) => [`近 ${count} 章`, `Last ${count}`],
  whole: ['全书', 'Whole book'],
  chartLabel: (lanes: string) => [`各章的${lanes}`, `By chapter: ${lanes}`],
  failed: ['未过审', 'Failed'],
  stale: ['定稿后改过', 'Changed since'],
  strengths: ['弱 中 强', 'Weak to strong'],
  minimum: ['下限', 'Minimum'],
  tooFew: ['不够', 'Too few'],
});
