import { Repeat } from 'lucide-react';
import { openQuote } from '@/shared/book/navigation';
import { EmptyState, FaultNotice, Page, Table } from '@/shared/components';
import styles from '@/shared/components/Page.module.css';
import { useCommand } from '@/shared/shell';
import { t } from './words';

export function PetPhrasesPage() {
  const { data, error } = useCommand('petPhrases', []);
  return (
    <Page title={t.petPhrases} detail={!!data?.length && t.petPhrasesDetail}>
      <FaultNotice error={error} />
      {data?.length === 0 && <EmptyState icon={Repeat} title={t.petPhrasesEmpty} text={t.petPhrasesText} />}
      {!!data?.length && (
        <div className={styles.scroller}>
          <Table
            className={styles.rows}
            rows={data}
            onOpen={({ chapter, quote }) => openQuote(chapter, quote)}
            columns={[
              { head: t.petPhrase, kind: 'name', cell: ({ phrase }) => <b>{phrase}</b> },
              { head: t.timesUsed, className: styles.tight, cell: ({ uses }) => uses },
              { head: t.chaptersUsing, className: styles.tight, cell: ({ chapters }) => chapters },
              { head: t.lastUse, cell: ({ chapter, quote }) => t.usedIn(chapter, quote) },
            ]}
          />
        </div>
      )}
    </Page>
  );
}
