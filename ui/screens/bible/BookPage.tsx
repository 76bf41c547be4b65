import type { BookDetails } from '@/bindings';
import { cx, FieldRow, NumberField, Page, SectionTitle, TextField } from '@/shared/components';
import styles from '@/shared/components/Page.module.css';
import { commands } from '@/shared/shell';
import { useForm } from '@/editor/forms/useForm';
import { GenreField } from '@/features/details/GenreField';
import { HistoryButton } from '@/features/history/HistoryButton';
import { PublishedField } from '@/features/serial/PublishedField';
import { t } from './words';

export function BookPage() {
  const { value, change, composition, notices } = useForm<BookDetails>('book', {
    name: () => t.pairs.book[0],
    load: commands.details,
    save: async (details, base) => ({ saved: await commands.saveDetails(details, base), conflict: null }),
  });
  // An emptied box keeps its last number.
  const number = (key: 'chapter_length' | 'daily_length' | 'budget') => ({
    value: value?.[key] ?? null,
    onChange: (typed: number | null) => typed && change({ [key]: typed }),
  });
  return (
    <Page title={t.book} actions={<HistoryButton subject={{ file: 'book.toml' }} name={t.book} />}>
      <div className={styles.scroller}>
        <div className={cx(styles.form, styles.narrow)} {...composition}>
          {notices}
          {value && (
            <>
              <TextField label={t.title} value={value.title} onChange={(title) => change({ title })} />
              <GenreField hint={t.genreHint} value={value.genre} onChange={(genre) => change({ genre })} />
              <PublishedField />
              <SectionTitle>{t.targets}</SectionTitle>
              <FieldRow>
                <NumberField label={t.chapterLength} {...number('chapter_length')} />
                <NumberField label={t.dailyLength} {...number('daily_length')} />
              </FieldRow>
              <SectionTitle>{t.prep}</SectionTitle>
              <NumberField label={t.budget} hint={t.budgetHint} {...number('budget')} />
              <NumberField
                label={t.wholeChapters}
                hint={t.wholeChaptersHint}
                value={value.whole_chapters}
                onChange={(typed) => change({ whole_chapters: typed ?? 0 })}
              />
            </>
          )}
        </div>
      </div>
    </Page>
  );
}
