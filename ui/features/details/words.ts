import { translator } from '@/shared/words';

export const t = translator({
  title: ['书名', 'Title'],
  titlePlaceholder: ['给这本书起个名字', 'What is it called?'],
  genre: ['题材', 'Genre'],
  genreHint: ['审稿时按这个题材的节奏来要求钩子和爽点。', 'The check asks for hooks and payoffs at this genre’s pace.'],
});
