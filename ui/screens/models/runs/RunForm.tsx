import { useState } from 'react';
import type { ChapterRange, Models, RunEstimate, RunKind, RunRequest, SpendingCap } from '@/bindings';
import { Button, FaultNotice, Figures, Notice, NumberField, SectionTitle, SelectField } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { grouped } from '@/shared/words';
import { money, NONE } from '../parts/Figures';
import page from '../parts/Models.module.css';
import { t as labels } from '../parts/words';
import { CapFields } from './CapFields';
import styles from './Runs.module.css';
import { t } from './words';

const KINDS = ['draft', 'read', 'remember', 'verify'] as const;
const NO_CAP: SpendingCap = { tokens: null, money: null };

interface Props {
  models: Models;
  initialKind: RunKind;
  /** It stays mounted while a run starts, so that a refusal loses nothing typed. */
  hidden: boolean;
  onStart: (request: RunRequest) => void;
  onSetUp: () => void;
}

export function RunForm({ models, initialKind, hidden, onStart, onSetUp }: Props) {
  const [kind, setKind] = useState(initialKind);
  const [scope, setScope] = useState<'all' | 'some'>('all');
  const [first, setFirst] = useState<number | null>(null);
  const [last, setLast] = useState<number | null>(null);
  const [length, setLength] = useState<number | null>(null);
  const [typedCap, setCap] = useState<SpendingCap | null>(null);

  const isDraft = kind === 'draft';
  const range: ChapterRange | null =
    scope === 'some' && first !== null && last !== null && first <= last ? [first, last] : null;
  const isComplete = scope === 'all' || range !== null;
  const request = { kind, range, length: isDraft ? length : null, cap: NO_CAP };
  const asked = useCommand('estimateRun', [request], { enabled: isComplete && !hidden, keepPrevious: true });
  const estimate = isComplete && !asked.error ? asked.data : undefined;
  const moving = useCommand('movingIn', [], { enabled: kind === 'remember' && !hidden }).data;
  const digests = kind === 'remember' ? (moving?.digests_due ?? 0) : 0;
  const cap = typedCap ?? estimate?.cap ?? NO_CAP;
  if (hidden) return null;

  const used = isDraft ? [models.drafting, models.reading] : [models.reading];
  const names = models.profiles.filter(({ profile }) => used.includes(profile.id)).map(({ profile }) => profile.name);
  const lacksService = used.includes(null);
  return (
    <>
      <div role="group" aria-label={t.what} className={styles.kinds}>
        {KINDS.map((each) => (
          <button
            key={each}
            type="button"
            className="column"
            aria-pressed={each === kind}
            onClick={() => setKind(each)}
          >
            <b>{t[each]}</b>
            {t[`${each}Text`]}
          </button>
        ))}
      </div>
      <div className={styles.fields}>
        <SelectField
          label={t.which}
          value={scope}
          options={[
            { value: 'all', label: t[`${kind}All`] },
            { value: 'some', label: t.some },
          ]}
          onChange={setScope}
        />
        {scope === 'some' && <NumberField label={t.first} value={first} onChange={setFirst} />}
        {scope === 'some' && <NumberField label={t.last} value={last} onChange={setLast} />}
        {isDraft && <NumberField label={t.length} placeholder={t.usualLength} value={length} onChange={setLength} />}
      </div>
      <SectionTitle className={page.apart} aside={estimate?.skipped ? t.skipped(estimate.skipped) : null}>
        {t.estimate}
      </SectionTitle>
      {isComplete ? <FaultNotice error={asked.error} /> : <p className={page.hint}>{t.badRange}</p>}
      {estimate && <Estimate {...{ kind, estimate, digests }} />}
      <div className={styles.fields}>
        <CapFields cap={cap} costs={estimate?.costs ?? []} onChange={setCap} />
        {estimate && !typedCap && <p className={styles.beside}>{t.usualCap}</p>}
      </div>
      {lacksService ? (
        <Notice title={t.needsDrafter} action={<Button onClick={onSetUp}>{t.setUp}</Button>} />
      ) : (
        <footer className={styles.actions}>
          <p className={page.hint}>{t.sends(names.join(' / '))}</p>
          <Button
            variant="primary"
            size="large"
            disabled={!estimate || estimate.chapters.length + digests === 0 || asked.isPlaceholderData}
            onClick={() => onStart({ ...request, cap })}
          >
            {t.start}
          </Button>
        </footer>
      )}
    </>
  );
}

function Estimate({ kind, estimate, digests }: { kind: RunKind; estimate: RunEstimate; digests: number }) {
  const { chapters, input, output, reasoning, costs } = estimate;
  if (chapters.length === 0) return <Notice title={digests > 0 ? t.onlyDigests(digests) : t[`${kind}Nothing`]} />;
  const tokens = (count: number) => t.about(grouped(Number(count.toPrecision(2))));
  return (
    <Figures
      className={page.figures}
      figures={[
        { label: t.chapters, value: grouped(chapters.length) },
        { label: labels.input, value: tokens(input) },
        { label: labels.output, value: tokens(output) },
        ...(reasoning > 0 ? [{ label: t.reasoning, value: tokens(reasoning) }] : []),
        { label: labels.cost, value: costs.length > 0 ? t.about(money(costs)) : NONE },
      ]}
    />
  );
}
