import type { ReactNode } from 'react';
import type { Retcon } from '@/bindings';
import { Actions, Button, Notice, Points } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { showRetcon } from './shown';
import { t } from './words';

const MOST_CHANGES = 3;

/** What a list still has open, in brief. */
export function Damage({ list: { unpublished, published }, children }: { list: Retcon; children?: ReactNode }) {
  const groups = [...published.groups, ...unpublished.groups].filter(({ items }) => items.some(({ done }) => !done));
  const changes = [...new Set(groups.map(({ change }) => t.say(change)))];
  if (changes.length === 0) return null;
  const rest = changes.length > MOST_CHANGES ? [t.andMore(changes.length - MOST_CHANGES)] : [];
  return (
    <Notice tone="warn" title={t.touches(unpublished.open + published.open)}>
      <p>{t.split(unpublished.open, published.open)}</p>
      <Points items={[...changes.slice(0, MOST_CHANGES), ...rest]} />
      {children}
    </Notice>
  );
}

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
