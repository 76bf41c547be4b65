import { useState } from 'react';
import { Button, Choices, FaultNotice, Field, plainOptions, TextField } from '@/shared/components';
import { containing } from '@/shared/containing';
import { useAction } from '@/shared/shell';
import styles from './parts/Models.module.css';
import { t } from './parts/words';

interface Props {
  value: string;
  onChange: (model: string) => void;
  list: () => Promise<string[]>;
}

/** Any name may be typed. Typing narrows the service's list, which is fetched only when asked for. */
export function ModelField({ value, onChange, list }: Props) {
  const [names, setNames] = useState<string[] | null>(null);
  const ask = useAction(list, { inlineFault: true, onDone: setNames });
  const matching = names?.filter(containing(value));
  const offered = matching?.length && !names?.includes(value) ? matching : names;
  return (
    <Field label={t.model} hint={names?.length === 0 ? t.noneListed : undefined}>
      <div className={styles.asking}>
        <TextField bare label={t.model} placeholder={t.modelPlaceholder} value={value} onChange={onChange} />
        <Button busy={ask.busy} onClick={() => ask.run()}>
          {t.list}
        </Button>
      </div>
      {offered && (
        <div className={styles.names}>
          <Choices label={t.listed} options={plainOptions(offered)} value={value} onChange={onChange} />
        </div>
      )}
      <FaultNotice error={ask.error} />
    </Field>
  );
}
