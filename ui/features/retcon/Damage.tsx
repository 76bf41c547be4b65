import type { ReactNode } from 'react';
import type { Retcon } from '@/bindings';
import { Notice, Points } from '@/shared/components';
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
