import type { MemoryBoard } from '@/bindings';
import { Page, Segmented } from '@/shared/components';
import { turnTo } from '@/features/memory/focus';
import { Bonds } from './Bonds';
import { Secrets } from './Secrets';
import { t } from './words';

const TABS = ['bonds', 'secrets'] as const;

/** How people stand to each other, at any chapter. */
export function People({ tab, board: { written } }: { tab: (typeof TABS)[number]; board: MemoryBoard }) {
  const View = tab === 'bonds' ? Bonds : Secrets;
  return (
    <Page
      title={t.title}
      actions={<Segmented label={t.title} value={tab} options={t.options(TABS)} onChange={turnTo} />}
    >
      <View written={written ?? [0, 0]} />
    </Page>
  );
}
