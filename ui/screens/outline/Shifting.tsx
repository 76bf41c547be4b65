import { ArrowDownUp } from 'lucide-react';
import { useState } from 'react';
import {
  Button,
  FieldRow,
  FormDialog,
  IconButton,
  Notice,
  NumberField,
  Segmented,
  showDialog,
} from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import styles from './Outline.module.css';
import { t } from './words';

function useShift(onDone?: () => void) {
  return useUndoable(({ from, by }: { from: number; by: number }) => commands.shiftPlans(from, by), {
    undoable: (_, { from, by }) => t.shifted(from, by),
    inlineFault: onDone !== undefined,
    onDone,
  });
}

export function DriftNotice() {
  const drift = useCommand('planDrift', []).data;
  const shift = useShift();
  if (!drift) return null;
  const action = (
    <Button size="small" busy={shift.busy} onClick={() => shift.run(drift)}>
      {t.realign(drift.by)}
    </Button>
  );
  return (
    <Notice tone="warn" title={t.drifted(drift.from)} action={action} className={styles.drift}>
      {t.driftText(drift.plans, drift.from, drift.from + drift.by)}
    </Notice>
  );
}

export function ShiftButton({ current }: { current: number }) {
  const run = () => showDialog(ShiftDialog, { current });
  useOffer({ id: 'shift-plans', words: t.pairs.shiftPlans, icon: ArrowDownUp, run });
  return <IconButton icon={ArrowDownUp} label={t.shiftPlans} onClick={run} />;
}

function ShiftDialog({ current, onClose }: { current: number; onClose: () => void }) {
  const [from, setFrom] = useState<number | null>(current);
  const [count, setCount] = useState<number | null>(1);
  const [way, setWay] = useState<'later' | 'earlier'>('later');
  const shift = useShift(onClose);
  const wanted = from && count ? { from, by: way === 'later' ? count : -count } : null;
  return (
    <FormDialog
      title={t.shiftPlans}
      description={t.shiftText}
      confirm={t.move}
      action={shift}
      onConfirm={wanted && (() => shift.run(wanted))}
      onClose={onClose}
    >
      <FieldRow>
        <NumberField label={t.shiftFrom} value={from} onChange={setFrom} />
        <NumberField label={t.shiftCount} value={count} onChange={setCount} />
      </FieldRow>
      <Segmented label={t.way} value={way} options={t.options(['later', 'earlier'])} onChange={setWay} />
    </FormDialog>
  );
}
