import { Repeat } from 'lucide-react';
import { useOpenQuote } from '@/shared/book/useOpenQuote';
import { EmptyState, FaultNotice, Page } from '@/shared/components';
import styles from '@/shared/components/Page.module.css';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { RowTable } from './RowTable';
import { words } from './words';

export function PetPhrasesPage() {
  const t = useWords(words);
  const { data, error } = useCommand('petPhrases', []);
  const openQuote = useOpenQuote();
  return (
    <Page title={t.petPhrases} detail={!!data?.length && t.petPhrasesDetail}>
      <FaultNotice error={error} />
      {data?.length === 0 && <EmptyState icon={Repeat} title={t.petPhrasesEmpty} text={t.petPhrasesText} />}
      {!!data?.length && (
        <div className={styles.scroller}>
          <RowTable
            rows={data}
            onOpen={({ chapter, quote }) => openQuote(chapter, quote)}
            columns={[
              { head: t.petPhrase, kind: 'main', cell: ({ phrase }) => <b>{phrase}</b> },
              { head: t.timesUsed, kind: 'tight', cell: ({ uses }) => uses },
              { head: t.chaptersUsing, kind: 'tight', cell: ({ chapters }) => chapters },
              { head: t.lastUse, kind: 'prose', cell: ({ chapter, quote }) => t.usedIn(chapter, quote) },
            ]}
          />
        </div>
      )}
    </Page>
  );
}
