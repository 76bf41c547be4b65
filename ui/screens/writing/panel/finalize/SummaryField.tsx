import { Button, GrowingText } from '@/shared/components';
import { useRemarks } from '../parts/hooks';
import { Section } from '../parts/parts';
import type { ReviewProps } from '../parts/steps';
import styles from './Finalize.module.css';
import { t } from './words';

export function SummaryField({ chapter, review }: ReviewProps) {
  const { value, change, composition, notices } = useRemarks(chapter);
  const text = value?.summary ?? review.summary.summary;
  const aside = review.summary_is_authors && (
    <Button variant="ghost" size="small" onClick={() => change({ summary: null })}>
      {t.revert}
    </Button>
  );
  return (
    <Section title={t.summary} aside={aside}>
      <div
        className={styles.summary}
        {...composition}
        onBlur={() => {
          if (value?.summary?.trim() === '') change({ summary: null });
        }}
      >
        <GrowingText
          label={t.summary}
          placeholder={t.summaryHint}
          readOnly={!value}
          value={text}
          onChange={(summary) => change({ summary })}
        />
      </div>
      {notices}
    </Section>
  );
}
