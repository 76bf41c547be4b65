import { Button, Notice } from '../components';
import { Actions, Points } from '../panel/parts';
import { useCommand } from '../shell';
import { useWords } from '../words';
import { showRetcon } from './asking';
import { words } from './words';

const MOST_CHANGES = 3;

/** What the chapter's rewriting breaks, before it is finalized and after. */
export function RetconNotice({ chapter }: { chapter: number }) {
  const t = useWords(words);
  const list = useCommand('retcon', [chapter]).data;
  if (!list) return null;
  const { unpublished, published } = list;
  const groups = [...published.groups, ...unpublished.groups].filter(({ items }) => items.some(({ done }) => !done));
  const changes = [...new Set(groups.map(({ change }) => t.say(change)))];
  if (changes.length === 0) return null;
  const rest = changes.length > MOST_CHANGES ? [t.andMore(changes.length - MOST_CHANGES)] : [];
  return (
    <Notice tone="warn" title={t.touches(unpublished.open + published.open)}>
      <p>{t.split(unpublished.open, published.open)}</p>
      <Points items={[...changes.slice(0, MOST_CHANGES), ...rest]} />
      <Actions>
        <Button size="small" onClick={() => showRetcon(chapter)}>
          {t.workThrough}
        </Button>
      </Actions>
    </Notice>
  );
}
