import { ArrowDownUp } from 'lucide-react';
import { useState } from 'react';
import {
  Button,
  CancelButton,
  Dialog,
  FaultNotice,
  FieldRow,
  IconButton,
  Notice,
  NumberField,
  Segmented,
} from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import { useWords } from '@/shared/words';
import styles from './Outline.module.css';
import { words } from './words';

function useShift(onDone?: () => void) {
  const t = useWords(words);
  return useUndoable(({ from, by }: { from: number; by: number }) => commands.shiftPlans(from, by), {
    undoable: (_, { from, by }) => t.shifted(from, by),
    inlineFault: onDone !== undefined,
    onDone,
  });
}

export function DriftNotice() {
  const t = useWords(words);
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
  const t = useWords(words);
  const [open, setOpen] = useState(false);
  useOffer({ id: 'shift-plans', words: words.shiftPlans, icon: ArrowDownUp, run: () => setOpen(true) });
  return (
    <>
      <IconButton icon={ArrowDownUp} label={t.shiftPlans} onClick={() => setOpen(true)} />
      {open && <ShiftDialog current={current} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShiftDialog({ current, onClose }: { current: number; onClose: () => void }) {
  const t = useWords(words);
  const [from, setFrom] = useState<number | null>(current);
  const [count, setCount] = useState<number | null>(1);
  const [way, setWay] = useState<'later' | 'earlier'>('later');
  const shift = useShift(onClose);
  const wanted = from && count ? { from, by: way === 'later' ? count : -count } : null;
  const actions = (
    <>
      <CancelButton onClick={onClose} />
      <Button variant="primary" type="submit" disabled={!wanted} busy={shift.busy}>
        {t.move}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t.shiftPlans}
      description={t.shiftText}
      onSubmit={() => wanted && shift.run(wanted)}
      onClose={onClose}
      actions={actions}
    >
      <FieldRow>
        <NumberField label={t.shiftFrom} value={from} onChange={setFrom} />
        <NumberField label={t.shiftCount} value={count} onChange={setCount} />
      </FieldRow>
      <Segmented
        label={t.way}
        value={way}
        options={[
          { value: 'later', label: t.later },
          { value: 'earlier', label: t.earlier },
        ]}
        onChange={setWay}
      />
      <FaultNotice error={shift.error} />
    </Dialog>
  );
}
