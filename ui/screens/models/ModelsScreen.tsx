import { useEffect, useState } from 'react';
import { FaultNotice, Page, Segmented } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { askedRun, askForRunOf, onRunWanted } from '@/features/runs/focus';
import styles from './parts/Models.module.css';
import { t } from './parts/words';
import { Runs } from './runs/Runs';
import { Services } from './Services';
import { Usage } from './Usage';

const TABS = ['services', 'batch', 'usage'] as const;

export function ModelsScreen() {
  const { data: models, error, refetch } = useCommand('models', []);
  const { data: run, isFetchedAfterMount, refetch: askForRun } = useCommand('lastRun', []);
  // A run begins without announcing a change to the book.
  useEffect(() => void askForRun(), [askForRun]);
  const [asked, setAsked] = useState(askedRun);
  useEffect(() => {
    askForRunOf(null);
  }, []);
  const [tab, setTab] = useState<(typeof TABS)[number] | null>(asked && 'batch');
  useEffect(() => onRunWanted(() => setTab('batch')), []);
  // A run that waits to be resumed or reviewed comes first.
  if (!tab && (run || isFetchedAfterMount)) setTab(run ? 'batch' : 'services');
  const options = t.options(TABS);
  return (
    <Page
      title={t.models}
      actions={tab && <Segmented label={t.models} value={tab} options={options} onChange={setTab} />}
    >
      <div className={styles.scroller}>
        <div className={styles.column}>
          <FaultNotice error={error} onRetry={() => void refetch()} />
          {models && tab === 'services' && <Services models={models} />}
          {models && tab === 'batch' && (
            <Runs {...{ models, asked }} onEnded={() => setAsked(null)} onSetUp={() => setTab('services')} />
          )}
          {tab === 'usage' && <Usage />}
        </div>
      </div>
    </Page>
  );
}
