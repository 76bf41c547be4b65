import { Actions, Button } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { Damage } from './Damage';
import { showRetcon } from './shown';
import { t } from './words';

/** What the chapter's rewriting breaks, before it is finalized and after. */
export function RetconNotice({ chapter }: { chapter: number }) {
  const list = useCommand('retcon', [chapter]).data;
  if (!list) return null;
  return (
    <Damage list={list}>
      <Actions>
        <Button size="small" onClick={() => showRetcon(chapter)}>
          {t.workThrough}
        </Button>
      </Actions>
    </Damage>
  );
}
