import { type SyntheticEvent, useState } from 'react';
import { Button, NumberField } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { useMarkPublished, useMarkUnpublished } from './PublishDialog';
import styles from './Serial.module.css';
import { t } from './words';

/** Takes effect on Enter, not as it is typed: on the way to 120, readers must not be left with one chapter. */
export function PublishedField() {
  const rows = useCommand('chapters', []).data;
  const saved = rows?.findLast((row) => row.published)?.key.number ?? null;
  const [typed, setTyped] = useState<number | null>();
  const settle = () => setTyped(undefined);
  const mark = useMarkPublished(settle);
  const unmark = useMarkUnpublished(settle);
  const changed = typed !== undefined && typed !== saved;
  function apply(event: SyntheticEvent) {
    event.preventDefault();
    if (!changed) return;
    if (typed === null) unmark.run(rows?.[0]?.key.number ?? 0);
    else mark.run(typed);
  }
  return (
    <form className={styles.publishedField} onSubmit={apply}>
      <NumberField
        label={t.publishedTo}
        hint={t.publishedToHint}
        placeholder={t.nonePublished}
        value={typed === undefined ? saved : typed}
        onChange={setTyped}
      />
      {changed && (
        <Button type="submit" busy={mark.busy || unmark.busy}>
          {t.save}
        </Button>
      )}
    </form>
  );
}
