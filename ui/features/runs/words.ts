import type { ModelProgress } from '@/bindings';
import { grouped, translator } from '@/shared/words';

export const t = translator({
  working: ['正在进行', 'Under way'],
  drafting: (chapter: number) => [`正在起草第${chapter}章`, `Drafting chapter ${chapter}`],
  reading: (chapter: number) => [`正在审读第${chapter}章`, `Reading chapter ${chapter}`],
  remembering: (chapter: number) => [`正在补记忆，读到第${chapter}章`, `Filling the memory, at chapter ${chapter}`],
  verifying: (chapter: number) => [`正在核对第${chapter}章`, `Verifying chapter ${chapter}`],
  count: (done: number, total: number) => [
    `${grouped(done)} / ${grouped(total)}`,
    `${grouped(done)} / ${grouped(total)}`,
  ],

  sent: ['等模型回话', 'Waiting for the model'],
  thinking: ['模型在思考', 'The model is thinking'],
  throttled: ['服务在限速，稍等再发', 'Waiting out the service’s limit'],
  answering: ['模型在回答', 'The model is answering'],
  seconds: (count: number) => [`${count} 秒`, `${count} s`],
  minutes: (count: number) => [`${count} 分钟`, `${count} min`],
  hours: (count: number, minutes: number) => [`${count} 小时 ${minutes} 分`, `${count} h ${minutes} min`],
  used: (time: string) => [`已用 ${time}`, `${time} so far`],
  left: (time: string) => [`约剩 ${time}`, `about ${time} left`],

  busyTitle: ['模型还在干活', 'A model is still at work'],
  busyText: [
    '现在离开会中止它。已经收到的文字和做完的章节都会留着，下次可以接着做。',
    'Leaving stops it. The text that has arrived and the chapters that are done are kept, and you can go on later.',
  ],
  recoveredTitle: ['上次关闭时，模型还在干活', 'A model was at work when Fumai closed'],
  understood: ['知道了', 'OK'],
  stay: ['让它做完', 'Let it finish'],
  quit: ['中止并退出', 'Stop and quit'],
  shelf: ['中止并回到书架', 'Stop and go to the shelf'],
});

export const titleOf = ({ step, chapter }: Pick<ModelProgress, 'step' | 'chapter'>) =>
  step === 'editing' || step === 'asking' || step === 'sorting' ? t.working : t[step](chapter);

export const activityOf = ({ activity }: Pick<ModelProgress, 'activity'>) => t[activity];

export function timeOf(seconds: number) {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return t.seconds(seconds);
  return minutes < 60 ? t.minutes(minutes) : t.hours(Math.floor(minutes / 60), minutes % 60);
}
