import { Page, Segmented } from '@/shared/components';
import { turnTo } from '@/features/memory/focus';
import { Core } from './Core';
import { Digests } from './Digests';
import { t } from './words';

const TABS = ['digests', 'core'] as const;

/** What the brief always knows of the whole book. */
export function Story({ tab }: { tab: (typeof TABS)[number] }) {
  return (
    <Page
      title={t.title}
      actions={<Segmented label={t.title} value={tab} options={t.options(TABS)} onChange={turnTo} />}
    >
      {tab === 'digests' ? <Digests /> : <Core />}
    </Page>
  );
}
