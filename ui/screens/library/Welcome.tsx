import { BookOpen } from 'lucide-react';
import { Button } from '@/shared/components';
import { Cover } from './Cover';
import styles from './Welcome.module.css';
import { t } from './words';

const STEPS = ['prep', 'write', 'check', 'finalize'] as const;

/** The empty shelf: the sample, and the loop that it shows. */
export function Welcome({ busy, onSample }: { busy: boolean; onSample: () => void }) {
  return (
    <div className={styles.welcome}>
      <section className={styles.sample}>
        <Cover title="仙人欠租" />
        <div className={styles.pitch}>
          <span>{t.sampleKicker}</span>
          <h2>{t.sampleTitle}</h2>
          <p>{t.sampleText}</p>
          <Button variant="primary" size="large" icon={BookOpen} busy={busy} onClick={onSample}>
            {t.openSample}
          </Button>
        </div>
      </section>
      <ol className={styles.steps}>
        {STEPS.map((step) => (
          <li key={step}>
            <h3>{t[step]}</h3>
            <p>{t[`${step}Text`]}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
