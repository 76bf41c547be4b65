import { commands, useAction } from '../shell';
import { useNavigation } from './navigation';

export function useAddChapter() {
  const { openChapter } = useNavigation();
  return useAction(commands.addChapter, { onDone: ({ key }) => openChapter(key) });
}
