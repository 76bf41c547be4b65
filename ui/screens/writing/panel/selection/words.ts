import { translator } from '@/shared/words';
import { tierWords } from '@/features/threads/tiers';
import { t as shared } from '../parts/words';

export const t = translator({
  ...shared.pairs,
  ...tierWords,
  bar: ['这段话是', 'This passage is'],
  payoff: ['兑现', 'Payoff'],
  cool_point: ['爽点', 'Cool point'],
  thread: ['伏笔', 'Thread'],
  change: ['状态变化', 'Change'],
  question: ['佐证', 'Evidence'],
  noted: ['已记下', 'Noted'],
  note: ['记下', 'Note it'],
  threadTitle: ['记一条伏笔', 'Mark a thread'],
  whichThread: ['哪条伏笔', 'Which thread'],
  newThread: ['新的伏笔', 'A new thread'],
  threadName: ['给它起个短名', 'A short name for it'],
  target: ['打算在哪章回收', 'To be resolved in'],
  targetHint: ['如 38、20-30，可不填', '38 or 20-30; optional'],
  threadEvent: ['这段话', 'What the passage does'],
  changeTitle: ['记一处状态变化', 'Mark a change of state'],
  scope: ['变的是', 'What changes'],
  name: ['名字', 'Name'],
  field: ['哪一项', 'Which field'],
  action: ['怎么变', 'How'],
  value: ['内容', 'Value'],
});
