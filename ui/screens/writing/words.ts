import { stageWords } from '@/shared/book/stages';
import { translator } from '@/shared/words';

export const t = translator({
  ...stageWords,
  chapters: ['章节', 'Chapters'],
  filter: ['找章节：章号或标题', 'Find by number or title'],
  noMatch: ['没有这样的章节', 'No such chapter'],
  addChapter: ['新的一章', 'New chapter'],
  bookMenu: ['作品菜单', 'Book menu'],
  chapterMenu: ['章节菜单', 'Chapter menu'],
  startVolume: ['从这一章另起一卷…', 'Start a volume here…'],
  startVolumeAt: (number: number) => [`从第${number}章另起一卷`, `Start a volume at chapter ${number}`],
  renameVolume: ['改卷名', 'Rename the volume'],
  mergeVolume: ['并入上一卷', 'Merge into the volume before'],
  volumeMenu: (volume: string) => [`“${volume}”的菜单`, `Menu of “${volume}”`],
  volumeName: ['卷名', 'Volume name'],
  volumeText: ['卷号会自动排好，章号不变。', 'Volumes number themselves, and chapters keep their numbers.'],
  volumeStarted: (number: number) => [`已从第${number}章另起一卷`, `Started a volume at chapter ${number}`],
  volumeRenamed: ['已改卷名', 'Renamed the volume'],
  volumeMerged: (volume: string) => [`已把“${volume}”并入上一卷`, `Merged “${volume}” into the volume before`],
  extraMark: ['外', '+'],
  title: ['章节标题', 'Chapter title'],
  titlePlaceholder: ['起个标题', 'Give it a title'],
  placeholder: ['从这里写起，文字会自动保存。', 'Start here. Your words save themselves.'],
  emptyTitle: ['这本书还是一张白纸', 'This book is a blank sheet'],
  emptyText: [
    '从第一章写起，或者把已有的稿子拖进窗口。',
    'Begin with chapter 1, or drop your manuscript on this window.',
  ],
  firstChapter: ['写第一章', 'Write chapter 1'],
});
