import type { BookDetails } from '../bindings';
import { cx, SectionTitle, TextField } from '../components';
import { FieldRow, NumberField, useForm } from '../forms';
import { HistoryButton } from '../history/HistoryButton';
import { GenreField } from '../library/GenreField';
import { PublishedField } from '../serial/PublishedField';
import { commands } from '../shell';
import { useWords } from '../words';
import { Page } from './Page';
import styles from './Page.module.css';
import { words } from './words';

export function BookPage() {
  const t = useWords(words);
  const { value, change, composition, notices } = useForm<BookDetails>('book', {
    name: () => words.book[0],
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
