import { useQuery } from '@tanstack/react-query';
import { CircleCheck, Stethoscope } from 'lucide-react';
import { useState } from 'react';
import type { Phrase, Problem } from '@/bindings';
import { Button, CopyDiagnostics, Dialog, EmptyState, FaultNotice, Notice, showDialog } from '@/shared/components';
import type { Action } from '@/shared/offers';
import { commands, useUndoable } from '@/shared/shell';
import { ConflictDialog } from './ConflictDialog';
import { t } from './words';

/** Checks the book. `news` says where rescued text is kept. */
export function DoctorDialog({ news, onClose }: { news?: Phrase; onClose: () => void }) {
  const { data: problems, error } = useQuery({ queryKey: ['doctor'], queryFn: commands.doctor, gcTime: 0 });
  const [copy, setCopy] = useState<string | null>(null);
  if (copy) return <ConflictDialog copy={copy} onClose={() => setCopy(null)} />;
  const waiting = problems || error ? undefined : t.checking;
  return (
    <Dialog
      title={t.title}
      description={problems?.length ? t.found(problems.length) : waiting}
      size="large"
      onClose={onClose}
      actions={<CopyDiagnostics />}
    >
      {news && <Notice title={t.say(news)} />}
      <FaultNotice error={error} />
      {problems?.length === 0 && <EmptyState icon={CircleCheck} title={t.sound} text={t.soundText} />}
      {problems?.map((problem, index) => (
        <Finding key={index} problem={problem} onCompare={() => setCopy(problem.path)} />
      ))}
    </Dialog>
  );
}

function Finding({ problem, onCompare }: { problem: Problem; onCompare: () => void }) {
  const { code, mend } = problem;
  const repair = useUndoable(commands.mend, { undoable: () => (mend === 'relink' ? t.relinked : null) });
  const action = (mend || code === 'conflict_copy') && (
    <Button size="small" busy={repair.busy} onClick={mend ? () => repair.run(mend) : onCompare}>
      {t[mend ?? 'compare']}
    </Button>
  );
  return <FaultNotice tone="warn" error={problem} action={action} />;
}

export const DOCTOR: Action = {
  id: 'doctor',
  words: t.pairs.title,
  icon: Stethoscope,
  menu: 'help',
  run: () => showDialog(DoctorDialog, {}),
};
