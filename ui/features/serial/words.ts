import { grouped, plural, t as common, translator } from '@/shared/words';

const MONTH = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric' });

export const t = translator({
  today: ['今日', 'Today'],
  goal: ['今日目标', 'Today’s goal'],
  calendar: ['码字日历', 'Writing calendar'],
  calendarText: ['只有亲手敲下的字计入目标，其余另记。', 'Only what you type counts towards the goal.'],
  typedToday: ['今日手打', 'Typed today'],
  toGo: (count: number) => [`还差 ${grouped(count)} 字`, `${grouped(count)} to go`],
  goalMet: ['已达标', 'Goal met'],
  streak: ['连续码字', 'Streak'],
  streakText: (typed: boolean) =>
    typed ? ['今天已续上', 'Today included'] : ['今天还没动笔', 'Nothing typed today yet'],
  days: (count: number) => [`${grouped(count)} 天`, plural(count, 'day')],
  stock: ['存稿', 'In stock'],
  stockText: (chapters: number, length: number) => [
    `${grouped(chapters)} 章，${common.pairs.length(length)[0]}`,
    `${plural(chapters, 'chapter')}, ${grouped(length)} chars`,
  ],
  underADay: ['不足 1 天', 'under a day'],
  noStock: ['已用完', 'none'],
  typed: ['手打', 'Typed'],
  pasted: ['粘贴', 'Pasted'],
  imported: ['导入', 'Imported'],
  generated: ['生成', 'Generated'],
  month: (year: number, month: number) => [`${year}年${month}月`, MONTH.format(new Date(year, month - 1))],
  date: (month: number, day: number) => [`${month}月${day}日`, `${month}/${day}`],
  monthSum: (typed: number, met: number) => [
    `手打 ${common.pairs.length(typed)[0]}，达标 ${met} 天`,
    `${grouped(typed)} typed, goal met on ${plural(met, 'day')}`,
  ],
  weekdays: ['一 二 三 四 五 六 日', 'Mon Tue Wed Thu Fri Sat Sun'],
  earlier: ['上个月', 'Previous month'],
  later: ['下个月', 'Next month'],

  publish: ['发布本章', 'Publish'],
  publishAction: ['复制本章去发布…', 'Copy for a platform…'],
  publishTitle: ['复制去发布', 'Copy for a platform'],
  publishText: [
    '只有标题和正文，不带作者有话说和标记符号。',
    'The title and the story alone, with no author’s note or markup.',
  ],
  copyTitle: ['复制标题', 'Copy title'],
  copyBody: ['复制正文', 'Copy body'],
  titleCopied: ['标题已复制', 'Title copied'],
  bodyCopied: ['正文已复制', 'Body copied'],
  indented: ['段首空两格', 'Indent paragraphs'],
  markPublished: ['标为已发布到这一章', 'Mark as published up to here'],
  markUnpublished: ['从这一章起标为未发布', 'Mark as unpublished from here'],
  markedPublished: (number: number) => [`已发布到第${number}章`, `Published up to chapter ${number}`],
  markedUnpublished: (number: number) => [`第${number}章起已标为未发布`, `Unpublished from chapter ${number}`],
  publishedTo: ['已发布到第几章', 'Published up to chapter'],
  publishedToHint: [
    '之后的章节算存稿。改动已发布的章节之前，会先问你一声。',
    'Later chapters are your stock. You are asked before a published one is changed.',
  ],
  nonePublished: ['还没发布', 'Not published yet'],
  locked: ['已发布 · 点此修改', 'Published · click to edit'],
  unlocked: ['正在修改已发布的章节', 'Editing a published chapter'],
  askTitle: ['读者已经看过这一章', 'Readers already have this chapter'],
  askEdit: [
    '改动只存在这里，平台上的那份要另行更新。',
    'An edit stays here: the copy on the platform must be updated by hand.',
  ],
  leaveIt: ['先不改', 'Leave it'],
  editAnyway: ['仍要修改', 'Change it anyway'],
});
