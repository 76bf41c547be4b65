import { translator } from '@/shared/words';

export const t = translator({
  basedOn: (genre: string, tuned: number) =>
    tuned === 0
      ? [`按“${genre}”题材`, `As for ${genre}`]
      : [`按“${genre}”题材，调过 ${tuned} 项`, `As for ${genre}, with ${tuned} tuned`],
  intro: [
    '审稿按这些尺度打分、记欠账。调整只管以后，已定稿的章节不会重新评判。',
    'Checks score chapters and open debts by these values. Chapters already finalized are not judged again.',
  ],
  usual: ['题材默认', 'Genre default'],
  reset: (value: string) => [`恢复默认：${value}`, `Reset: ${value}`],
  resetAll: ['全部恢复默认', 'Reset all'],
  wasReset: ['已恢复题材的尺度', 'Back to the genre defaults'],
  promote: (hook: string) => [`把“${hook}”往前排`, `Move ${hook} up`],

  ending: ['章末', 'Endings'],
  giving: ['给读者的', 'What readers get'],
  pace: ['节奏', 'Pace'],
  debts: ['破例与欠账', 'Exceptions and debts'],

  hooks: ['用别的钩子收尾会被提醒；排第一的还账最快。', 'Any other is a finding. The first repays debts fastest.'],
  hook_baseline: ['比这弱会被提醒，过渡章除外。', 'A weaker one is a finding, except in a transition.'],
  payoffs: ['读者到手的东西：线索、认可、收获。', 'What the reader gains: a clue, praise, a prize.'],
  transition_payoffs: ['不会比普通章节要求更多。', 'Never more than an ordinary chapter needs.'],
  expectations: ['开得太多，读者记不住。', 'Readers lose track of too many.'],
  longest_run: ['同一种钩子、开场或爽点。', 'The same hook, opening or cool point.'],
  transitions_in_a_row: ['再往后就按普通章节评。', 'Past this, they are judged as ordinary chapters.'],
  stagnation: ['到这个数就不通过，也不能破例。', 'No exception can waive it.'],
  debt_multiplier: ['每次破例欠下的，都乘这个数。', 'What an exception costs is multiplied by this.'],
  interest: ['欠账每过一章涨多少。', 'How much a debt grows with each chapter.'],
  payback_window: ['破例约定默认的期限。', 'The usual term of a contract.'],
  rationales: ['每条提醒另有它自己的理由可选。', 'Each finding also has reasons of its own.'],
});
