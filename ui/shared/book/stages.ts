import type { Words } from '../words';

export const stageWords = {
  planned: ['计划', 'Planned'],
  draft: ['草稿', 'Draft'],
  finalized: ['已定稿', 'Finalized'],
  stale: ['定稿后有改动', 'Changed since finalized'],
  published: ['已发布', 'Published'],
  extra: ['番外', 'Extra'],
} satisfies Words;
