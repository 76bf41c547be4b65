import { useCommand } from '@/shared/shell';
import { t } from '@/shared/words';

export function Contradictions() {
  const board = useCommand('contradictions', []).data;
  return board?.chapters.map(({ chapter }) => <p key={chapter}>{t.chapter(chapter)}</p>);
}
